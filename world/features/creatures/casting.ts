/** The one way in which scripts cast. */
import { MELEE_SPELL_RANGE, Power } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { distance } from "../../../lib/geometry.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { aurasOn } from "../../rules/auras/state.ts";
import { combinedReach, isInLineOfSight, isInMeleeReach } from "../../rules/combat/targets.ts";
import { feuds } from "../../rules/combat/threat.ts";
import { canAct } from "../../rules/control/state.ts";
import { halt } from "../../rules/motion/splines.ts";
import { beginCast } from "../../rules/spells/cast.ts";
import { aim } from "../../rules/spells/checks.ts";
import { isCasting } from "../../rules/spells/state.ts";
import { powerOf } from "../../rules/vitals.ts";
import { creatureCast } from "./events.ts";
import { opponentOf } from "./nearby.ts";
import { conductOf, creatureState, isCreature } from "./state.ts";

export { bearsSpell } from "../../rules/auras/state.ts";

export interface CastOrder {
  readonly spell: Spell;
  /** By default its opponent, or itself. */
  readonly target?: Unit;
  /** It takes no time and costs nothing. */
  readonly isTriggered?: boolean;
  /** By effect index, in place of the spell's own. */
  readonly amounts?: readonly number[];
}

/** False where the cast could not begin. */
export function castSpell(
  world: World,
  caster: Unit,
  { spell, target: chosen, isTriggered, amounts }: CastOrder,
): boolean {
  const target = aim(world, caster, spell, chosen ?? opponentOf(caster));
  if (!target) return false;
  const isOwnDeed = !isTriggered && isCreature(caster);
  if (isOwnDeed && !(isFree(caster) && isInSpellRange(caster, target, spell))) return false;
  if (beginCast(world, { spell, caster, target, isTriggered, amounts }) !== undefined) return false;
  if (isOwnDeed && isCasting(caster)) halt(world, caster);
  if (isCreature(caster)) world.emit(creatureCast, { creature: caster, spell, target });
  return true;
}

/** Whether it can turn to something new in a fight. */
export function isFree(unit: Unit): boolean {
  const { fleesUntil, errand, mode } = creatureState.of(unit);
  return canAct(unit) && !isCasting(unit) && fleesUntil === 0 && !(errand && mode === "fighting");
}

/** A spell with no range of its own reaches as far as its area. */
export function isInSpellRange(caster: Unit, target: Unit, spell: Spell): boolean {
  if (caster === target) return true;
  if (spell.maxRange === MELEE_SPELL_RANGE) return isInMeleeReach(caster, target);
  const gap = distance(caster, target) - combinedReach(caster, target);
  const reach = spell.maxRange || Math.max(0, ...spell.effects.map(({ radius }) => radius)) || Infinity;
  return gap <= reach && (spell.minRange === 0 || gap >= spell.minRange) && isInLineOfSight(caster, target);
}

export function canPayFor(caster: Unit, spell: Spell): boolean {
  return spell.powerType !== Power.MANA || powerOf(caster, Power.MANA) >= spell.powerCost;
}

/** It is in a fight, and bears something of an enemy's that can be dispelled. */
export function needsDispel(unit: Unit): boolean {
  return aurasOn.of(unit).some(({ spell, caster }) =>
    spell.dispel !== 0 && feuds.of(unit).threat.has(caster)
  );
}

/** Those of its spell list, or else of its template. */
export function ownSpellsOf(world: World, creature: Unit): Spell[] {
  const { spellLists, templateSpells, spells } = world.content;
  const listed = spellLists.get(conductOf(creature).spellList)?.spells.map(({ spell }) => spell);
  const ids = listed ?? templateSpells.get(creature.entry) ?? [];
  for (const id of ids) if (!spells.has(id)) world.countUnsupported(`spell ${id}, which is missing`);
  return ids.flatMap((id) => spells.get(id) ?? []);
}
