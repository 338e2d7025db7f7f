import assert from "node:assert/strict";
import { AuraType as A, ProcFlag, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { AT_ENEMY, AT_SELF, aura, effect, spell } from "../../../tests/support/arena.ts";
import {
  dummy,
  harm,
  healing,
  marker,
  overTime,
  reactsTo,
  startScripted,
  WHEN_SWUNG_AT,
} from "../../../tests/support/scripted_spells.ts";
import { UnitField } from "../../protocol/fields.ts";
import { feuds } from "../../rules/combat/threat.ts";

Deno.test("Dispel Magic on a friend causes half its threat", async () => {
  const spellRules = new Map([[527, {
    scriptName: "spell_dispel_magic_priest",
    threat: { flat: 36, multiplier: 1 },
  }]]);
  await using arena = await startScripted({}, [spell(527, [effect(E.DISPEL, 1, { miscValue: 1 })])], {
    content: () => ({ spellRules }),
  });
  arena.hurt(1);
  await arena.cast(527);
  assert.equal(feuds.of(arena.foe).threat.get(arena.player), 1 + 18);
});

Deno.test("Power Infusion bounces off Arcane Power", async () => {
  await using arena = await startScripted({ 10060: "spell_power_infusion" }, [marker(10060), marker(12042)]);
  assert.deepEqual([await arena.cast(10060), await arena.cast(12042), await arena.cast(10060)], [
    undefined,
    undefined,
    "AURA_BOUNCED",
  ]);
});

Deno.test("Blackout follows only what does damage, now or later", async () => {
  const blackout = spell(
    15268,
    [aura(A.PROC_TRIGGER_SPELL, 0, { triggerSpell: 9 })],
    reactsTo(ProcFlag.HARMFUL_ABILITY),
  );
  await using arena = await startScripted({ 15268: "spell_blackout" }, [
    blackout,
    dummy(9),
    harm(1),
    overTime(2, 1),
    spell(3, [aura(A.DUMMY, 0, AT_ENEMY)]),
  ]);
  await arena.cast(15268);
  for (const id of [1, 2, 3]) await arena.cast(id, arena.foe);
  assert.deepEqual(arena.casts(), [15268, 1, 9, 2, 9, 3]);
});

Deno.test("Spirit of Redemption heals in full", async () => {
  await using arena = await startScripted({ 27827: "spell_spirit_of_redemption_heal" }, [healing(27827)]);
  await arena.cast(27827);
  assert.deepEqual(arena.heals(), [[27827, 10_000]]);
});

Deno.test("Shadowguard and Touch of Weakness strike with the spell of their rank", async () => {
  const guard = (id, triggerSpell) =>
    spell(id, [aura(A.PROC_TRIGGER_SPELL, 0, { triggerSpell })], WHEN_SWUNG_AT);
  await using arena = await startScripted({ 28376: "spell_shadowguard" }, [
    guard(19308, 28376),
    guard(19262, 28598),
    dummy(28376),
    dummy(28598),
    harm(28378, 2),
    harm(19251, 3),
  ]);
  for (const id of [19308, 19262]) await arena.cast(id);
  await arena.strike(arena.foe, arena.player);
  assert.deepEqual(arena.damages(), [[28378, 2], [19251, 3]]);
});

Deno.test("Vampiric Embrace heals for its own caster's damage", async () => {
  await using arena = await startScripted({}, [marker(15286, 20, WHEN_SWUNG_AT), healing(15290)], {
    foesAt: [3, 4],
  });
  await arena.cast(15286, arena.foe);
  for (const attacker of [arena.player, arena.foes[1]]) await arena.strike(attacker, arena.foe);
  assert.deepEqual(arena.heals(), [[15290, 20]]);
});

Deno.test("Blessed Recovery gives back a share of a blow in three ticks", async () => {
  const recovery = spell(27818, [aura(A.PERIODIC_HEAL, 1, { periodMs: 2000 })], { durationMs: 6000 });
  await using arena = await startScripted({}, [marker(27816, 25, WHEN_SWUNG_AT), recovery]);
  await arena.cast(27816);
  await arena.strike(arena.foe, arena.player, { damage: 1200 });
  await arena.wait(7);
  assert.deepEqual(arena.ticks(), [100, 100, 100]);
});

Deno.test("a priest with the talent outlives a death blow as a spirit, and then dies", async () => {
  await using arena = await startScripted({ 27827: "spell_spirit_of_redemption_heal" }, [
    marker(1, 0, { icon: 1654, attributes: 0x40 }),
    spell(27827, [effect(E.HEAL, 1, AT_SELF), aura(A.MOD_SHAPESHIFT, 0, { ...AT_SELF, miscValue: 32 })], {
      durationMs: 10_000,
    }),
    spell(27795, [aura(A.SPIRIT_OF_REDEMPTION)]),
    spell(27965, [effect(E.INSTAKILL, 0, AT_SELF)]),
    harm(2, 50_000),
  ]);
  for (let i = 0; i < 2; i++) await arena.force(arena.foe, 2, arena.player);
  assert.deepEqual([UnitField.HEALTH, UnitField.DISPLAY_ID].map((index) => arena.client.field(index)), [
    10_000,
    16031,
  ]);
  await arena.wait(10);
  assert.equal(arena.client.field(UnitField.HEALTH), 0);
});

Deno.test("Holy Nova heals with the spell of its rank", async () => {
  await using arena = await startScripted({}, [dummy(15430), healing(23458, 86)]);
  await arena.cast(15430);
  assert.deepEqual(arena.heals(), [[23458, 86]]);
});
