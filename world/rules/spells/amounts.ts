import { Modifier } from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { clamp } from "../../../lib/math.ts";
import type { Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { MAX_COMBO_POINTS } from "../combat/combo.ts";
import { modified } from "./modifiers.ts";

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
  return Math.trunc(modified(world, caster, spell, Modifier.ALL_EFFECTS, plain));
}

/** -1 lasts until it is removed. */
export function durationOf(world: World, spell: Spell, caster: Unit, comboPoints: number = 0): number {
  if (spell.durationMs <= 0) return spell.durationMs;
  const added = Math.max(0, spell.maxDurationMs - spell.durationMs) * comboPoints / MAX_COMBO_POINTS;
  return Math.round(modified(world, caster, spell, Modifier.DURATION, spell.durationMs + added));
}
