/**
 * A player on another host: `friend.ts ADDRESS NAME`. It registers on the portal if it can, dials what the
 * portal tells it to, and prints what it sees and hears until the realm lets it go.
 */
import { logIn } from "../../bridge/client/game_client.ts";
import { Visitor } from "./portal.ts";
import { optionsOverTcp } from "./tcp_player.ts";

const [address, name] = Deno.args;
const visitor = new Visitor((request) => fetch(request), "", `http://${address}:8080`);
await visitor.post("/register", { name, password: name, confirm: name });
const host = (await visitor.get("/connect")).html.match(/set realmlist ([\d.]+)/)![1];

const client = await logIn(await optionsOverTcp({ host, port: 3724 }), {
  account: name,
  password: name,
  character: name,
  race: 1,
  class: 1,
  onEvent: (event) => console.log(JSON.stringify(event)),
});
console.log(`entered with ${client.view!.self.money} copper`);
