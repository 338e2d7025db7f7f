/** A unit's figures, worked out afresh from its base, its gear and its auras whenever one of them changes. */
import { AuraType, Power, School, Stat } from "../../../data/client/spell_codes.ts";
import { ItemStatType, type ItemTemplate } from "../../../data/content/items.ts";
import type { LevelStats } from "../../../data/content/players.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { levelOf, powerTypeOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { EquipmentSlot } from "../../protocol/codes/slots.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { BASE_SPEEDS } from "../../protocol/movement_info.ts";
import { auraAmounts, auraMultiplier, auraTotal, ofSchool } from "../auras/state.ts";
import { usableGear } from "../gear.ts";
import { setRunSpeed } from "../motion/orders.ts";
import { healthOf, powerOf, setHealth, setPower } from "../vitals.ts";
import { along, classRulesOf } from "./classes.ts";

export interface Weapon {
  readonly minDamage: number;
  readonly maxDamage: number;
  readonly attackTimeMs: number;
}

/** What a unit is without gear and auras. A creature's figures are final, so it needs no stats. */
export interface BaseStats extends LevelStats {
  readonly armor: number;
  readonly weapon: Weapon;
  /** A share of the standard speed. */
  readonly runSpeed: number;
}

/** In percent. */
export interface Chances {
  readonly dodge: number;
  readonly parry: number;
  readonly block: number;
  readonly crit: number;
  readonly spellCrit: number;
}

export const baseStats = new Component<BaseStats>();
export const combatStats = new Component<Chances & { readonly blockValue: number }>();

export const FISTS: Weapon = { minDamage: 1, maxDamage: 2, attackTimeMs: 2000 };
const CREATURE_CHANCES: Chances = { dodge: 5, parry: 5, block: 5, crit: 5, spellCrit: 5 };
const SHIELD_BLOCK_CHANCE = 5;
const STRENGTH_PER_BLOCK_VALUE = 20;
const ARMOR_PER_AGILITY = 2;
const ATTACK_POWER_PER_DPS = 14;
/** The first points of stamina and of intellect give one health or mana each. */
const PLAIN_POINTS = 20;
const HEALTH_PER_STAMINA = 10;
const MANA_PER_INTELLECT = 15;
const MAX_RAGE = 1000;
const MAX_ENERGY = 100;
const TOP_LEVEL = 60;
const ALL_STATS = -1;
/** In the order of `Stat`. */
const ITEM_STAT_TYPES = [
  ItemStatType.STRENGTH,
  ItemStatType.AGILITY,
  ItemStatType.STAMINA,
  ItemStatType.INTELLECT,
  ItemStatType.SPIRIT,
];

type Gear = readonly (ItemTemplate | undefined)[];

export function statOf(unit: Unit, stat: number): number {
  return unit.fields.get(UnitField.STATS + stat);
}

export function recomputeStats(world: World, unit: Unit): void {
  const base = baseStats.of(unit), gear = isPlayer(unit) ? usableGear(world.content, unit) : [];
  setAttributes(unit, base, gear);
  setPools(unit, base, gear);
  setResistances(unit, base, gear);
  setDamage(unit, weaponOf(gear[EquipmentSlot.MAIN_HAND]) ?? base.weapon);
  if (isPlayer(unit)) setPlayerChances(unit, gear[EquipmentSlot.OFF_HAND]?.block ?? 0);
  else combatStats.set(unit, { ...CREATURE_CHANCES, blockValue: Math.floor(levelOf(unit) / 2) });

  const haste = Math.max(0, ...auraAmounts(unit, AuraType.MOD_INCREASE_SPEED));
  const slow = Math.min(0, ...auraAmounts(unit, AuraType.MOD_DECREASE_SPEED));
  setRunSpeed(
    world,
    unit,
    BASE_SPEEDS.run * base.runSpeed * (1 + haste / 100) * (1 + Math.max(slow, -99) / 100),
  );
}

function setAttributes(unit: Unit, base: BaseStats, gear: Gear): void {
  base.stats.forEach((own, stat) => {
    const applies = (which: number): boolean => which === stat || which === ALL_STATS;
    const added = fromGear(gear, ITEM_STAT_TYPES[stat]) + auraTotal(unit, AuraType.MOD_STAT, applies);
    const total = Math.floor(
      Math.max(0, own + added) * auraMultiplier(unit, AuraType.MOD_PERCENT_STAT, applies),
    );
    unit.fields.set(UnitField.STATS + stat, total);
    if (!isPlayer(unit)) return;
    unit.fields.setFloat(PlayerField.STAT_BONUSES + stat, Math.max(0, total - own));
    unit.fields.setFloat(PlayerField.STAT_PENALTIES + stat, Math.min(0, total - own));
  });
}

function setPools(unit: Unit, { baseHealth, baseMana }: BaseStats, gear: Gear): void {
  const { fields } = unit,
    worth = (stat: number, perPoint: number): number =>
      statOf(unit, stat) + Math.max(0, statOf(unit, stat) - PLAIN_POINTS) * (perPoint - 1);
  fields.set(UnitField.BASE_HEALTH, baseHealth);
  fields.set(UnitField.BASE_MANA, baseMana);
  const health = baseHealth + worth(Stat.STAMINA, HEALTH_PER_STAMINA) + fromGear(gear, ItemStatType.HEALTH);
  const mana = baseMana &&
    baseMana + worth(Stat.INTELLECT, MANA_PER_INTELLECT) + fromGear(gear, ItemStatType.MANA);
  fields.set(UnitField.MAX_HEALTH, Math.max(1, health));
  fields.set(UnitField.MAX_POWER + Power.MANA, Math.max(0, mana));
  if (isPlayer(unit)) {
    fields.set(UnitField.MAX_POWER + Power.RAGE, powerTypeOf(unit) === Power.RAGE ? MAX_RAGE : 0);
    fields.set(UnitField.MAX_POWER + Power.ENERGY, powerTypeOf(unit) === Power.ENERGY ? MAX_ENERGY : 0);
  }
  setHealth(unit, healthOf(unit));
  setPower(unit, Power.MANA, powerOf(unit, Power.MANA));
}

function setResistances(unit: Unit, base: BaseStats, gear: Gear): void {
  const armor = gear.reduce(
    (sum, item) => sum + (item?.armor ?? 0),
    base.armor + ARMOR_PER_AGILITY * statOf(unit, Stat.AGILITY),
  );
  for (const school of Object.values(School)) {
    const total = (school === School.PHYSICAL ? armor : 0) +
      auraTotal(unit, AuraType.MOD_RESISTANCE, ofSchool(school));
    unit.fields.set(UnitField.RESISTANCES + school, Math.max(0, total));
  }
}

function setDamage(unit: Unit, { minDamage, maxDamage, attackTimeMs }: Weapon): void {
  const { fields } = unit,
    own = isPlayer(unit) ? attackPowerOf(unit) : 0,
    added = auraTotal(unit, AuraType.MOD_ATTACK_POWER);
  const bonus = Math.max(0, own + added) / ATTACK_POWER_PER_DPS * attackTimeMs / 1000;
  const multiplier = damageMultiplier(unit, School.PHYSICAL);
  fields.set(UnitField.ATTACK_POWER, own);
  fields.set(UnitField.ATTACK_POWER_MODS, added > 0 ? added : added << 16);
  fields.set(UnitField.ATTACK_TIME, attackTimeMs);
  fields.set(UnitField.ATTACK_TIME + 1, FISTS.attackTimeMs);
  fields.setFloat(UnitField.MIN_DAMAGE, (minDamage + bonus) * multiplier);
  fields.setFloat(UnitField.MAX_DAMAGE, (maxDamage + bonus) * multiplier);
  if (!isPlayer(unit)) return;
  for (const school of Object.values(School)) {
    fields.setFloat(PlayerField.DAMAGE_MULTIPLIERS + school, damageMultiplier(unit, school));
  }
}

export function damageMultiplier(unit: Unit, school: number): number {
  return auraMultiplier(unit, AuraType.MOD_DAMAGE_PERCENT_DONE, ofSchool(school));
}

function attackPowerOf(player: Player): number {
  const { base, level, strength, agility } = classRulesOf(player).attackPower;
  return Math.max(
    0,
    base + level * levelOf(player) + strength * statOf(player, Stat.STRENGTH) +
      agility * statOf(player, Stat.AGILITY),
  );
}

function setPlayerChances(player: Player, shieldBlock: number): void {
  const rules = classRulesOf(player), level = levelOf(player), { spellCrit } = rules;
  const fromAgility = ([first, last]: readonly number[]): number =>
    statOf(player, Stat.AGILITY) / (first + (last - first) * (level - 1) / (TOP_LEVEL - 1));
  const stats = {
    dodge: rules.baseDodge + fromAgility(rules.agilityPerDodge ?? rules.agilityPerCrit),
    parry: 0,
    block: shieldBlock > 0 ? SHIELD_BLOCK_CHANCE : 0,
    crit: fromAgility(rules.agilityPerCrit),
    spellCrit: spellCrit
      ? spellCrit.base + statOf(player, Stat.INTELLECT) / along(spellCrit.intellectPerCrit, level)
      : 0,
    blockValue: Math.max(
      0,
      Math.floor(shieldBlock + statOf(player, Stat.STRENGTH) / STRENGTH_PER_BLOCK_VALUE - 1),
    ),
  };
  combatStats.set(player, stats);
  player.fields.setFloat(PlayerField.DODGE_CHANCE, stats.dodge);
  player.fields.setFloat(PlayerField.BLOCK_CHANCE, stats.block);
  player.fields.setFloat(PlayerField.CRIT_CHANCE, stats.crit);
}

function weaponOf(item: ItemTemplate | undefined): Weapon | undefined {
  const damage = item?.damages[0];
  return damage && { minDamage: damage.min, maxDamage: damage.max, attackTimeMs: item.attackTimeMs };
}

function fromGear(gear: Gear, type: number): number {
  return gear.flatMap((item) => item?.stats ?? []).reduce(
    (sum, stat) => stat.type === type ? sum + stat.value : sum,
    0,
  );
}
