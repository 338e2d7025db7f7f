/** What a unit strikes with: attack power, damage and speed, for each hand. */
import { AuraType, School, Stat } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { InventoryType, ItemClass, type ItemTemplate } from "../../../data/content/items.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { EquipmentSlot } from "../../protocol/codes/slots.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { auraEffects, auraMultiplier, auraTotal, hasAura, ofSchool } from "../auras/state.ts";
import { Hand, suits } from "../spells/traits.ts";
import { type BaseStats, FISTS, Form, formOf, type Gear, mightOf, statOf, type Weapon } from "./base.ts";
import { classRulesOf } from "./classes.ts";

const A = AuraType;
export const WEAPON_AURAS: readonly number[] = [
  A.MOD_ATTACK_POWER,
  A.MOD_ATTACK_POWER_PCT,
  A.MOD_RANGED_ATTACK_POWER,
  A.MOD_RANGED_ATTACK_POWER_PCT,
  A.MOD_DAMAGE_DONE,
  A.MOD_DAMAGE_PERCENT_DONE,
  A.MOD_OFFHAND_DAMAGE_PCT,
  A.MOD_ATTACKSPEED,
  A.MOD_MELEE_HASTE,
  A.MOD_RANGED_HASTE,
  A.MOD_RANGED_AMMO_HASTE,
];

export const ATTACK_POWER_PER_DPS = 14;
const WAND = 19;
const OFF_HAND_SHARE = 0.5;
const DISARMED_SHARE = 0.5;
const DAMAGE_FIELDS = [UnitField.MIN_DAMAGE, UnitField.MIN_OFF_HAND_DAMAGE, UnitField.MIN_RANGED_DAMAGE];
const PAW_TIMES_MS: Readonly<Record<number, number>> = {
  [Form.CAT]: 1000,
  [Form.BEAR]: 2500,
  [Form.DIRE_BEAR]: 2500,
};
/** For each level and each second of a swing. */
const PAW_DAMAGE = [0.85, 1.25];

/** By `Hand`. Only the main hand always has one. */
export const weaponsOf = new Component<readonly (Weapon | undefined)[]>();

export function setWeapons(world: World, unit: Unit, base: BaseStats, gear: Gear): void {
  const weapons = isPlayer(unit) ? playerWeapons(world, unit, base, gear) : creatureWeapons(unit, base);
  weaponsOf.set(unit, weapons);
  setAttackPower(
    unit,
    UnitField.ATTACK_POWER,
    ownAttackPower(unit),
    A.MOD_ATTACK_POWER,
    A.MOD_ATTACK_POWER_PCT,
  );
  setAttackPower(
    unit,
    UnitField.RANGED_ATTACK_POWER,
    ownRangedPower(unit),
    A.MOD_RANGED_ATTACK_POWER,
    A.MOD_RANGED_ATTACK_POWER_PCT,
  );
  for (const hand of Object.values(Hand)) {
    const weapon = weapons[hand],
      haste = hand === Hand.RANGED
        ? hastened(unit, A.MOD_RANGED_HASTE) * hastened(unit, A.MOD_RANGED_AMMO_HASTE)
        : hastened(unit, A.MOD_MELEE_HASTE);
    unit.fields.set(
      UnitField.ATTACK_TIME + hand,
      Math.round((weapon ?? FISTS).attackTimeMs * haste * hastened(unit, A.MOD_ATTACKSPEED)),
    );
    [weapon?.minDamage, weapon?.maxDamage].forEach((plain, i) =>
      unit.fields.setFloat(DAMAGE_FIELDS[hand] + i, plain === undefined ? 0 : weaponDamage(unit, hand, plain))
    );
  }
}

function playerWeapons(world: World, player: Player, base: BaseStats, gear: Gear): (Weapon | undefined)[] {
  const paws = pawsOf(player);
  if (paws) return [paws];
  const main = hasAura(player, A.MOD_DISARM) ? undefined : weaponOf(gear[EquipmentSlot.MAIN_HAND]);
  const ranged = withAmmo(world, player, weaponOf(gear[EquipmentSlot.RANGED]));
  return [main ?? base.weapon, weaponOf(gear[EquipmentSlot.OFF_HAND]), ranged];
}

/** What a creature is drawn with decides whether it swings twice, and whether it can be disarmed. */
function creatureWeapons(unit: Unit, { weapon, melee }: BaseStats): (Weapon | undefined)[] {
  const holdsWeapon = (hand: Hand): boolean =>
    unit.fields.byte(UnitField.HELD_ITEMS + 2 * hand, 0) === ItemClass.WEAPON;
  const share = hasAura(unit, A.MOD_DISARM) && holdsWeapon(Hand.MAIN) ? DISARMED_SHARE : 1;
  const main = { ...weapon, minDamage: share * weapon.minDamage, maxDamage: share * weapon.maxDamage };
  return [main, melee?.swingsBothHands || holdsWeapon(Hand.OFF) ? weapon : undefined, weapon];
}

/** What a roll of the weapon's own damage comes to. Abilities may count attack power for another length of swing. */
export function weaponDamage(
  unit: Unit,
  hand: Hand,
  plain: number,
  morePower: number = 0,
  swingMs?: number,
): number {
  const { item, attackTimeMs } = weaponsOf.of(unit)[hand] ?? FISTS;
  const applies = (mask: number, spell: Spell): boolean =>
    ofSchool(School.PHYSICAL)(mask, spell) && suits(spell, item);
  const power = item?.subclass === WAND ? 0 : attackPowerOf(unit, hand) + morePower;
  const total = plain + power / ATTACK_POWER_PER_DPS * (swingMs ?? attackTimeMs) / 1000 +
    auraTotal(unit, A.MOD_DAMAGE_DONE, applies);
  return Math.max(
    0,
    mightOf(unit) * total * handShare(unit, hand) * auraMultiplier(unit, A.MOD_DAMAGE_PERCENT_DONE, applies),
  );
}

export function handShare(unit: Unit, hand: Hand): number {
  return hand === Hand.OFF ? OFF_HAND_SHARE * auraMultiplier(unit, A.MOD_OFFHAND_DAMAGE_PCT) : 1;
}

/** A creature's own is part of its weapon's damage already, so what is added to it may be below zero. */
export function attackPowerOf(unit: Unit, hand: Hand): number {
  const { fields } = unit,
    first = hand === Hand.RANGED ? UnitField.RANGED_ATTACK_POWER : UnitField.ATTACK_POWER,
    mods = fields.get(first + 1);
  const total = (fields.get(first) + (mods & 0xffff) + (mods >> 16)) * (1 + fields.float(first + 2));
  return isPlayer(unit) ? Math.max(0, total) : total;
}

/** The share of its usual time that something takes. */
export function hastened(unit: Unit, type: number): number {
  return auraEffects(unit, type).reduce(
    (share, { amount }) => amount >= 0 ? share / (1 + amount / 100) : share * (1 - amount / 100),
    1,
  );
}

function setAttackPower(unit: Unit, first: number, own: number, flat: number, percent: number): void {
  const added = auraTotal(unit, flat);
  unit.fields.set(first, Math.max(0, own));
  unit.fields.set(first + 1, added > 0 ? added : added << 16);
  unit.fields.setFloat(first + 2, auraMultiplier(unit, percent) - 1);
}

function ownAttackPower(unit: Unit): number {
  if (!isPlayer(unit)) return 0;
  const { base, level, strength, agility } = classRulesOf(unit).attackPower,
    forCats = formOf(unit) === Form.CAT ? 1 : 0;
  return base + level * levelOf(unit) + strength * statOf(unit, Stat.STRENGTH) +
    (agility + forCats) * statOf(unit, Stat.AGILITY);
}

function ownRangedPower(unit: Unit): number {
  if (!isPlayer(unit)) return 0;
  const { level, agility } = classRulesOf(unit).rangedPower ?? { level: 0, agility: 1 };
  return level * levelOf(unit) + agility * statOf(unit, Stat.AGILITY) - 10;
}

function weaponOf(item: ItemTemplate | undefined): Weapon | undefined {
  const damage = item?.class === ItemClass.WEAPON ? item.damages[0] : undefined;
  return damage && { minDamage: damage.min, maxDamage: damage.max, attackTimeMs: item!.attackTimeMs, item };
}

function withAmmo(world: World, player: Player, weapon: Weapon | undefined): Weapon | undefined {
  const ammo = world.content.items.get(player.fields.get(PlayerField.AMMO));
  if (!weapon || !ammo || !fires(weapon.item!, ammo)) return weapon;
  const added = ammo.damages.reduce((sum, { min, max }) => sum + (min + max) / 2, 0) * weapon.attackTimeMs /
    1000;
  return { ...weapon, minDamage: weapon.minDamage + added, maxDamage: weapon.maxDamage + added };
}

/** By the weapon's subclass, that of its ammunition: arrows for bows and crossbows, bullets for guns. */
export const AMMO_FOR: ReadonlyMap<number, number> = new Map([[2, 2], [18, 2], [3, 3]]);

export function fires(weapon: ItemTemplate, ammo: ItemTemplate): boolean {
  return ammo.inventoryType === InventoryType.AMMO && AMMO_FOR.get(weapon.subclass) === ammo.subclass;
}

function pawsOf(player: Player): Weapon | undefined {
  const attackTimeMs = PAW_TIMES_MS[formOf(player)],
    [minDamage, maxDamage] = PAW_DAMAGE.map((each) => each * levelOf(player) * attackTimeMs / 1000);
  return attackTimeMs ? { minDamage, maxDamage, attackTimeMs } : undefined;
}
