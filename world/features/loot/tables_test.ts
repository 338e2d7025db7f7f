import assert from "node:assert/strict";
import { ConditionType } from "../../../data/content/conditions.ts";
import { ITEMS } from "../../../data/starter/ids.ts";
import { startRealm } from "../../../tests/support/realm.ts";
import { rollTable } from "./tables.ts";

const { hide, meat, bread, water, potion } = ITEMS;
const row = (item, chance, more = {}) => ({ item, chance, isQuestOnly: false, count: [1, 1], ...more });

Deno.test("groups drop one row at most, references roll again, and conditions hold rows back", async () => {
  const referenceLoot = new Map([[1, [row(water, 50)]], [2, [row(0, 100, { reference: 2, count: [2, 2] })]]]);
  const conditions = new Map([[1, { type: ConditionType.LEVEL, values: [2, 1, 0, 0], isReversed: false }]]);
  await using realm = await startRealm({ content: () => ({ referenceLoot, conditions }) });
  const player = realm.playerOf(await realm.player()), rolls = 10_000, counts = new Map();
  const table = [
    row(hide, 60, { group: 1 }),
    row(meat, 0, { group: 1 }),
    row(bread, 0, { group: 1 }),
    row(0, 100, { reference: 1, count: [3, 3] }),
    row(potion, 100, { condition: 1 }),
  ];
  for (let i = 0; i < rolls; i++) {
    for (const { item } of rollTable(realm.world, table, player)) {
      counts.set(item, (counts.get(item) ?? 0) + 1);
    }
  }
  assert.equal(counts.get(hide) + counts.get(meat) + counts.get(bread), rolls);
  for (const [item, share] of [[hide, 0.6], [meat, 0.2], [water, 1.5], [potion, 0]]) {
    assert.ok(Math.abs((counts.get(item) ?? 0) / rolls - share) < 0.03, `${item}`);
  }
  assert.deepEqual(rollTable(realm.world, referenceLoot.get(2), player), []);
});
