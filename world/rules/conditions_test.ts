import assert from "node:assert/strict";
import { ConditionType } from "../../data/content/conditions.ts";
import { AREAS, ITEMS, QUESTS, SPELLS } from "../../data/starter/ids.ts";
import { startRealm } from "../../tests/support/realm.ts";
import { holds } from "./conditions.ts";

Deno.test("each kind of condition, for a new human warrior", async () => {
  const T = ConditionType;
  const cases = [
    [true, T.NONE],
    [false, T.AURA, SPELLS.musterCry],
    [true, T.ITEM, ITEMS.bread, 4],
    [false, T.ITEM, ITEMS.bread, 5],
    [true, T.ITEM_WORN, ITEMS.sword],
    [false, T.ITEM_WORN, ITEMS.bread],
    [true, T.AREA, AREAS.camp],
    [true, T.AREA, AREAS.valley],
    [false, T.AREA, AREAS.valley, 1],
    [true, T.TEAM, 469],
    [false, T.TEAM, 67],
    [true, T.SKILL, 43, 5],
    [false, T.SKILL, 43, 6],
    [true, T.SKILL_BELOW, 43, 6],
    [false, T.SKILL_BELOW, 186, 6],
    [true, T.SKILL_BELOW, 186, 1],
    [true, T.RACE_CLASS, 1, 0],
    [false, T.RACE_CLASS, 1, 128],
    [true, T.LEVEL, 1, 0],
    [false, T.LEVEL, 2, 1],
    [true, T.LEVEL, 2, 2],
    [true, T.GENDER, 0],
    [true, T.SPELL, 668, 0],
    [false, T.SPELL, 668, 1],
    [false, T.QUEST_REWARDED, QUESTS.kill],
    [false, T.QUEST_TAKEN, QUESTS.kill],
    [true, T.QUEST_NONE, QUESTS.kill],
    [true, T.QUEST_AVAILABLE, QUESTS.kill],
    [false, T.QUEST_AVAILABLE, QUESTS.talk],
    [true, T.NOT, 2],
    [true, T.OR, 2, 4, 3],
    [false, T.AND, 1, 3, 2],
    [true, T.AND, 1, 3],
  ];
  const conditions = new Map(cases.flatMap(([, type, ...values], i) => {
    const condition = { type, values: [...values, 0, 0, 0, 0].slice(0, 4) };
    return [[i + 1, { ...condition, isReversed: false }], [i + 101, { ...condition, isReversed: true }]];
  }));
  conditions.set(200, { type: 38, values: [0, 0, 0, 0], isReversed: true }).set(201, {
    type: T.AND,
    values: [201, 1, 0, 0],
    isReversed: false,
  });
  await using realm = await startRealm({ content: () => ({ conditions }) });
  const player = realm.playerOf(await realm.player());
  cases.forEach(([expected, ...rest], i) =>
    assert.deepEqual(
      [i + 1, i + 101].map((id) => holds(realm.world, player, id)),
      [expected, !expected],
      `${rest}`,
    )
  );
  assert.deepEqual([200, 201, 202].map((id) => holds(realm.world, player, id)), [false, false, false]);
  assert.equal(realm.world.unsupported.get("condition type 38"), 1);
});
