import assert from "node:assert/strict";
import { AuraType as A, ProcFlag, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { ARENA_ITEMS, AT_SELF, aura, effect, spell } from "../../../tests/support/arena.ts";
import {
  classScript,
  dummy,
  harm,
  marker,
  ON_SWING,
  overTime,
  reactsTo,
  startScripted,
} from "../../../tests/support/scripted_spells.ts";
import { EXTRA } from "../../../tests/support/stage.ts";
import { slay } from "../../features/creatures/api.ts";
import { UnitField } from "../../protocol/fields.ts";
import { countIn, itemsOf } from "../../rules/inventory/state.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { setHealth } from "../../rules/vitals.ts";

const summoning = (id, miscValue = EXTRA) =>
  spell(id, [effect(E.SUMMON_GUARDIAN, 1, { ...AT_SELF, miscValue })]);

Deno.test("Curse of Agony starts weak and ends strong", async () => {
  await using arena = await startScripted({ 980: "spell_curse_of_agony" }, [
    overTime(980, 7, { durationMs: 12_000 }),
  ]);
  await arena.cast(980, arena.foe);
  await arena.wait(13);
  assert.deepEqual(arena.ticks(), [3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11]);
});

Deno.test("Curse of Doom spares players, and about one death in twenty brings a demon", async () => {
  const foesAt = Array.from({ length: 200 }, (_, i) => 3 + i / 100);
  await using arena = await startScripted(
    { 603: "spell_curse_of_doom", 18662: "spell_curse_of_doom_effect" },
    [marker(603), summoning(18662), marker(42010)],
    { foesAt },
  );
  assert.equal(await arena.cast(603), "BAD_TARGETS");
  for (const foe of arena.foes) {
    triggerSpell(arena.world, 603, { caster: arena.player, target: foe });
    slay(arena.world, foe);
  }
  await arena.wait(1);
  const demons = arena.all(EXTRA).length;
  assert.ok(demons >= 3 && demons <= 20, `${demons}`);
  assert.deepEqual(arena.auras(arena.all(EXTRA)[0]), [42010]);
});

Deno.test("an infernal arrives with its spells", async () => {
  await using arena = await startScripted({ 1122: "spell_inferno_warlock_summon" }, [
    summoning(1122),
    ...[20882, 22707, 22703, 19483, 22764].map((id) => marker(id)),
  ]);
  await arena.cast(1122);
  assert.deepEqual(arena.auras(arena.all(EXTRA)[0]), [19483, 20882, 22703, 22707, 22764]);
});

Deno.test("Life Tap trades health for mana, with spell power and its talent, and never kills", async () => {
  await using arena = await startScripted({ 1454: "spell_life_tap" }, [
    spell(1454, [effect(E.DUMMY, 100, { ...AT_SELF, bonusCoefficient: 0.8 })], {
      school: 5,
      family: 5,
      familyFlagsLow: 0x4_0000,
    }),
    spell(1, [aura(A.MOD_DAMAGE_DONE, 50, { miscValue: 32 }), aura(A.DUMMY, 20, { itemType: 0x4_0000 })], {
      family: 5,
    }),
    spell(28830, [aura(A.DUMMY, -10, { itemType: 0x4_0000 })], { family: 5 }),
  ]);
  arena.hurt();
  for (const id of [1454, 1, 28830, 1454]) await arena.cast(id);
  assert.deepEqual([arena.gains(), arena.client.field(UnitField.HEALTH)], [
    [[1454, 100], [1454, 168]],
    10_000 - 100 - 126,
  ]);
  setHealth(arena.player, 126);
  assert.equal(await arena.cast(1454), "FIZZLE");
});

Deno.test("a healthstone is as good as its talent, is made once, and costs no shard when refused", async () => {
  const { reagent, arrow } = ARENA_ITEMS;
  const making = (id, item) =>
    spell(id, [effect(E.SCRIPT_EFFECT, 0, AT_SELF)], { reagents: [{ item, count: 1 }] });
  const name = "spell_create_health_stone_warlock";
  await using arena = await startScripted({ 6201: name, 6202: name }, [
    making(6201, arrow),
    making(6202, arrow),
    marker(18693),
  ], {
    content: ({ items }) => ({
      items: new Map([
        ...items,
        ...[5512, 19005, 19007].map((entry) => [entry, { ...items.get(reagent), entry, stackSize: 1 }]),
      ]),
    }),
  });
  const counts = () => [5512, 19005, 19007, arrow].map((item) => countIn(itemsOf.of(arena.player), item));
  for (const id of [6201, 18693, 6201]) await arena.cast(id);
  assert.deepEqual([await arena.cast(6201), counts()], ["TOO_MANY_OF_ITEM", [1, 1, 0, 198]]);
  while (!transfer(arena.world, arena.player, (plan) => plan.give([{ item: 5512, count: 1 }], "spell")));
  assert.deepEqual([await arena.cast(6202), counts().slice(2)], ["DONT_REPORT", [0, 198]]);
});

Deno.test("Demonic Sacrifice gives what belongs to the demon that dies", async () => {
  await using arena = await startScripted({ 18788: "spell_demonic_sacrifice" }, [
    summoning(1, 1860),
    spell(18788, [effect(E.INSTAKILL, 0, { targetA: 5 })]),
    marker(18790),
  ]);
  const { creatures } = arena.world.content;
  creatures.set(1860, { ...creatures.get(EXTRA), entry: 1860 });
  assert.equal(await arena.cast(18788), "NO_PET");
  for (const id of [1, 18788]) await arena.cast(id);
  assert.deepEqual([arena.auras(), arena.all(1860)[0].words[UnitField.HEALTH]], [[18790], 0]);
});

Deno.test("Devour Magic needs something to eat", async () => {
  await using arena = await startScripted({ 19505: "spell_devour_magic" }, [
    spell(19505, [effect(E.DISPEL, 1, { miscValue: 1 })]),
    marker(1, 0, { dispel: 1 }),
  ]);
  assert.equal(await arena.cast(19505, arena.foe), "NOTHING_TO_DISPEL");
  await arena.force(arena.foe, 1);
  assert.deepEqual([await arena.cast(19505, arena.foe), arena.auras(arena.foe)], [undefined, []]);
});

Deno.test("Soul Link's first effect raises damage", async () => {
  await using arena = await startScripted({ 25228: "spell_soul_link" }, [
    spell(25228, [aura(A.DUMMY, 3, { miscValue: 127 })]),
    harm(1, 100),
  ]);
  await arena.cast(25228);
  await arena.cast(1, arena.foe);
  assert.deepEqual(arena.damages(), [[1, 103]]);
});

Deno.test("Conflagrate needs its caster's Immolate, and uses it up", async () => {
  await using arena = await startScripted({}, [
    harm(1, 250, { family: 5, familyFlagsLow: 0x200 }),
    overTime(2, 1, { family: 5, familyFlagsLow: 0x4, durationMs: 15_000 }),
  ]);
  assert.equal(await arena.cast(1, arena.foe), "TARGET_AURASTATE");
  for (const id of [2, 1]) await arena.cast(id, arena.foe);
  assert.deepEqual([arena.damages(), arena.auras(arena.foe)], [[[1, 250]], []]);
});

Deno.test("Nightfall brings Shadow Trance", async () => {
  await using arena = await startScripted({}, [
    classScript(1, 4309, reactsTo(ProcFlag.PERIODIC)),
    overTime(2, 1),
    marker(17941),
  ]);
  await arena.cast(1);
  await arena.cast(2, arena.foe);
  await arena.wait(1);
  assert.deepEqual(arena.auras(), [1, 17941]);
});

Deno.test("Pyroclasm's chance is spread over the four ticks of Rain of Fire", async () => {
  const rain = harm(1, 1, { family: 5, familyFlagsLow: 0x20 });
  await using arena = await startScripted({}, [marker(18073, 0, ON_SWING), dummy(18093)]);
  await arena.cast(18073);
  const stunsFrom = async (spell) => {
    for (let i = 0; i < 1000; i++) await arena.strike(arena.player, arena.foe, { spell });
    return arena.casts().filter((id) => id === 18093).length;
  };
  const stuns = await stunsFrom(rain);
  assert.ok(stuns > 40 && stuns < 90, `${stuns} of 1,000, where 65 are due`);
  assert.equal(await stunsFrom(harm(2)), 0);
});
