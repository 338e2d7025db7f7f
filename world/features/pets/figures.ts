/** A pet's size, stats and damage, and how it recovers. */
import { AuraType, Power, Stat } from "../../../data/client/spell_codes.ts";
import type { Content } from "../../../data/content/content.ts";
import type { CreatureTemplate } from "../../../data/content/creatures.ts";
import { ANY_BEAST, type PetLevel } from "../../../data/content/pets.ts";
import type { Unit } from "../../kernel/entity.ts";
import { powerTypeOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { ClassId, UnitFlag } from "../../protocol/codes/units.ts";
import { ObjectField, UnitField } from "../../protocol/fields.ts";
import { HAPPINESS_PER_MOOD } from "../../protocol/messages/pets.ts";
import { about, auraMultiplier, auraTotal } from "../../rules/auras/state.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { AURA_PERIOD_SECONDS, MANA_PAUSE_MS } from "../../rules/regeneration.ts";
import { manaSpentAt } from "../../rules/spells/state.ts";
import { baseStats, statOf } from "../../rules/stats/base.ts";
import { along, classRulesOf } from "../../rules/stats/classes.ts";
import { recomputeStats } from "../../rules/stats/stats.ts";
import { ATTACK_POWER_PER_DPS } from "../../rules/stats/weapons.ts";
import { addPower, healthOf, powerOf, setHealth } from "../../rules/vitals.ts";
import { setDisplay, templateOf } from "../creatures/api.ts";
import type { Pet, Present } from "./kennel.ts";

export const Mood = { UNHAPPY: 0, CONTENT: 1, HAPPY: 2 } as const;
export const RECOVERY_SECONDS = 4;

/** By `Mood`. */
const DAMAGE_SHARES = [0.75, 1, 1.25];
const MAX_FOCUS = 100;
const MAX_HAPPINESS = 1_050_000;
const FOCUS_PER_RECOVERY = 24;
/** A beast needs this share of the experience that a player does. */
const EXPERIENCE_SHARE = 1 / 4;
/** What a client is shown where there is no next level to earn. */
const NO_NEXT_LEVEL = 1000;
/** It gets half as much attack power from strength as other pets. */
const IMP = 416;

export function moodOf(unit: Unit): number {
  return Math.min(Mood.HAPPY, Math.floor(powerOf(unit, Power.HAPPINESS) / HAPPINESS_PER_MOOD));
}

export function experienceToLevel({ experienceForLevel }: Content, level: number): number {
  return Math.floor(EXPERIENCE_SHARE * (experienceForLevel[level - 1] ?? 0)) || NO_NEXT_LEVEL;
}

/** Gives it the body of its kind. */
export function shape(world: World, { unit, pet }: Present): void {
  const { fields } = unit;
  const template = templateOf(unit)!;
  const isBeast = pet.kind === "beast";
  fields.setByte(UnitField.BYTES_0, 1, isBeast ? ClassId.WARRIOR : template.unitClass);
  fields.setByte(UnitField.BYTES_0, 3, isBeast ? Power.FOCUS : Power.MANA);
  fields.set(UnitField.MAX_POWER + Power.FOCUS, isBeast ? MAX_FOCUS : 0);
  fields.set(UnitField.MAX_POWER + Power.HAPPINESS, isBeast ? MAX_HAPPINESS : 0);
  fields.set(UnitField.NATIVE_DISPLAY_ID, pet.displayId);
  fields.setFloat(
    ObjectField.SCALE,
    isBeast ? beastScale(world.content, template, pet.level) : template.scale,
  );
  setDisplay(world, unit, 0);
}

/** To be called when its level or its mood has changed. */
export function setFigures(world: World, { unit, pet }: Present): void {
  const template = templateOf(unit)!;
  const isBeast = pet.kind === "beast";
  const figures = figuresOf(world, template, pet);
  const strength = figures.stats[Stat.STRENGTH];
  const attackPower = Math.max(0, (strength - 10) * (pet.entry === IMP ? 1 : 2));
  const share = isBeast ? DAMAGE_SHARES[moodOf(unit)] : 1;
  const [minDamage, maxDamage] =
    (isBeast ? beastDamage(template, pet.level) : demonDamage(world.content, template, pet.level))
      .map((plain) => share * (plain + attackPower / ATTACK_POWER_PER_DPS));
  unit.fields.set(UnitField.LEVEL, pet.level);
  baseStats.set(unit, {
    includesStats: true,
    stats: figures.stats,
    baseHealth: figures.health,
    baseMana: isBeast ? 0 : figures.mana,
    armor: figures.armor,
    resistances: world.content.creatureTraits.get(pet.entry)?.defences?.resistances,
    weapon: { minDamage, maxDamage, attackTimeMs: template.attackTimeMs },
    // It must keep up with its owner.
    runSpeed: Math.max(1, template.runSpeed),
  });
  recomputeStats(world, unit);
}

/** The numbers of its page in the character sheet. */
export function showRecord(world: World, { unit: { fields }, pet }: Present): void {
  const isBeast = pet.kind === "beast";
  fields.set(UnitField.PET_NUMBER, pet.number);
  fields.set(UnitField.PET_NAMED_AT, pet.namedAt);
  fields.set(UnitField.PET_XP, pet.experience);
  fields.set(
    UnitField.PET_NEXT_LEVEL_XP,
    isBeast ? experienceToLevel(world.content, pet.level) : NO_NEXT_LEVEL,
  );
  if (!isBeast) return;
  fields.setByte(UnitField.BYTES_1, 1, pet.loyalty.level);
  fields.set(UnitField.TRAINING_POINTS, pet.trainingPoints < 0 ? -pet.trainingPoints : ~pet.trainingPoints);
  fields.setFlag(UnitField.FLAGS, UnitFlag.PET_ABANDONABLE, true);
  fields.setFlag(UnitField.FLAGS, UnitFlag.PET_RENAMABLE, !pet.isRenamed);
}

export function recover(world: World, unit: Unit): void {
  const { healthRegen, manaRegen } = classRulesOf(unit);
  const spirit = statOf(unit, Stat.SPIRIT);
  if (!isInCombat(unit)) {
    setHealth(unit, healthOf(unit) + Math.max(1, RECOVERY_SECONDS * along(healthRegen, spirit)));
  }
  const power = powerTypeOf(unit);
  const share = RECOVERY_SECONDS / AURA_PERIOD_SECONDS;
  const isPaused = world.now - manaSpentAt.of(unit) < MANA_PAUSE_MS;
  const mana = manaRegen && !isPaused
    ? share * Math.sqrt(statOf(unit, Stat.INTELLECT)) * along(manaRegen, spirit) / 2
    : 0;
  const plain = (power === Power.FOCUS ? FOCUS_PER_RECOVERY : mana) +
    share * auraTotal(unit, AuraType.MOD_POWER_REGEN, about(power));
  addPower(unit, power, plain * auraMultiplier(unit, AuraType.MOD_POWER_REGEN_PERCENT, about(power)));
}

/** A level that the table lacks has the figures of the nearest below it, and with none, those of its template. */
function figuresOf(world: World, template: CreatureTemplate, { kind, entry, level }: Pet): PetLevel {
  const rows = world.content.petLevels.get(kind === "beast" ? ANY_BEAST : entry) ?? [];
  const nearest = rows.filter((row) => row.level <= level).sort((one, other) => other.level - one.level).at(
    0,
  );
  if (!nearest) world.countUnsupported(`pet ${entry}, which has no figures for its level`);
  return nearest ??
    {
      level,
      health: template.health[0],
      mana: template.mana[0],
      armor: template.armor,
      stats: [0, 0, 0, 0, 0],
    };
}

function beastDamage({ attackTimeMs }: CreatureTemplate, level: number): number[] {
  return spreadFrom(Math.floor(attackTimeMs * level / 2000));
}

/** Its template's, grown as the blows of its class grow, or where that is not known, in step with its level. */
function demonDamage(
  content: Content,
  { unitClass, level: [own], meleeDamage }: CreatureTemplate,
  level: number,
): number[] {
  const byLevel = content.creatureDamages.get(unitClass);
  const growth = byLevel?.[own] && byLevel[level] ? byLevel[level] / byLevel[own] : level / own;
  return meleeDamage.map((damage) => damage * growth);
}

function spreadFrom(plain: number): number[] {
  const least = plain * 3 / 4;
  return [least, least * 3 / 2];
}

function beastScale(content: Content, template: CreatureTemplate, level: number): number {
  const family = content.creatureFamilies.get(template.family);
  if (!family?.minScale) return template.scale;
  const { minScale, minScaleLevel, maxScale, maxScaleLevel } = family;
  if (level >= maxScaleLevel) return maxScale;
  return minScale + Math.max(0, level - minScaleLevel) / maxScaleLevel * (maxScale - minScale);
}
