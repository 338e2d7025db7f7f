import assert from "node:assert/strict";
import { startRealm } from "../../../tests/support/realm.ts";
import { CMSG_EMOTE, SMSG_EMOTE } from "../../protocol/messages/chat.ts";

Deno.test("of the gestures that a client can ask for by number, only a wave is shown", async () => {
  await using realm = await startRealm();
  const waver = await realm.player(), onlooker = await realm.player();
  for (const emote of [10, 3]) waver.send(CMSG_EMOTE, { emote });
  await waver.settle();
  assert.deepEqual(onlooker.takeAll(SMSG_EMOTE), [{ emote: 3, guid: waver.guid }]);
});
