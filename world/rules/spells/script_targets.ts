/** Spells that seek out particular creatures or objects, which `spell_script_target` names. */
import { SpellTarget } from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import type { Content } from "../../../data/content/content.ts";
import { type ScriptTarget, ScriptTargetType } from "../../../data/content/spell_rules.ts";
import { distance, type Point } from "../../../lib/geometry.ts";
import { type Entity, isUnit } from "../../kernel/entity.ts";
import { STRAY_YARDS } from "../../kernel/sight.ts";
import { isAlive } from "../../kernel/units.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { ObjectType } from "../../protocol/fields.ts";
import { spawnIdOf } from "../spawn_ids.ts";
import type { Cast } from "./state.ts";
import { hasTarget, reachesTheDead, ruleOf } from "./traits.ts";

const { SCRIPT_UNIT, SCRIPT_OBJECT, SCRIPT_PLACE } = SpellTarget;
/** How far a spell looks that has no range of its own, and how far any does. */
const USUAL_SEARCH_YARDS = 50;
const MAX_SEARCH_YARDS = 200;

export function namedTargets(content: Content, spell: Spell, effect?: SpellEffect): readonly ScriptTarget[] {
  const all = ruleOf(content, spell, "targets") ?? [];
  return effect ? all.filter(({ skippedEffects }) => !(skippedEffects & 1 << effect.index)) : all;
}

export function isNamedBy(targets: readonly ScriptTarget[], entity: Entity): boolean {
  return targets.some((target) => isMeant(target, entity));
}

export function mayTargetDead(content: Content, spell: Spell): boolean {
  return reachesTheDead(spell) ||
    namedTargets(content, spell).some(({ type }) => type === ScriptTargetType.CORPSE);
}

/** Nearest first. */
export function namedNear(
  content: Content,
  { spell, caster }: Cast,
  effect: SpellEffect,
  centre: Point,
  yards: number,
): Entity[] {
  const targets = namedTargets(content, spell, effect);
  const reach = Math.min(yards, MAX_SEARCH_YARDS);
  return caster.map.others.cellsNear(centre.x, centre.y, reach + STRAY_YARDS).flat()
    .filter((each) => each !== caster && distance(each, centre) <= reach && isNamedBy(targets, each))
    .sort((one, other) => distance(one, centre) - distance(other, centre));
}

/** The one that the caster chose, if the spell names it, or else the nearest. */
export function soughtBy(content: Content, cast: Cast, effect: SpellEffect): Entity | undefined {
  const { spell, caster, target, objectTarget } = cast;
  const near = namedNear(content, cast, effect, caster, spell.maxRange || USUAL_SEARCH_YARDS)
    .filter((each) => hasTarget(effect, [SCRIPT_PLACE, isUnit(each) ? SCRIPT_UNIT : SCRIPT_OBJECT]));
  const isChosen = target !== caster && isNamedBy(namedTargets(content, spell, effect), target);
  if (isChosen && !hasTarget(effect, [SCRIPT_OBJECT])) return target;
  return near.find((each) => each === objectTarget) ?? near[0];
}

/** A `CastFailure`, where what the spell seeks is not there. */
export function checkSought(content: Content, cast: Cast): number | undefined {
  const isInVain = (effect: SpellEffect): boolean =>
    hasTarget(effect, [SCRIPT_UNIT, SCRIPT_OBJECT, SCRIPT_PLACE]) && !soughtBy(content, cast, effect);
  return cast.spell.effects.some(isInVain) ? CastFailure.BAD_TARGETS : undefined;
}

function isMeant({ type, id }: ScriptTarget, entity: Entity): boolean {
  const isCreature = entity.type === ObjectType.CREATURE && isUnit(entity);
  const isObject = entity.type === ObjectType.GAME_OBJECT;
  switch (type) {
    case ScriptTargetType.OBJECT:
      return isObject && entity.entry === id;
    case ScriptTargetType.CREATURE:
      return isCreature && entity.entry === id && isAlive(entity);
    case ScriptTargetType.CORPSE:
      return isCreature && entity.entry === id && !isAlive(entity);
    case ScriptTargetType.CREATURE_SPAWN:
      return isCreature && spawnIdOf(entity) === id;
    case ScriptTargetType.OBJECT_SPAWN:
      return isObject && spawnIdOf(entity) === id;
    default:
      return false;
  }
}
