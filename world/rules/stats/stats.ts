/** A unit's figures, worked out afresh from its base, its gear and its auras whenever one of them changes. */
import { AuraType, Power, School, Stat } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { ItemStatType } from "../../../data/content/items.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { isAlive, powerTypeOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { addSummedKinds, auraKinds } from "../auras/kinds.ts";
import { about, auraBest, type AuraEffect, auraMultiplier, auraTotal, ofSchool } from "../auras/state.ts";
import { usableGear } from "../gear.ts";
import { setRunSpeed, setSpeed } from "../motion/orders.ts";
import { suits } from "../spells/traits.ts";
import { healthOf, powerOf, setHealth, setPower } from "../vitals.ts";
import { adjustments, type BaseStats, baseStats, type Gear, mightOf, statOf } from "./base.ts";
import { CHANCE_AURAS, setChances } from "./chances.ts";
import { runSpeedOf, slowPaceOf, SPEED_AURAS, swimSpeedOf } from "./speed.ts";
import { hastened, setWeapons, WEAPON_AURAS } from "./weapons.ts";

export { baseStats, FISTS } from "./base.ts";

const ARMOR_PER_AGILITY = 2;
/** The first points of stamina and of intellect give one health or mana each. */
const PLAIN_POINTS = 20;
const HEALTH_PER_STAMINA = 10;
const MANA_PER_INTELLECT = 15;
const MAX_RAGE = 1000;
const MAX_ENERGY = 100;
const ALL_STATS = -1;
/** In the order of `Stat`. */
const ITEM_STAT_TYPES = [
  ItemStatType.STRENGTH,
  ItemStatType.AGILITY,
  ItemStatType.STAMINA,
  ItemStatType.INTELLECT,
  ItemStatType.SPIRIT,
];

const A = AuraType;

export function statAuras(world: World): void {
  addSummedKinds(world, [
    A.MOD_STAT,
    A.MOD_PERCENT_STAT,
    A.MOD_TOTAL_STAT_PERCENTAGE,
    A.MOD_INCREASE_HEALTH_PERCENT,
    A.MOD_INCREASE_ENERGY,
    A.MOD_INCREASE_ENERGY_PERCENT,
    A.MOD_RESISTANCE,
    A.MOD_BASE_RESISTANCE,
    A.MOD_BASE_RESISTANCE_PCT,
    A.MOD_RESISTANCE_PCT,
    A.MOD_RESISTANCE_EXCLUSIVE,
    A.MOD_RESISTANCE_OF_STAT_PERCENT,
    A.MOD_CASTING_SPEED_NOT_STACK,
    A.MOD_POWER_COST_SCHOOL,
    A.MOD_POWER_COST_SCHOOL_PCT,
    ...WEAPON_AURAS,
    ...CHANCE_AURAS,
    ...SPEED_AURAS,
  ]);
  // The health that it adds room for comes with it.
  auraKinds.of(world).set(A.MOD_INCREASE_HEALTH, {
    apply(_world: World, { aura: { bearer, isKept }, amount }: AuraEffect): void {
      recomputeStats(world, bearer);
      if (isKept && isAlive(bearer)) setHealth(bearer, healthOf(bearer) + Math.max(0, amount));
    },
  });
}

export function recomputeStats(world: World, unit: Unit): void {
  const base = baseStats.of(unit), gear = isPlayer(unit) ? usableGear(unit) : [];
  setAttributes(unit, base, gear);
  setPools(unit, base, gear);
  setResistances(unit, base, gear);
  setWeapons(world, unit, base, gear);
  setChances(unit, gear);
  setCasting(unit);
  setRunSpeed(world, unit, runSpeedOf(unit, base));
  if (!isPlayer(unit)) return;
  setSpeed(world, unit, "swim", swimSpeedOf(unit));
  for (const kind of ["runBack", "walk"] as const) setSpeed(world, unit, kind, slowPaceOf(unit, kind));
}

function setAttributes(unit: Unit, base: BaseStats, gear: Gear): void {
  base.stats.forEach((own, stat) => {
    const applies = (which: number): boolean => which === stat || which === ALL_STATS;
    const added = fromGear(gear, ITEM_STAT_TYPES[stat]) + auraTotal(unit, A.MOD_STAT, applies);
    const raw = Math.max(0, own * auraMultiplier(unit, A.MOD_PERCENT_STAT, applies) + added);
    const total = Math.floor(raw * auraMultiplier(unit, A.MOD_TOTAL_STAT_PERCENTAGE, applies));
    unit.fields.set(UnitField.STATS + stat, total);
    if (!isPlayer(unit)) return;
    unit.fields.setFloat(PlayerField.STAT_BONUSES + stat, Math.max(0, total - own));
    unit.fields.setFloat(PlayerField.STAT_PENALTIES + stat, Math.min(0, total - own));
  });
}

function setPools(unit: Unit, base: BaseStats, gear: Gear): void {
  const { baseHealth, baseMana } = base, adjusted = adjustments.find(unit);
  const { fields } = unit;
  const worth = (stat: number, perPoint: number): number =>
    uncounted(unit, base, stat) + Math.max(0, uncounted(unit, base, stat) - PLAIN_POINTS) * (perPoint - 1);
  const health = baseHealth + worth(Stat.STAMINA, HEALTH_PER_STAMINA) + fromGear(gear, ItemStatType.HEALTH) +
    auraTotal(unit, A.MOD_INCREASE_HEALTH);
  fields.set(UnitField.BASE_HEALTH, baseHealth);
  fields.set(UnitField.BASE_MANA, baseMana);
  fields.set(
    UnitField.MAX_HEALTH,
    adjusted?.maxHealth ??
      Math.max(1, mightOf(unit) * health * auraMultiplier(unit, A.MOD_INCREASE_HEALTH_PERCENT)),
  );
  setHealth(unit, healthOf(unit));

  const ifUsed = (power: number, amount: number): number =>
    isPlayer(unit) && powerTypeOf(unit) === power ? amount : 0;
  const pools = [
    [
      Power.MANA,
      baseMana && baseMana + worth(Stat.INTELLECT, MANA_PER_INTELLECT) + fromGear(gear, ItemStatType.MANA),
    ],
    [Power.RAGE, ifUsed(Power.RAGE, MAX_RAGE)],
    [Power.ENERGY, ifUsed(Power.ENERGY, MAX_ENERGY)],
  ];
  for (const [power, own] of pools) {
    const total = (own + auraTotal(unit, A.MOD_INCREASE_ENERGY, about(power))) *
      auraMultiplier(unit, A.MOD_INCREASE_ENERGY_PERCENT, about(power));
    fields.set(UnitField.MAX_POWER + power, own && (adjusted?.maxPowers?.[power] ?? Math.max(0, total)));
    setPower(unit, power, powerOf(unit, power));
  }
}

function setResistances(unit: Unit, base: BaseStats, gear: Gear): void {
  for (const school of Object.values(School)) {
    const applies = ofSchool(school), isArmor = school === School.PHYSICAL;
    const ownOf = (source?: Pick<BaseStats, "armor" | "resistances">): number =>
      (isArmor ? source?.armor : source?.resistances?.[school - 1]) ?? 0;
    const own = gear.reduce(
      (sum, item) => sum + ownOf(item),
      ownOf(base) + auraTotal(unit, A.MOD_BASE_RESISTANCE, applies),
    );
    const added = auraTotal(unit, A.MOD_RESISTANCE, applies) +
      auraBest(unit, A.MOD_RESISTANCE_EXCLUSIVE, applies) +
      statOf(unit, Stat.INTELLECT) * auraTotal(unit, A.MOD_RESISTANCE_OF_STAT_PERCENT, applies) / 100 +
      (isArmor ? ARMOR_PER_AGILITY * uncounted(unit, base, Stat.AGILITY) : 0);
    const total = (own * auraMultiplier(unit, A.MOD_BASE_RESISTANCE_PCT, applies) + added) *
      auraMultiplier(unit, A.MOD_RESISTANCE_PCT, applies);
    unit.fields.set(UnitField.RESISTANCES + school, Math.max(0, total));
  }
}

function setCasting(unit: Unit): void {
  unit.fields.setFloat(UnitField.CAST_SPEED, hastened(unit, A.MOD_CASTING_SPEED_NOT_STACK));
  for (const school of Object.values(School)) {
    unit.fields.set(
      UnitField.COST_CHANGES + school,
      auraTotal(unit, A.MOD_POWER_COST_SCHOOL, ofSchool(school)),
    );
    unit.fields.setFloat(
      UnitField.COST_SHARES + school,
      auraTotal(unit, A.MOD_POWER_COST_SCHOOL_PCT, ofSchool(school)) / 100,
    );
    if (!isPlayer(unit)) continue;
    const applies = (mask: number, spell: Spell): boolean =>
      ofSchool(school)(mask, spell) && suits(spell, undefined);
    unit.fields.set(
      PlayerField.DAMAGE_BONUSES + school,
      Math.max(0, auraTotal(unit, A.MOD_DAMAGE_DONE, applies)),
    );
    unit.fields.setFloat(
      PlayerField.DAMAGE_MULTIPLIERS + school,
      auraMultiplier(unit, A.MOD_DAMAGE_PERCENT_DONE, applies),
    );
  }
}

/** The points of a stat that the base figures do not have in them. */
function uncounted(unit: Unit, { includesStats, stats }: BaseStats, stat: number): number {
  return statOf(unit, stat) - (includesStats ? stats[stat] : 0);
}

function fromGear(gear: Gear, type: number): number {
  return gear.flatMap((item) => item?.stats ?? []).reduce(
    (sum, stat) => stat.type === type ? sum + stat.value : sum,
    0,
  );
}
