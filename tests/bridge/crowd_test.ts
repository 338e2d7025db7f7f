/** What is updated less often, and what never is. */
import assert from "node:assert/strict";
import { logIn } from "../../bridge/client/game_client.ts";
import { LiveView } from "../../bridge/contract/live_view.ts";
import { ObjectField, ObjectType, UnitField } from "../../world/protocol/fields.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { createBlock, ORIGIN, PASSWORD, ScriptedRealm, valuesBlock } from "../support/scripted_realm.ts";

const ANNA = { account: "ann", password: PASSWORD, character: "Anna", race: "human", class: "Warrior" };
const [BYSTANDER, CHOSEN, FAR] = [2n, 3n, 4n];

async function among(count, options = {}) {
  const realm = await ScriptedRealm.start(), { clock } = realm;
  const client = await clock.run(logIn(realm.options, { ...ANNA, ...options })), { peer } = realm;
  peer.update(valuesBlock(1n, { [ObjectField.GUID]: 1, [UnitField.TARGET]: Number(CHOSEN) }));
  for (let id = 2; id < 2 + count; id++) {
    peer.update(createBlock(BigInt(id), ObjectType.PLAYER, { [ObjectField.GUID]: id }));
  }
  const start = { ...ORIGIN, x: 50 }, path = { flags: 0x100, durationMs: 100, points: [{ ...start, y: 1 }] };
  peer.tell(m.SMSG_MONSTER_MOVE, { guid: FAR, start, splineId: 1, type: 0, path });
  await clock.advance(4500);
  const healths = () => [BYSTANDER, CHOSEN, FAR].map((guid) => client.view.objects[String(guid)].health);
  for (const guid of [BYSTANDER, CHOSEN, FAR]) peer.update(valuesBlock(guid, { [UnitField.HEALTH]: 7 }));
  await clock.advance(0);
  const atOnce = healths().map((health) => health === 7);
  await clock.advance(2000);
  assert.deepEqual(healths(), [7, 7, 7]);
  return atOnce;
}

Deno.test("in a crowd, all but one's target are shown within two seconds", async () => {
  assert.deepEqual(await among(20), [true, true, true]);
  assert.deepEqual(await among(21), [false, true, false]);
});

Deno.test("a nearsighted client is shown what is far off within two seconds", async () => {
  assert.deepEqual(await among(3, { nearsighted: true }), [true, true, false]);
});

Deno.test("a snapshot stays as it was", () => {
  const live = new LiveView({ self: { guid: "1" }, objects: { 2: { pos: 0 } } });
  live.apply({ moved: { 2: 1 } });
  const snapshot = live.snapshot();
  live.apply({ moved: { 2: 2 }, objects: { 3: {} } });
  assert.deepEqual([snapshot.objects, live.current.objects], [{ 2: { pos: 1 } }, { 2: { pos: 2 }, 3: {} }]);
});
