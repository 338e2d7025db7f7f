/** The embedded database as a process that a test may kill. It prints its port, and ends when stdin closes. */
import { startEmbeddedDatabase } from "../../data/db/embedded/server.ts";

const [folder, password] = Deno.args;
const database = await startEmbeddedDatabase({ folder, password, address: { host: "127.0.0.1", port: 0 } });
console.log("%s", database.port);
await new Response(Deno.stdin.readable).text();
await database.close();
