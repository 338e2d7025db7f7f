import assert from "node:assert/strict";
import { SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { AT_ENEMY, AT_SELF, effect, spell, startArena } from "../../../tests/support/arena.ts";
import { objectsAtStart } from "../../../tests/support/objects.ts";
import { GameObjectField, ObjectType } from "../../protocol/fields.ts";
import { healthOf, maxHealthOf } from "../../rules/vitals.ts";

const [SNAP, BURST] = [20, 21];
const placing = (id, type, miscValue) =>
  spell(id, [effect(type, 0, { ...AT_SELF, miscValue })], { durationMs: 60_000 });
/** Five yards across, hidden, with one charge and two seconds to arm. */
const trap = (spell) => ({ type: 6, data: { 2: 5, 3: spell, 4: 1, 7: 2, 9: 1 } });
const start = () =>
  startArena([
    placing(1, E.SUMMON_OBJECT_SLOT1, 1),
    placing(2, E.SUMMON_OBJECT_SLOT1, 2),
    ...[E.SUMMON_OBJECT_SLOT2, E.SUMMON_OBJECT_SLOT3, E.SUMMON_OBJECT_SLOT4].map((type, i) =>
      placing(3 + i, type, 3)
    ),
    placing(6, E.SUMMON_OBJECT_WILD, 3),
    spell(SNAP, [effect(E.SCHOOL_DAMAGE, 50, AT_ENEMY)]),
    spell(BURST, [effect(E.SCHOOL_DAMAGE, 7, { targetA: 22, targetB: 15, radius: 6 })]),
  ], {
    foesAt: [20, 25],
    content: () => ({ gameObjects: objectsAtStart(trap(SNAP), trap(BURST), { type: 5 }).gameObjects }),
  });
const objects = ({ client }) =>
  [...client.objects.values()].filter(({ type }) => type === ObjectType.GAME_OBJECT);

Deno.test("a trap spares its owner, springs once on a creature, and bursts where it lies", async () => {
  await using arena = await start();
  const lost = () => [arena.player, ...arena.foes].map((unit) => maxHealthOf(unit) - healthOf(unit));
  await arena.cast(1);
  await arena.wait(5);
  assert.deepEqual([objects(arena)[0].words[GameObjectField.CREATED_BY], lost()], [
    Number(arena.client.guid),
    [0, 0, 0],
  ]);
  await arena.castAhead(1, 20);
  await arena.wait(1);
  assert.deepEqual([objects(arena), lost()], [[], [0, 50, 0]]);
  await arena.castAhead(2, 20);
  await arena.wait(1);
  assert.deepEqual(lost(), [0, 50, 0], "in a fight it takes time to arm");
  await arena.wait(2);
  assert.deepEqual(lost(), [0, 57, 7]);
});

Deno.test("a slot holds one object, which goes with its owner, and a wild one stays its time", async () => {
  await using arena = await start();
  for (const id of [1, 2, 3, 3, 4, 5, 6, 6]) await arena.cast(id);
  assert.equal(objects(arena).length, 6);
  await arena.client.relog();
  await arena.client.settle();
  assert.equal(objects(arena).length, 2);
  await arena.wait(60);
  assert.equal(objects(arena).length, 0);
});
