import assert from "node:assert/strict";
import { AuraType as A, SpellEffectType as E } from "../../../data/client/spell_codes.ts";
import { ARENA_ITEMS, AT_SELF, aura, effect, spell } from "../../../tests/support/arena.ts";
import {
  dummy,
  harm,
  healing,
  marker,
  startScripted,
  WHEN_SWUNG_AT,
} from "../../../tests/support/scripted_spells.ts";
import { EXTRA } from "../../../tests/support/stage.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { itemsOf } from "../../rules/inventory/state.ts";

Deno.test("Healing Way adds to the spells that it names, stack by stack", async () => {
  const way = spell(29203, [aura(A.DUMMY, 6, { itemType: 0x40 })], { family: 11, maxStacks: 3 });
  await using arena = await startScripted({ 29203: "spell_healing_way" }, [
    way,
    healing(1, 100, { family: 11, familyFlagsLow: 0x40 }),
    healing(2, 100),
  ]);
  for (const id of [29203, 29203, 1, 2]) await arena.cast(id);
  assert.deepEqual(arena.heals(), [[1, 112], [2, 100]]);
});

Deno.test("Improved Weapon Totems strengthens Windfury and Flametongue", async () => {
  await using arena = await startScripted({ 8516: "spell_windfury_totem_aura" }, [
    spell(8516, [aura(A.MOD_ATTACK_POWER, 100)]),
    spell(29193, [aura(A.DUMMY, 30), aura(A.DUMMY, 12)]),
    dummy(1, 5000, { family: 11, familyFlagsHigh: 0x4 }),
    harm(16368),
  ]);
  await arena.cast(29193);
  await arena.cast(1, arena.foe);
  await arena.cast(8516);
  assert.deepEqual([arena.damages(), arena.client.field(UnitField.ATTACK_POWER_MODS)], [[[16368, 112]], 130]);
});

Deno.test("Sentry Totem lends its sight for as long as it stands", async () => {
  const sentry = spell(6495, [
    effect(E.SUMMON_TOTEM_SLOT4, 100, { ...AT_SELF, miscValue: EXTRA }),
    aura(A.DUMMY, 0, AT_SELF),
  ]);
  await using arena = await startScripted({ 6495: "spell_sentry_totem" }, [
    sentry,
    spell(1, [effect(E.DESTROY_ALL_TOTEMS)]),
  ]);
  await arena.cast(6495);
  assert.equal(
    arena.client.field(PlayerField.VIEWPOINT),
    Number(BigInt.asUintN(32, arena.all(EXTRA)[0].guid)),
  );
  await arena.cast(1);
  await arena.wait(1);
  assert.deepEqual([arena.client.field(PlayerField.VIEWPOINT), arena.auras()], [0, []]);
});

Deno.test("Rockbiter enchants the weapon, and not the shield, by the rank of Elemental Weapons", async () => {
  const enchanting = (id) =>
    spell(id, [effect(E.ENCHANT_ITEM_TEMPORARY, 300, { targetA: 0, miscValue: 29 })]);
  const selector = spell(8017, [effect(E.DUMMY), effect(E.DUMMY)], { equippedItemClass: 2 });
  await using arena = await startScripted({ 8017: "spell_rockbiter_weapon_selector" }, [
    selector,
    enchanting(36744),
    enchanting(36495),
    marker(29079),
  ]);
  for (const id of [8017, 29079, 8017]) await arena.cast(id);
  assert.deepEqual(arena.casts(), [8017, 36744, 29079, 8017, 36495]);
  assert.deepEqual(
    [...itemsOf.of(arena.player).values()].filter((item) => item.timedEnchantment).map(({ entry }) => entry),
    [ARENA_ITEMS.sword],
  );
});

Deno.test("Lightning Shield strikes with the bolt of its rank until its charges are gone", async () => {
  const shield = spell(325, [aura(A.PROC_TRIGGER_SPELL, 0, { triggerSpell: 26545 })], {
    ...WHEN_SWUNG_AT,
    procCharges: 2,
  });
  await using arena = await startScripted({}, [shield, harm(26365, 29)]);
  await arena.cast(325);
  for (let i = 0; i < 3; i++) await arena.strike(arena.foe, arena.player);
  assert.deepEqual([arena.damages(), arena.reported()], [[[26365, 29], [26365, 29]], []]);
});

Deno.test("Flametongue Weapon goes by the weapon's speed and by spell power", async () => {
  await using arena = await startScripted({}, [
    spell(1, [effect(E.DUMMY, 1000, { bonusCoefficient: 0.1 })], {
      family: 11,
      familyFlagsLow: 0x20_0000,
      school: 2,
    }),
    spell(2, [aura(A.MOD_DAMAGE_DONE, 100, { miscValue: 4 })]),
    harm(10444),
  ]);
  await arena.cast(2);
  await arena.cast(1, arena.foe);
  assert.deepEqual(arena.damages(), [[10444, 30]]);
});
