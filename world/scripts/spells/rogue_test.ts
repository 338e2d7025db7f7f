import assert from "node:assert/strict";
import { AuraType as A, ProcFlag } from "../../../data/client/spell_codes.ts";
import { AT_ENEMY, aura, spell } from "../../../tests/support/arena.ts";
import {
  dummy,
  harm,
  healing,
  marker,
  MIGHT,
  overTime,
  reactsTo,
  startScripted,
  WHEN_SWUNG_AT,
} from "../../../tests/support/scripted_spells.ts";
import { CMSG_SET_SELECTION } from "../../protocol/messages/combat.ts";
import { SMSG_CLEAR_COOLDOWN } from "../../protocol/messages/spells.ts";
import { setComboPoints } from "../../rules/combat/combo.ts";
import { healthOf } from "../../rules/vitals.ts";

/** Casting ends it, and then it cools down. */
const stealth = (id, more = {}) =>
  spell(id, [aura(A.MOD_STEALTH, 5)], {
    auraInterruptFlags: 0x4,
    attributes: 0x200_0000,
    cooldownMs: 10_000,
    ...more,
  });

Deno.test("Vanish casts the best Stealth, ready or not, and heals with its set bonus", async () => {
  await using arena = await startScripted({ 1856: "spell_vanish" }, [
    stealth(1784),
    stealth(1785),
    dummy(1856),
    dummy(1),
    marker(23582),
    healing(23583, 500),
  ]);
  for (const id of [23582, 1785, 1]) await arena.cast(id);
  assert.equal(await arena.cast(1785), "NOT_READY");
  await arena.cast(1856);
  assert.deepEqual([arena.auras(), arena.heals()], [[1785, 23582], [[23583, 500]]]);
});

Deno.test("Sap ends its target's stealth, and Improved Sap hides its caster again", async () => {
  await using arena = await startScripted({ 6770: "spell_sap", 14093: "spell_improved_sap" }, [
    stealth(1784),
    spell(6770, [aura(A.MOD_STUN, 0, AT_ENEMY)], { family: 8, familyFlagsLow: 0x80 }),
    spell(1, [aura(A.ADD_TARGET_TRIGGER, 100, { itemType: 0x80, triggerSpell: 14093 })], { family: 8 }),
    dummy(14093),
  ]);
  await arena.force(arena.foe, 1784);
  for (const id of [1, 1784]) await arena.cast(id);
  await arena.cast(6770, arena.foe);
  await arena.wait(1);
  assert.deepEqual([arena.auras(arena.foe), arena.auras()], [[6770], [1, 1784]]);
});

Deno.test("Earthbind alone does not break Stealth", async () => {
  const hit = { ...reactsTo(ProcFlag.HARMFUL_ABILITY << 1), procCharges: 1 };
  await using arena = await startScripted({ 1784: "spell_stealth" }, [
    stealth(1784, hit),
    harm(3600),
    harm(1),
  ]);
  await arena.cast(1784);
  await arena.force(arena.foe, 3600, arena.player);
  assert.deepEqual(arena.auras(), [1784]);
  await arena.force(arena.foe, 1, arena.player);
  assert.deepEqual(arena.auras(), []);
});

Deno.test("Preparation readies every other rogue ability", async () => {
  const slow = (id, family) => dummy(id, 0, { family, cooldownMs: 60_000 });
  await using arena = await startScripted({ 14185: "spell_preparation" }, [
    slow(1, 8),
    slow(2, 0),
    slow(14185, 8),
  ]);
  for (const id of [1, 2, 14185]) await arena.cast(id);
  assert.deepEqual(arena.client.takeAll(SMSG_CLEAR_COOLDOWN).map(({ spell }) => spell), [1]);
  assert.deepEqual([await arena.cast(1), await arena.cast(2), await arena.cast(14185)], [
    undefined,
    "NOT_READY",
    "NOT_READY",
  ]);
});

Deno.test("Setup reacts only to the chosen target", async () => {
  const setup = spell(13983, [aura(A.PROC_TRIGGER_SPELL, 0, { triggerSpell: 1 })], WHEN_SWUNG_AT);
  await using arena = await startScripted({ 13983: "spell_setup_rogue" }, [setup, harm(1, 5)], {
    foesAt: [3, 4],
  });
  arena.client.send(CMSG_SET_SELECTION, { target: arena.foe.guid });
  await arena.cast(13983);
  for (const foe of arena.foes) await arena.strike(foe, arena.player);
  assert.deepEqual(arena.foes.map(healthOf), [99_995, 100_000]);
});

Deno.test("Eviscerate and Rupture gain from attack power by combo points", async () => {
  const finisher = (familyFlagsLow) => ({ family: 8, familyFlagsLow, attributesEx: 0x10_0000 });
  await using arena = await startScripted({}, [
    harm(1, 10, finisher(0x2_0000)),
    overTime(2, 10, finisher(0x10_0000)),
  ]);
  await arena.cast(MIGHT);
  for (const id of [1, 2]) {
    setComboPoints(arena.player, arena.foe, 5);
    await arena.cast(id, arena.foe);
  }
  await arena.wait(1);
  assert.deepEqual([arena.damages(), arena.ticks()], [[[1, 160]], [40]]);
});
