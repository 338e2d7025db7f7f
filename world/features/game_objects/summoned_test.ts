import assert from "node:assert/strict";
import { SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { AT_ENEMY, AT_SELF, effect, spell, startArena } from "../../../tests/support/arena.ts";
import { objectsAtStart } from "../../../tests/support/objects.ts";
import { GameObjectField, ObjectType } from "../../protocol/fields.ts";
import { SMSG_GAMEOBJECT_CUSTOM_ANIM } from "../../protocol/messages/game_objects.ts";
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

Deno.test("a player's trap is hidden from the other side alone", async () => {
  await using arena = await start();
  const friend = await arena.realm.player(), enemy = await arena.realm.player({ race: 2, at: arena.player });
  await arena.cast(1);
  assert.deepEqual([friend, enemy].map((client) => objects({ client }).length), [1, 0]);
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

Deno.test("a campfire is lit ahead of its caster, and serves as a spell's focus", async () => {
  await using arena = await startArena([
    spell(1, [effect(E.TRANS_DOOR, 0, { ...AT_SELF, miscValue: 1, radius: 3 })]),
    spell(2, [effect(E.DUMMY)], { requiredFocus: 4 }),
  ], { content: () => ({ gameObjects: objectsAtStart({ type: 8, data: { 0: 4, 1: 10 } }).gameObjects }) });
  assert.deepEqual([await arena.cast(2), await arena.cast(1), await arena.cast(2)], [
    "REQUIRES_SPELL_FOCUS",
    undefined,
    undefined,
  ]);
  assert.equal(Math.round(objects(arena)[0].position.x - arena.player.x), 3);
});

Deno.test("a spell opens, closes, locks, disables and removes the object that it seeks", async () => {
  const actions = [7, 9, 18, 6, 16, 17, 8, 10, 2, 11, 15];
  const spells = actions.map((miscValue) =>
    spell(miscValue, [effect(E.ACTIVATE_OBJECT, 0, { targetA: 40, miscValue })])
  );
  const spellRules = new Map(actions.map((id) => [id, { targets: [{ type: 0, id: 1, skippedEffects: 0 }] }]));
  await using arena = await startArena(spells, {
    content: () => ({ ...objectsAtStart({ type: 0 }), spellRules }),
  });
  const seen = [];
  for (const id of actions) {
    await arena.cast(id);
    const [door] = objects(arena);
    seen.push(
      door && `${door.words[GameObjectField.STATE] ? "shut" : "open"} ${door.words[GameObjectField.FLAGS]}`,
    );
  }
  assert.deepEqual(seen, [
    "shut 2",
    "open 1",
    "shut 2",
    "shut 0",
    "shut 16",
    "shut 0",
    "open 1",
    "shut 0",
    "shut 0",
    "shut 0",
    undefined,
  ]);
  assert.equal((await arena.client.expect(SMSG_GAMEOBJECT_CUSTOM_ANIM)).animation, 1);
  assert.deepEqual(arena.reported(), ["game object action 11"]);
});
