import assert from "node:assert/strict";
import { PLACES, STARTER_MAP } from "../../../data/starter/places.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import { startStaff, told } from "../../../tests/support/gm.ts";
import * as m from "../../protocol/messages/mod.ts";

Deno.test("the client's whois and worldport are for administrators, and the latter is audited", async () => {
  await using staff = await startStaff();
  const { ann, bob, audit } = staff,
    port = { time: 0, map: STARTER_MAP, pose: { ...PLACES.town, orientation: 2 } };
  assert.match(
    (await ann.ask(m.CMSG_WHOIS, { name: "bob" }, m.SMSG_WHOIS)).text,
    /Bob plays on account TEST2/,
  );
  assert.match((await ann.ask(m.CMSG_WHOIS, { name: "Cy" }, m.SMSG_NOTIFICATION)).text, /Nobody named "Cy"/);
  assert.match((await bob.ask(m.CMSG_WHOIS, { name: "Ann" }, m.SMSG_NOTIFICATION)).text, /too low/);
  assert.match((await bob.ask(m.CMSG_WORLD_TELEPORT, port, m.SMSG_NOTIFICATION)).text, /too low/);
  const { info: { pose } } = await ann.ask(m.CMSG_WORLD_TELEPORT, port, m.MSG_MOVE_TELEPORT_ACK_SERVER);
  assert.deepEqual([flatDistance(pose, PLACES.town), pose.orientation], [0, 2]);
  ann.send(m.CMSG_WORLD_TELEPORT, { ...port, map: 77 });
  await ann.clock.advance(400);
  assert.match(told(ann), /There is no map 77/);
  assert.deepEqual(audit.map(({ command, ok }) => [command, ok]), [["go xyz", true], ["go xyz", false]]);
  assert.deepEqual([bob.takeAll(m.SMSG_WHOIS), bob.takeAll(m.MSG_MOVE_TELEPORT_ACK_SERVER)], [[], []]);
});
