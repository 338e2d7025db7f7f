import { embeddedDatabaseUrl } from "../../data/db/connect.ts";
import { startEmbeddedDatabase } from "../../data/db/embedded/server.ts";
import { checkPortal } from "./suite.ts";

Deno.test("the portal on the embedded database", async (t) => {
  await using stack = new AsyncDisposableStack();
  const folder = stack.adopt(await Deno.makeTempDir(), (path) => Deno.remove(path, { recursive: true }));
  const host = "127.0.0.1", password = "test";
  const { port, close } = await startEmbeddedDatabase({ folder, password, address: { host, port: 0 } });
  stack.defer(close);
  await checkPortal(t, embeddedDatabaseUrl({ host, port }, password));
});
