import { AuraType, Modifier, SpellAttribute, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { clamp } from "../../../lib/math.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { classOf, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { MAX_COMBO_POINTS } from "../combat/combo.ts";
import { modified } from "./modifiers.ts";

const A = AuraType, E = SpellEffectType;
const SCALED_AURAS: readonly number[] = [
  A.PERIODIC_DAMAGE,
  A.PERIODIC_LEECH,
  A.SCHOOL_ABSORB,
  A.POWER_BURN_MANA,
  A.PERIODIC_MANA_LEECH,
];
const SCALED_EFFECTS: readonly number[] = [
  E.SCHOOL_DAMAGE,
  E.POWER_DRAIN,
  E.ENVIRONMENTAL_DAMAGE,
  E.HEALTH_LEECH,
  E.HEAL,
  E.WEAPON_DAMAGE_NOSCHOOL,
  E.WEAPON_DAMAGE,
  E.POWER_BURN,
  E.NORMALIZED_WEAPON_DMG,
];

/** An effect's amount at the caster's level, before spell power and the like. */
export function rollAmount(
  world: World,
  spell: Spell,
  effect: SpellEffect,
  caster: Unit,
  comboPoints: number = 0,
): number {
  const level = clamp(levelOf(caster), spell.baseLevel, spell.maxLevel || Infinity);
  const gained = effect.pointsPerLevel === 0 ? 0 : Math.max(0, level - spell.spellLevel);
  const sides = effect.dieSides + Math.trunc(gained * effect.dicePerLevel);
  const roll = sides > 1
    ? world.random.int(Math.min(effect.baseDice, sides), Math.max(effect.baseDice, sides))
    : effect.baseDice;
  const plain = effect.basePoints + roll + gained * effect.pointsPerLevel +
    Math.trunc(comboPoints * effect.pointsPerComboPoint);
  const scale = spell.attributes & SpellAttribute.SCALES_WITH_CREATURE
    ? scaleFor(world, spell, effect, caster)
    : 1;
  return Math.trunc(modified(world, caster, spell, Modifier.ALL_EFFECTS, plain) * scale);
}

/** -1 lasts until it is removed. */
export function durationOf(world: World, spell: Spell, caster: Unit, comboPoints: number = 0): number {
  if (spell.durationMs <= 0) return spell.durationMs;
  const added = Math.max(0, spell.maxDurationMs - spell.durationMs) * comboPoints / MAX_COMBO_POINTS;
  return Math.round(modified(world, caster, spell, Modifier.DURATION, spell.durationMs + added));
}

/** Many creatures share one spell, which grows as their blows do from its level to theirs. */
function scaleFor({ content }: World, spell: Spell, { type, aura }: SpellEffect, caster: Unit): number {
  if (isPlayer(caster) || !(aura ? SCALED_AURAS.includes(aura) : SCALED_EFFECTS.includes(type))) return 1;
  const byLevel = content.creatureDamages.get(classOf(caster)) ?? [];
  const own = byLevel[levelOf(caster)], stated = byLevel[spell.spellLevel];
  return own && stated ? own / stated : 1;
}
