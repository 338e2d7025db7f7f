import assert from "node:assert/strict";
import { AuraType as A, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { AT_ENEMY, aura, effect, spell } from "../../../tests/support/arena.ts";
import {
  classScript,
  dummy,
  harm,
  marker,
  MIGHT,
  ON_SWING,
  overTime,
  startScripted,
  WHEN_SWUNG_AT,
} from "../../../tests/support/scripted_spells.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { healthOf, setPower } from "../../rules/vitals.ts";

Deno.test("Execute turns all rage into damage", async () => {
  await using arena = await startScripted({
    5308: "spell_warrior_execute",
    20647: "spell_warrior_execute_damage",
  }, [
    spell(1, [aura(A.MOD_SHAPESHIFT, 0, { miscValue: 17 })]),
    spell(5308, [effect(E.DUMMY, 125, { ...AT_ENEMY, damageMultiplier: 0.3 })], {
      powerType: 1,
      powerCost: 150,
    }),
    harm(20647),
  ]);
  await arena.cast(1);
  arena.hurt();
  setPower(arena.player, 1, 550);
  await arena.cast(5308, arena.foe);
  assert.deepEqual([arena.damages(), arena.client.field(UnitField.POWER + 1)], [[[20647, 125 + 3 * 40]], 0]);
});

Deno.test("Intimidating Shout frightens all but the one who is shouted at", async () => {
  const shout = spell(5246, [
    aura(A.MOD_STUN, 0, AT_ENEMY),
    aura(A.MOD_FEAR, 0, { targetA: 22, targetB: 15, radius: 8 }),
  ]);
  await using arena = await startScripted({ 5246: "spell_intimidating_shout" }, [shout], { foesAt: [3, 5] });
  await arena.cast(5246, arena.foe);
  const states = arena.foes.map((foe) =>
    arena.field(foe, UnitField.FLAGS) & (UnitFlag.STUNNED | UnitFlag.FLEEING)
  );
  assert.deepEqual(states, [UnitFlag.STUNNED, UnitFlag.FLEEING]);
});

Deno.test("Retaliation answers blows from the front alone", async () => {
  await using arena = await startScripted({ 20230: "spell_retaliation_warrior" }, [
    marker(20230, 0, WHEN_SWUNG_AT),
    harm(20240, 9),
  ], { foesAt: [3, -3] });
  await arena.cast(20230);
  for (const foe of arena.foes) await arena.strike(foe, arena.player);
  assert.deepEqual(arena.damages(), [[20240, 9]]);
});

Deno.test("Bloodthirst is a share of attack power, and Shield Slam adds the block value", async () => {
  const last = { family: 4, familyFlagsLow: 0x200_0000 };
  await using arena = await startScripted({}, [
    harm(1, 45, { ...last, icon: 38 }),
    harm(2, 225, { ...last, icon: 413 }),
  ]);
  await arena.cast(MIGHT);
  for (const id of [1, 2]) await arena.cast(id, arena.foe);
  assert.deepEqual(arena.damages(), [[1, 450], [2, 235]]);
});

Deno.test("Last Stand adds three tenths of health", async () => {
  await using arena = await startScripted({}, [dummy(12975), spell(12976, [aura(A.MOD_INCREASE_HEALTH)])]);
  await arena.cast(12975);
  assert.equal(arena.client.field(UnitField.MAX_HEALTH), 13_000);
});

Deno.test("Deep Wounds bleeds for a share of an average blow", async () => {
  await using arena = await startScripted({}, [marker(12867, 0, ON_SWING), overTime(12721, 1)]);
  await arena.cast(12867);
  await arena.strike(arena.player, arena.foe);
  await arena.wait(1);
  assert.deepEqual(arena.ticks(), [10]);
});

Deno.test("Sweeping Strikes passes a blow on to a second enemy, and keeps its charges without one", async () => {
  const whirlwind = harm(1680);
  await using arena = await startScripted({}, [
    marker(12292, 0, { ...ON_SWING, procCharges: 3 }),
    harm(12723),
    harm(26654, 7),
  ], { foesAt: [3, 4] });
  await arena.cast(12292);
  await arena.strike(arena.player, arena.foe);
  await arena.strike(arena.player, arena.foe, { spell: whirlwind });
  arena.world.remove(arena.foes[1]);
  await arena.strike(arena.player, arena.foe);
  assert.deepEqual([arena.damages(), healthOf(arena.foe), arena.auras()], [
    [[12723, 100], [26654, 7]],
    100_000,
    [12292],
  ]);
});

Deno.test("Tactical Mastery keeps five rage for each rank through a change of stance", async () => {
  const stance = (id) => spell(id, [aura(A.MOD_SHAPESHIFT, 0, { miscValue: id })]);
  await using arena = await startScripted({}, [stance(17), stance(18), classScript(1, 833)]);
  arena.player.fields.setByte(UnitField.BYTES_0, 1, 1);
  for (const id of [1, 17]) await arena.cast(id);
  arena.hurt();
  setPower(arena.player, 1, 600);
  await arena.cast(18);
  assert.equal(arena.client.field(UnitField.POWER + 1), 150);
});
