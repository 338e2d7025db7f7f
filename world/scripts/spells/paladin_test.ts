import assert from "node:assert/strict";
import { AuraType as A, ProcFlag, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { AT_ENEMY, aura, effect, spell, SURE } from "../../../tests/support/arena.ts";
import {
  dummy,
  harm,
  healing,
  mana,
  marker,
  ON_SWING,
  reactsTo,
  startScripted,
  WHEN_SWUNG_AT,
} from "../../../tests/support/scripted_spells.ts";
import { UnitField } from "../../protocol/fields.ts";
import { SMSG_SPELLHEALLOG } from "../../protocol/messages/spells.ts";

const seal = (id, effects, more = {}) => spell(id, effects, { family: 10, familyFlagsLow: 0x200, ...more });

Deno.test("Judgement needs a seal, uses it up, and casts what it names; Command's is halved unless stunned", async () => {
  await using arena = await startScripted({ 20271: "spell_judgement", 20467: "spell_judgement_of_command" }, [
    spell(20271, [effect(E.SCRIPT_EFFECT, 0, AT_ENEMY)], { casterAuraState: 5 }),
    seal(20375, [aura(A.DUMMY), aura(A.DUMMY), aura(A.DUMMY, 20425)]),
    dummy(20425, 20467, { family: 10, icon: 561 }),
    harm(20467, 100),
    spell(1, [aura(A.MOD_STUN, 0, AT_ENEMY)]),
  ]);
  for (const isStunned of [false, true]) {
    assert.equal(await arena.cast(20271, arena.foe), "CASTER_AURASTATE");
    if (isStunned) await arena.cast(1, arena.foe);
    await arena.cast(20375);
    await arena.cast(20271, arena.foe);
  }
  assert.deepEqual([arena.damages(), arena.auras()], [[[20467, 50], [20467, 100]], []]);
});

Deno.test("the judgements of Light and Wisdom reward whoever strikes the judged", async () => {
  const judged = (id, triggerSpell) =>
    spell(id, [aura(A.PROC_TRIGGER_SPELL, 0, { ...AT_ENEMY, triggerSpell })], WHEN_SWUNG_AT);
  await using arena = await startScripted({
    5373: "spell_judgement_of_light_intermediate",
    1826: "spell_judgement_of_wisdom_intermediate",
  }, [
    judged(20344, 5373),
    judged(20355, 1826),
    dummy(5373),
    dummy(1826),
    healing(20341, 34),
    mana(20353, 59),
  ]);
  for (const id of [20344, 20355]) await arena.cast(id, arena.foe);
  await arena.strike(arena.player, arena.foe);
  const { target, amount } = await arena.client.expect(SMSG_SPELLHEALLOG);
  assert.deepEqual([target, amount, arena.gains()], [arena.client.guid, 34, [[20353, 59]]]);
});

Deno.test("Seal of the Crusader leaves damage per second as it was, through a relog too", async () => {
  await using arena = await startScripted({ 21082: "spell_seal_of_the_crusader" }, [
    seal(21082, [aura(A.MOD_ATTACK_POWER), aura(A.MOD_ATTACKSPEED, 40)]),
  ]);
  const figures = () => [
    arena.client.field(UnitField.ATTACK_TIME),
    arena.float(arena.player, UnitField.MIN_DAMAGE),
    arena.client.field(UnitField.AURA_STATES),
  ];
  await arena.cast(21082);
  assert.deepEqual(figures(), [1429, 71.43, 0x10]);
  await arena.client.relog();
  assert.deepEqual(figures(), [1429, 71.43, 0x10]);
  await arena.wait(600);
  assert.deepEqual(figures(), [2000, 100, 0]);
});

Deno.test("Holy Light and Flash of Light heal, each with its own part of Blessing of Light", async () => {
  const light = (id, icon) => spell(id, [effect(E.SCRIPT_EFFECT, 100)], { family: 10, icon });
  const heal = (id, familyFlagsLow, bonusCoefficient) =>
    spell(id, [effect(E.HEAL, 1, { bonusCoefficient })], { family: 10, familyFlagsLow });
  await using arena = await startScripted({ 19977: "spell_blessing_of_light" }, [
    spell(19977, [aura(A.DUMMY, 210, { itemType: 0x4000 }), aura(A.DUMMY, 60, { itemType: 0x2000 })], {
      family: 10,
    }),
    light(635, 70),
    light(19750, 242),
    heal(19968, 0x4000, 1),
    heal(19993, 0x2000, 0.5),
  ]);
  for (const id of [635, 19977, 635, 19750]) await arena.cast(id);
  assert.deepEqual(arena.heals(), [[19968, 100], [19968, 310], [19993, 130]]);
});

Deno.test("Divine Intervention does not shield a flag's carrier", async () => {
  await using arena = await startScripted({ 19752: "spell_divine_intervention" }, [
    dummy(19752),
    marker(23333),
  ]);
  assert.deepEqual([await arena.cast(19752), await arena.cast(23333), await arena.cast(19752)], [
    undefined,
    undefined,
    "TARGET_AURASTATE",
  ]);
});

Deno.test("Holy Shock heals a friend and hurts an enemy, and Illumination gives back its cost", async () => {
  await using arena = await startScripted({}, [
    dummy(20473, 0, { powerCost: 225 }),
    harm(25912, 204),
    healing(25914, 205, { damageClass: 1, ...SURE }),
    marker(1, 0, { family: 10, icon: 241, ...reactsTo(ProcFlag.HELPFUL_SPELL) }),
    mana(20272),
  ]);
  await arena.cast(1);
  await arena.cast(20473, arena.foe);
  await arena.cast(20473);
  assert.deepEqual([arena.damages(), arena.heals(), arena.gains()], [[[25912, 204]], [[25914, 205]], [[
    20272,
    225,
  ]]]);
});

Deno.test("Seal of Righteousness goes by the weapon and by spell power", async () => {
  await using arena = await startScripted({}, [
    seal(20293, [aura(A.DUMMY, 1880)], { ...ON_SWING, school: 1 }),
    harm(25713),
    spell(1, [aura(A.MOD_DAMAGE_DONE, 100, { miscValue: 2 })]),
  ]);
  for (const id of [20293, 1]) {
    await arena.cast(id);
    await arena.strike(arena.player, arena.foe);
  }
  // 0.85 × ⌈1880 × 1.2 × 1.03 × 2 / 100⌉ − 1 + 0.03 × 98 + 1, and then 100 × 0.092 × 2 more.
  assert.deepEqual(arena.damages(), [[25713, 42], [25713, 60]]);
});

Deno.test("Eye for an Eye returns a share of magic, up to half of its bearer's health", async () => {
  await using arena = await startScripted({}, [marker(25988, 30, WHEN_SWUNG_AT), harm(25997)]);
  await arena.cast(25988);
  const magic = harm(1, 1, { damageClass: 1 });
  for (const more of [{}, { spell: magic }, { spell: magic, damage: 90_000 }]) {
    await arena.strike(arena.foe, arena.player, more);
  }
  assert.deepEqual(arena.damages(), [[25997, 30], [25997, 5000]]);
});
