/** Why a spell cannot be cast. Each check gives a `CastFailure`, or undefined. */
import {
  AuraInterrupt,
  CastInterrupt,
  MELEE_SPELL_RANGE,
  SpellAttribute,
  SpellTarget,
} from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { distance } from "../../../lib/geometry.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import {
  canAssist,
  canAttack,
  combinedReach,
  isFacing,
  isInLineOfSight,
  isInMeleeReach,
} from "../combat/targets.ts";
import { isInCombat } from "../combat/threat.ts";
import { isMoving } from "../motion/splines.ts";
import { isStanding } from "../posture.ts";
import { powerOf } from "../vitals.ts";
import { isCoolingDown } from "./cooldowns.ts";
import { type Cast, isCasting } from "./state.ts";

/** At the end of a cast the target may have drifted this much further: a share of the range, up to a limit. */
const RANGE_LEEWAY_SHARE = 0.1;
const MAX_RANGE_LEEWAY = 3;

export function aimsAtEnemy(spell: Spell): boolean {
  return spell.effects.some(({ targetA }) => targetA === SpellTarget.ENEMY);
}

/** Whom the spell is aimed at, given whom the caster chose. A friendly spell falls back on the caster. */
export function aim(world: World, caster: Unit, spell: Spell, chosen: Unit | undefined): Unit | undefined {
  const aims = spell.effects.map(({ targetA }) => targetA);
  if (aimsAtEnemy(spell)) return chosen;
  if (aims.includes(SpellTarget.ANY_UNIT)) return chosen ?? caster;
  return aims.includes(SpellTarget.FRIEND) && chosen && canAssist(world, caster, chosen) ? chosen : caster;
}

export function checkStart(world: World, cast: Cast): number | undefined {
  const { spell, caster } = cast;
  if (isCasting(caster)) return CastFailure.SPELL_IN_PROGRESS;
  if (isCoolingDown(world, cast)) return cast.item ? CastFailure.ITEM_NOT_READY : CastFailure.NOT_READY;
  if (!isStanding(caster) && !(spell.attributes & SpellAttribute.CASTABLE_WHILE_SITTING)) {
    return CastFailure.NOT_STANDING;
  }
  if (isMoving(caster) && needsStillness(spell)) return CastFailure.MOVING;
  return checkCaster(cast) ?? checkTarget(world, cast, 0) ?? checkCost(cast);
}

export function checkFinish(world: World, cast: Cast): number | undefined {
  const leeway = Math.min(MAX_RANGE_LEEWAY, RANGE_LEEWAY_SHARE * cast.spell.maxRange);
  return checkCaster(cast) ?? checkTarget(world, cast, leeway) ?? checkCost(cast);
}

export function needsStillness(spell: Spell): boolean {
  return (spell.castTimeMs > 0 && (spell.interruptFlags & CastInterrupt.MOVEMENT) !== 0) ||
    (spell.auraInterruptFlags & AuraInterrupt.STANDING_UP) !== 0;
}

function checkCaster({ spell, caster }: Cast): number | undefined {
  if (!isAlive(caster) && !(spell.attributes & SpellAttribute.CASTABLE_WHILE_DEAD)) {
    return CastFailure.CASTER_DEAD;
  }
  if (caster.fields.hasFlag(UnitField.FLAGS, UnitFlag.STUNNED)) return CastFailure.STUNNED;
  if (spell.attributes & SpellAttribute.NOT_IN_COMBAT && isInCombat(caster)) {
    return CastFailure.AFFECTING_COMBAT;
  }
}

function checkTarget(world: World, { spell, caster, target }: Cast, leeway: number): number | undefined {
  const isAttack = aimsAtEnemy(spell);
  if (target === caster) return isAttack ? CastFailure.BAD_TARGETS : undefined;
  if (target.isGone) return CastFailure.BAD_TARGETS;
  if (!isAlive(target)) return CastFailure.TARGETS_DEAD;
  if (isAttack && !canAttack(world, caster, target)) {
    return canAssist(world, caster, target) ? CastFailure.TARGET_FRIENDLY : CastFailure.BAD_TARGETS;
  }
  const gap = distance(caster, target) - combinedReach(caster, target);
  const isInRange = spell.maxRange === MELEE_SPELL_RANGE
    ? isInMeleeReach(caster, target)
    : gap <= spell.maxRange + leeway;
  if (!isInRange) return CastFailure.OUT_OF_RANGE;
  if (spell.minRange > 0 && gap < spell.minRange) return CastFailure.TOO_CLOSE;
  if (!isInLineOfSight(caster, target)) return CastFailure.LINE_OF_SIGHT;
  if (isAttack && isPlayer(caster) && !isFacing(caster, target)) return CastFailure.UNIT_NOT_INFRONT;
}

function checkCost({ spell, caster, item }: Cast): number | undefined {
  if (!item && powerOf(caster, spell.powerType) < spell.powerCost) return CastFailure.NO_POWER;
}
