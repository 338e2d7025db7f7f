import assert from "node:assert/strict";
import { startRealm } from "../../../tests/support/realm.ts";
import { ahead } from "../../../tests/support/stage.ts";
import { PlayerField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";

const HELM = 0x400, CLOAK = 0x800;

Deno.test("a hidden helm or cloak stays hidden, to others and on the character screen", async () => {
  await using realm = await startRealm();
  const client = await realm.player(), onlooker = await realm.player();
  for (const toggle of [m.CMSG_TOGGLE_HELM, m.CMSG_TOGGLE_CLOAK, m.CMSG_TOGGLE_HELM]) client.send(toggle, {});
  await client.settle();
  assert.equal(onlooker.objects.get(client.guid).words[PlayerField.FLAGS], CLOAK);
  client.send(m.CMSG_TOGGLE_HELM, {});
  await client.logOut();
  assert.equal((await client.ask(m.CMSG_CHAR_ENUM, {}, m.SMSG_CHAR_ENUM)).characters[0].flags, HELM | CLOAK);
  await client.enter(client.guid);
  assert.equal(client.field(PlayerField.FLAGS), HELM | CLOAK);
});

Deno.test("a player can be inspected from within 28 yards", async () => {
  await using realm = await startRealm();
  const client = await realm.player(),
    near = await realm.player({ at: ahead(27) }),
    far = await realm.player({ at: ahead(29) });
  for (const guid of [far.guid, near.guid, 99n]) client.send(m.CMSG_INSPECT, { guid });
  await client.settle();
  assert.deepEqual(client.takeAll(m.SMSG_INSPECT), [{ guid: near.guid }]);
});
