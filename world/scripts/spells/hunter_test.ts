import assert from "node:assert/strict";
import { AuraType as A, ProcFlag, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { FACTIONS } from "../../../data/starter/ids.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import { AT_ENEMY, AT_SELF, aura, effect, spell } from "../../../tests/support/arena.ts";
import {
  dummy,
  healing,
  marker,
  overTime,
  reactsTo,
  startScripted,
} from "../../../tests/support/scripted_spells.ts";
import { UnitField } from "../../protocol/fields.ts";

const TAMING = [
  spell(1515, [aura(A.PERIODIC_TRIGGER_SPELL, 0, { ...AT_ENEMY, periodMs: 20_000, triggerSpell: 13535 })], {
    attributesEx: 0x4,
    durationMs: 20_000,
  }),
  spell(13535, [effect(E.DUMMY, 0, AT_SELF)]),
  marker(13481),
];
const TAMING_NAMES = { 1515: "spell_tame_beast_channel", 13535: "spell_tame_beast_dummy" };

Deno.test("Tame Beast refuses a higher level, and casts the taming at its channel's end", async () => {
  await using arena = await startScripted(TAMING_NAMES, TAMING);
  arena.foe.fields.set(UnitField.LEVEL, 2);
  assert.equal(await arena.cast(1515, arena.foe), "HIGHLEVEL");
  arena.foe.fields.set(UnitField.LEVEL, 1);
  await arena.cast(1515, arena.foe);
  await arena.wait(21);
  assert.deepEqual(arena.auras(arena.foe), [13481]);
});

Deno.test("a taming rod's beast follows until its time is up, and then goes", async () => {
  await using arena = await startScripted({ 19597: "spell_taming_pet_rod" }, [
    marker(19597, 0, { durationMs: 30_000 }),
  ], { foesAt: [20], foe: { factionTemplate: FACTIONS.friendly } });
  await arena.cast(19597, arena.foe);
  await arena.wait(20);
  assert.ok(flatDistance(arena.seen().position, arena.player) < 4);
  await arena.wait(11);
  assert.equal(arena.seen(), undefined);
});

Deno.test("Improved Mend Pet cleanses whom its bearer heals, by its amount's chance", async () => {
  const talent = (id, chance) => marker(id, chance, reactsTo(ProcFlag.HELPFUL_ABILITY));
  const name = "spell_improved_mend_pet";
  await using arena = await startScripted({ 19572: name, 19573: name }, [
    talent(19572, 0),
    talent(19573, 100),
    healing(1),
    dummy(24406),
  ]);
  for (const id of [19572, 1, 19573, 1]) await arena.cast(id);
  assert.deepEqual(arena.casts(), [19572, 1, 19573, 1, 24406]);
});

Deno.test("Readiness readies hunter abilities", async () => {
  const slow = (id, family) => dummy(id, 0, { family, cooldownMs: 60_000 });
  await using arena = await startScripted({}, [slow(1, 9), slow(2, 0), slow(23989, 9)]);
  for (const id of [1, 2, 23989]) await arena.cast(id);
  assert.deepEqual([await arena.cast(1), await arena.cast(2), await arena.cast(23989)], [
    undefined,
    "NOT_READY",
    "NOT_READY",
  ]);
});

Deno.test("Wyvern Sting poisons as its sleep ends", async () => {
  await using arena = await startScripted({}, [
    spell(19386, [aura(A.MOD_STUN, 0, AT_ENEMY)], { durationMs: 12_000 }),
    overTime(24131, 50),
  ]);
  await arena.cast(19386, arena.foe);
  await arena.wait(11);
  assert.deepEqual(arena.ticks(), []);
  await arena.wait(3);
  assert.deepEqual(arena.ticks(), [50]);
});
