import assert from "node:assert/strict";
import { SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { effect, spell, startArena } from "../../../tests/support/arena.ts";
import { objectGuid, objectsAtStart } from "../../../tests/support/objects.ts";
import { ACTOR, EXTRA, scriptStep, spawn } from "../../../tests/support/stage.ts";
import { slay } from "../../features/creatures/api.ts";
import { healthOf } from "../vitals.ts";

const hitting = (id, more) => spell(id, [effect(E.SCHOOL_DAMAGE, 1, { radius: 10, ...more })]);
const named = (type, id, skippedEffects = 0) => ({ targets: [{ type, id, skippedEffects }] });
/** Spawns 2 and 3 are of the kind that is sought, and 1 is nearer. */
const start = (spells, rules, more = {}) =>
  startArena(spells, {
    content: () => ({
      creatureSpawns: [spawn(1, ACTOR, 3), spawn(2, EXTRA, 8), spawn(3, EXTRA, -20)],
      spellRules: new Map(rules),
      ...more,
    }),
  });
const hurt = ({ unit }) => [1, 2, 3].filter((id) => healthOf(unit(id)) % 1000 !== 0);

for (
  const [name, targets, rule, cast, expected] of [
    [
      "38 finds the nearest of its kind",
      { targetA: 38 },
      named(1, EXTRA),
      (arena) => arena.cast(1, arena.foe),
      [2],
    ],
    ["38 prefers the chosen one", { targetA: 38 }, named(1, EXTRA), (arena) => arena.cast(1, arena.unit(3)), [
      3,
    ]],
    ["38 finds a spawn by its id", { targetA: 38 }, named(3, 3), (arena) => arena.cast(1), [3]],
    [
      "7 reaches its kind around the caster",
      { targetA: 22, targetB: 7 },
      named(1, EXTRA),
      (arena) => arena.cast(1),
      [2],
    ],
    ["7 reaches all where it names none", { targetA: 22, targetB: 7 }, {}, (arena) => arena.cast(1), [1, 2]],
    [
      "8 reaches its kind around a place",
      { targetA: 8 },
      named(1, EXTRA),
      (arena) => arena.castAhead(1, -15),
      [3],
    ],
    [
      "46 makes its kind the place",
      { targetA: 46, targetB: 16, radius: 2 },
      named(1, EXTRA),
      (arena) => arena.cast(1),
      [2],
    ],
    ["60 reaches its kind ahead", { targetA: 60, radius: 30 }, named(1, EXTRA), (arena) => arena.cast(1), [
      2,
    ]],
  ]
) {
  Deno.test(`script target ${name}`, async () => {
    await using arena = await start([hitting(1, targets)], [[1, rule]]);
    assert.deepEqual([await cast(arena), hurt(arena)], [undefined, expected]);
  });
}

Deno.test("a spell is refused while what it seeks is not there, and can seek a corpse or an object", async () => {
  const seeking = (id, targetA) => spell(id, [effect(E.DUMMY, 0, { targetA })]);
  const despawning = new Map([[1, [scriptStep(18)]], [2, [scriptStep(40)]]]);
  await using arena = await start([seeking(1, 38), seeking(2, 40), seeking(3, 38)], [[1, named(2, EXTRA)], [
    2,
    named(0, 1),
  ], [3, named(1, EXTRA, 1)]], { ...objectsAtStart({ type: 5 }), dbScripts: { spell: despawning } });
  assert.deepEqual([await arena.cast(1), await arena.cast(3)], ["BAD_TARGETS", "BAD_TARGETS"]);
  slay(arena.world, arena.unit(3));
  await arena.wait(1);
  assert.deepEqual([await arena.cast(1), await arena.cast(2), await arena.cast(2)], [
    undefined,
    undefined,
    "BAD_TARGETS",
  ]);
  assert.deepEqual([arena.seen(3), arena.client.objects.has(objectGuid(1))], [undefined, false]);
});
