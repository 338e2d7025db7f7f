import assert from "node:assert/strict";
import { AuraType as A, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { AT_ENEMY, AT_SELF, aura, effect, spell } from "../../../tests/support/arena.ts";
import {
  classScript,
  dummy,
  healing,
  marker,
  MIGHT,
  overTime,
  startScripted,
} from "../../../tests/support/scripted_spells.ts";
import { UnitField } from "../../protocol/fields.ts";
import { setComboPoints } from "../../rules/combat/combo.ts";
import { setPower } from "../../rules/vitals.ts";

const mending = (id, familyFlagsLow, amount, durationMs) =>
  spell(id, [aura(A.PERIODIC_HEAL, amount, { periodMs: 3000 })], { family: 7, familyFlagsLow, durationMs });
const form = (id, miscValue) => spell(id, [aura(A.MOD_SHAPESHIFT, 0, { miscValue })]);

Deno.test("Swiftmend needs a healing over time, and uses up the one nearest its end", async () => {
  await using arena = await startScripted({ 18562: "spell_swiftmend" }, [
    healing(18562),
    mending(1, 0x10, 100, 12_000),
    mending(2, 0x40, 50, 21_000),
  ]);
  assert.equal(await arena.cast(18562), "TARGET_AURASTATE");
  for (const id of [2, 1, 18562]) await arena.cast(id);
  assert.deepEqual([arena.heals(), arena.auras()], [[[18562, 401]], [2]]);
});

Deno.test("Regrowth's ticks bless with the set bonus", async () => {
  await using arena = await startScripted({ 8936: "spell_regrowth" }, [
    mending(8936, 0x40, 5, 21_000),
    classScript(1, 4537),
    marker(28750),
  ]);
  await arena.cast(8936);
  await arena.wait(4);
  assert.deepEqual(arena.auras(), [8936]);
  await arena.cast(1);
  await arena.wait(3);
  assert.deepEqual(arena.auras(), [1, 8936, 28750]);
});

Deno.test("Predatory Strikes adds to a form's attack power by level", async () => {
  const boost = spell(3025, [aura(A.MOD_ATTACK_POWER, 40)]);
  await using arena = await startScripted({ 3025: "spell_druid_form_scaling_ap_auras" }, [
    form(1, 1),
    boost,
    marker(16975, 150),
  ]);
  arena.player.fields.set(UnitField.LEVEL, 40);
  for (const id of [16975, 1]) await arena.cast(id);
  assert.equal(arena.client.field(UnitField.ATTACK_POWER_MODS), 40 + 60);
});

Deno.test("Ferocious Bite takes all energy, and Rip counts four combo points at most", async () => {
  const finisher = { family: 7, familyFlagsLow: 0x80_0000, attributesEx: 0x10_0000 };
  const bite = spell(2, [effect(E.SCHOOL_DAMAGE, 10, { ...AT_ENEMY, damageMultiplier: 2 })], {
    ...finisher,
    visual: 6587,
    powerType: 3,
    powerCost: 35,
  });
  await using arena = await startScripted({}, [
    form(1, 1),
    bite,
    overTime(3, 10, finisher),
    spell(4, [aura(A.MOD_ATTACK_POWER, -24)]),
  ]);
  for (const id of [1, MIGHT, 4]) await arena.cast(id);
  setPower(arena.player, 3, 100);
  setComboPoints(arena.player, arena.foe, 5);
  await arena.cast(2, arena.foe);
  assert.deepEqual([arena.damages(), arena.client.field(UnitField.POWER + 3)], [[[2, 10 + 130 + 150]], 0]);
  setComboPoints(arena.player, arena.foe, 5);
  await arena.cast(3, arena.foe);
  await arena.wait(1);
  assert.deepEqual(arena.ticks(), [50]);
});

Deno.test("Enrage costs a dire bear less armour than a bear", async () => {
  await using arena = await startScripted({}, [
    form(1, 5),
    form(2, 8),
    dummy(5229),
    spell(25503, [aura(A.MOD_RESISTANCE_PCT, 0, { miscValue: 1 })]),
  ]);
  const armors = [];
  for (const id of [1, 2]) {
    for (const each of [id, 5229]) await arena.cast(each);
    armors.push(arena.client.field(UnitField.RESISTANCES));
  }
  assert.deepEqual(armors, [35, 40]);
});

Deno.test("Heart of the Wild, Leader of the Pack and Furor come with a feral form, and go with it", async () => {
  await using arena = await startScripted({}, [
    form(1, 5),
    form(2, 3),
    spell(3, [aura(A.MOD_TOTAL_STAT_PERCENTAGE, 20, { miscValue: 3 })], { icon: 240, attributes: 0x40 }),
    marker(4, 100, { icon: 238, attributes: 0x40 }),
    spell(24899, [aura(A.MOD_TOTAL_STAT_PERCENTAGE, 0, { miscValue: 2 })]),
    marker(17007),
    marker(24932),
    spell(17057, [effect(E.ENERGIZE, 100, { ...AT_SELF, miscValue: 1 })]),
  ]);
  const state = () => [arena.auras(), arena.client.field(UnitField.STATS + 2), arena.gains()];
  await arena.cast(1);
  assert.deepEqual(state(), [[1, 24899, 24932], 24, [[17057, 100]]]);
  await arena.client.relog();
  assert.deepEqual(state(), [[1, 24899, 24932], 24, []]);
  await arena.cast(2);
  assert.deepEqual(state(), [[2], 20, []]);
});
