import assert from "node:assert/strict";
import { startRealm } from "../../../tests/support/realm.ts";
import { PlayerField } from "../../protocol/fields.ts";
import * as m from "../../protocol/messages/mod.ts";

Deno.test("the bars that are shown are kept, and tips that were seen can be asked for again", async () => {
  await using realm = await startRealm({ settings: { logoutSeconds: 0 } });
  const client = await realm.player();
  client.send(m.CMSG_SET_ACTIONBAR_TOGGLES, { bars: 0b101 });
  client.send(m.CMSG_TUTORIAL_CLEAR, {});
  client.send(m.CMSG_TUTORIAL_RESET, {});
  client.send(m.CMSG_TUTORIAL_FLAG, { tip: 33 });
  await client.relog();
  assert.equal(client.field(PlayerField.BYTES) >> 16 & 0xff, 0b101);
  assert.deepEqual((await client.expect(m.SMSG_TUTORIAL_FLAGS)).seen, [0, 2, 0, 0, 0, 0, 0, 0]);
});
