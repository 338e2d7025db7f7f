import assert from "node:assert/strict";
import { CREATURES } from "../../../data/starter/ids.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { UnitField } from "../../protocol/fields.ts";
import { CMSG_SET_TARGET_OBSOLETE } from "../../protocol/messages/combat.ts";

Deno.test("the older message for a selection selects too", async () => {
  await using realm = await startRealm();
  const client = await realm.player(), { guid } = client.nearest(CREATURES.warden);
  client.send(CMSG_SET_TARGET_OBSOLETE, { target: guid });
  await client.settle();
  assert.equal(client.field(UnitField.TARGET), Number(guid & 0xffff_ffffn));
});
