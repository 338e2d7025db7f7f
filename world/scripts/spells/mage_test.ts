import assert from "node:assert/strict";
import { AuraType as A, ProcFlag, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { AT_ENEMY, aura, effect, spell } from "../../../tests/support/arena.ts";
import {
  classScript,
  dummy,
  harm,
  mana,
  marker,
  ON_SWING,
  overTime,
  reactsTo,
  startScripted,
  WHEN_SWUNG_AT,
} from "../../../tests/support/scripted_spells.ts";
import { healthOf } from "../../rules/vitals.ts";

Deno.test("Shatter adds its chance against the frozen alone", async () => {
  await using arena = await startScripted({ 12985: "spell_shatter_mage" }, [
    classScript(12985, 913),
    spell(1, [aura(A.MOD_SPELL_CRIT_CHANCE_SCHOOL, 50, { miscValue: 2 })]),
    harm(2, 100, { school: 1, damageClass: 1, attributesEx3: 0x4_0000 }),
    spell(3, [aura(A.MOD_ROOT, 0, AT_ENEMY)], { school: 4 }),
  ]);
  const damages = async () => {
    for (let i = 0; i < 20; i++) await arena.cast(2, arena.foe);
    return new Set(arena.damages().map(([, damage]) => damage));
  };
  for (const id of [12985, 1]) await arena.cast(id);
  assert.deepEqual(await damages(), new Set([100, 150]));
  await arena.cast(3, arena.foe);
  assert.deepEqual(await damages(), new Set([150]));
});

Deno.test("Blizzard chills with its talent", async () => {
  await using arena = await startScripted({ 10: "spell_blizzard" }, [
    overTime(10, 25),
    classScript(1, 988),
    marker(12485),
  ]);
  const chills = async () => {
    await arena.cast(10, arena.foe);
    await arena.wait(2);
    return arena.auras(arena.foe);
  };
  assert.deepEqual(await chills(), []);
  await arena.cast(1);
  assert.deepEqual(await chills(), [12485]);
});

for (
  const [name, school, talent] of [["fire", 2, marker(13043, 100)], [
    "frost",
    4,
    spell(28332, [aura(A.DUMMY), aura(A.DUMMY, 100)]),
  ]]
) {
  Deno.test(`the ${name} ward reflects by its talent's chance`, async () => {
    const ward = spell(1, [aura(A.REFLECT_SPELLS_SCHOOL, 0, { miscValue: 1 << school })]);
    await using arena = await startScripted({ 1: `spell_${name}_ward_mage` }, [
      ward,
      talent,
      harm(2, 10, { school, damageClass: 1 }),
    ]);
    const isReflected = async () => {
      await arena.cast(1);
      await arena.force(arena.foe, 2, arena.player);
      return healthOf(arena.foe) < 100_000;
    };
    assert.equal(await isReflected(), false);
    await arena.cast(talent.id);
    assert.equal(await isReflected(), true);
  });
}

Deno.test("Cold Snap readies frost spells", async () => {
  const slow = (id, school) => dummy(id, 0, { family: 3, school, cooldownMs: 60_000 });
  await using arena = await startScripted({}, [slow(1, 4), slow(2, 2), slow(12472, 4)]);
  for (const id of [1, 2, 12472]) await arena.cast(id);
  assert.deepEqual([await arena.cast(1), await arena.cast(2), await arena.cast(12472)], [
    undefined,
    "NOT_READY",
    "NOT_READY",
  ]);
});

Deno.test("Ignite burns for a share of the blow", async () => {
  await using arena = await startScripted({}, [
    marker(12848, 0, ON_SWING),
    overTime(12654, 1, { durationMs: 2000 }),
  ]);
  await arena.cast(12848);
  await arena.strike(arena.player, arena.foe, { damage: 1000 });
  await arena.wait(3);
  assert.deepEqual(arena.ticks(), [200, 200]);
});

Deno.test("Combustion builds up until its third critical strike", async () => {
  await using arena = await startScripted({}, [
    marker(11129, 0, { ...ON_SWING, procCharges: 3 }),
    marker(28682, 10, { maxStacks: 10 }),
  ]);
  await arena.cast(11129);
  for (const outcome of [1, 2, 1, 1, 2]) await arena.strike(arena.player, arena.foe, { outcome });
  assert.deepEqual(arena.auras(), [11129, 28682]);
  await arena.strike(arena.player, arena.foe, { outcome: 2 });
  assert.deepEqual(arena.auras(), []);
});

Deno.test("Magic Absorption and Master of Elements give mana", async () => {
  await using arena = await startScripted({}, [
    marker(1, 5, { family: 3, icon: 459, ...WHEN_SWUNG_AT }),
    marker(2, 30, { family: 3, icon: 1920, ...reactsTo(ProcFlag.HARMFUL_ABILITY) }),
    spell(3, [effect(E.SCHOOL_DAMAGE, 1, { targetA: 22, targetB: 15, radius: 10 })], { powerCost: 200 }),
    mana(29442),
    mana(29077),
  ], { foesAt: [3, 4] });
  for (const id of [1, 2, 3]) await arena.cast(id);
  await arena.strike(arena.foe, arena.player);
  assert.deepEqual(arena.gains(), [[29077, 60], [29442, 50]]);
});
