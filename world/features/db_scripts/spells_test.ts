import assert from "node:assert/strict";
import { AuraType as A, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { ARENA_ITEMS, AT_ENEMY, aura, effect, spell, startArena } from "../../../tests/support/arena.ts";
import { objectGuid, objectsAtStart } from "../../../tests/support/objects.ts";
import { scriptStep } from "../../../tests/support/stage.ts";
import { GameObjectField } from "../../protocol/fields.ts";
import { SMSG_GAMEOBJECT_CUSTOM_ANIM } from "../../protocol/messages/game_objects.ts";
import {
  SMSG_SPLINE_MOVE_SET_HOVER,
  SMSG_SPLINE_MOVE_UNSET_HOVER,
} from "../../protocol/messages/movement.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { holds } from "../../rules/conditions.ts";
import { countIn, itemsOf } from "../../rules/inventory/state.ts";
import { healthOf } from "../../rules/vitals.ts";
import { instanceScripts } from "../../scripts/api.ts";
import { runDbScript } from "./api.ts";

/** The target of the script speaks. */
const saying = (text) => [scriptStep(0, [], { extras: [text], flags: 0x2 })];
const withScript = async (steps, spells = [], more = {}) => {
  const arena = await startArena(spells, {
    content: () => ({ dbScripts: { relay: new Map([[1, steps]]) }, ...more }),
  });
  runDbScript(arena.world, "relay", 1, arena.foe, arena.player);
  await arena.client.settle();
  return arena;
};

Deno.test("dummy, script and event effects start their scripts, once each", async () => {
  await using arena = await startArena([
    spell(1, [effect(E.DUMMY)]),
    spell(2, [effect(E.DUMMY), effect(E.SCRIPT_EFFECT), effect(E.SCRIPT_EFFECT)]),
    spell(3, [effect(E.SEND_EVENT, 0, { miscValue: 77 })]),
  ], {
    content: () => ({
      dbScripts: { spell: new Map([[1, saying(1)], [2, saying(2)]]), event: new Map([[77, saying(3)]]) },
    }),
  });
  for (const id of [1, 2, 3]) await arena.cast(id, arena.foe);
  assert.deepEqual([arena.heard(), arena.reported()], ["123", []]);
});

Deno.test("script command 13 has a creature open a door, a player spring a trap, and an object play an animation", async () => {
  const on = (buddy, flags = 0) => ({ buddy, search: 20, flags: 0x401 | flags });
  const byPlayer = { buddy: 2, search: 20, flags: 0x402 };
  await using arena = await withScript(
    [scriptStep(13, [], on(1)), scriptStep(13, [], byPlayer), scriptStep(13, [2], on(1, 0x8))],
    [spell(1, [effect(E.SCHOOL_DAMAGE, 7)], { school: 1 })],
    objectsAtStart({ type: 0 }, { type: 6, data: { 3: 1 } }),
  );
  assert.deepEqual([arena.field({ guid: objectGuid(1) }, GameObjectField.STATE), healthOf(arena.player)], [
    0,
    9993,
  ]);
  assert.deepEqual(arena.client.takeAll(SMSG_GAMEOBJECT_CUSTOM_ANIM), [{
    guid: objectGuid(1),
    animation: 2,
  }]);
});

Deno.test("script command 17 gives and takes items", async () => {
  const { arrow, reagent } = ARENA_ITEMS;
  await using arena = await withScript([
    scriptStep(17, [arrow, 3]),
    scriptStep(17, [reagent, 5], { flags: 0x8 }),
  ]);
  assert.deepEqual([arrow, reagent].map((item) => countIn(itemsOf.of(arena.player), item)), [203, 0]);
});

Deno.test("script command 39 has a creature hover, and land", async () => {
  await using arena = await withScript([scriptStep(39, [1]), scriptStep(39, [0], { delayMs: 1000 })]);
  assert.deepEqual([arena.client.takeAll(SMSG_SPLINE_MOVE_SET_HOVER), arena.foe.motion.info.flags], [[{
    guid: arena.foe.guid,
  }], 0x4000_0000]);
  await arena.client.expect(SMSG_SPLINE_MOVE_UNSET_HOVER);
  assert.equal(arena.foe.motion.info.flags, 0);
});

Deno.test("script command 46 casts with the step's amounts", async () => {
  await using arena = await withScript([scriptStep(46, [1, 1], { extras: [40] })], [
    spell(1, [effect(E.SCHOOL_DAMAGE, 7, AT_ENEMY)], { school: 1 }),
  ]);
  assert.equal(healthOf(arena.player), 9960);
});

Deno.test("script command 50 draws in everyone in a dungeon", async () => {
  await using arena = await withScript([scriptStep(50)], [], { maps: new Map([[0, { id: 0, kind: 1 }]]) });
  assert.equal(isInCombat(arena.player), true);
});

Deno.test("conditions 10, 18 and 28: an Argent commission, a map's script, and a recipe of use", async () => {
  const ability = (
    id,
    requiredValue,
  ) => [id, { id, spell: 50 + id, skill: 43, raceMask: 0, classMask: 0, requiredValue }];
  const tests = [[10], [18, 1], [18, 2], [28, 51], [28, 52], [28, 51, ARENA_ITEMS.reagent], [28, 53]];
  await using arena = await startArena([spell(1, [aura(A.DUMMY)], { visual: 3580, attributes: 0x10 })], {
    content: () => ({
      conditions: new Map(
        tests.map(([type, ...values], i) => [i + 1, { type, values: [...values, 0, 0], isReversed: false }]),
      ),
      instanceScripts: new Map([[0, "instance_valley"]]),
      skillAbilities: new Map([ability(1, 1), ability(2, 200)]),
    }),
  });
  instanceScripts.of(arena.world).set("instance_valley", () => ({ meets: (condition) => condition === 1 }));
  const holding = () => tests.map((_, i) => i + 1).filter((id) => holds(arena.world, arena.player, id));
  assert.deepEqual(holding(), [2, 4]);
  await arena.cast(1);
  assert.deepEqual(holding(), [1, 2, 4]);
});
