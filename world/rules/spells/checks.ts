/** Why a spell cannot be cast. Each check gives a `CastFailure`, or undefined. */
import {
  AuraInterrupt,
  AuraType,
  CastInterrupt,
  MELEE_SPELL_RANGE,
  Modifier,
  Prevention,
  SpellAttribute,
  SpellAttributeEx,
  SpellAttributeEx2,
  SpellEffectType,
  SpellTarget,
} from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { ItemClass } from "../../../data/content/items.ts";
import { distance } from "../../../lib/geometry.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { TargetFlag } from "../../protocol/messages/spells.ts";
import { isOutranked } from "../auras/stacking.ts";
import { hasAura } from "../auras/state.ts";
import { creatureTypeOf } from "../combat/bonuses.ts";
import { comboPointsOn } from "../combat/combo.ts";
import { hasAuraState } from "../combat/openings.ts";
import {
  canAssist,
  canAttack,
  combinedReach,
  isFacing,
  isInLineOfSight,
  isInMeleeReach,
} from "../combat/targets.ts";
import { isInCombat } from "../combat/threat.ts";
import { usableGear } from "../gear.ts";
import { isMoving } from "../motion/splines.ts";
import { closestMinionOf, isOfPlayers, masterOf, partyOf, raidOf } from "../ownership.ts";
import { isStanding } from "../posture.ts";
import { formOf } from "../stats/base.ts";
import { weaponsOf } from "../stats/weapons.ts";
import { isCoolingDown } from "./cooldowns.ts";
import { castTimeOf, checkMeans } from "./costs.ts";
import { modified } from "./modifiers.ts";
import { checkSought, isNamedBy, mayTargetDead, namedTargets } from "./script_targets.ts";
import { scriptOf } from "./scripts.ts";
import { type Cast, casting } from "./state.ts";
import {
  aimsAtEnemy,
  appliesAura,
  handOf,
  hasTarget,
  isChannelled,
  isFinishingMove,
  isFromBehind,
  isHarmful,
  needsFacing,
  reachesTheDead,
  suits,
} from "./traits.ts";

/** At the end of a cast the target may have drifted this much further: a share of the range, up to a limit. */
const RANGE_LEEWAY_SHARE = 0.1;
const MAX_RANGE_LEEWAY = 3;
/** A form with this flag, as a warrior's stance, leaves its bearer able to cast what it otherwise can. */
const MERE_STANCE = 0x1;
const T = SpellTarget;
const AT_FRIEND: readonly number[] = [
  T.FRIEND,
  T.PARTY_MEMBER,
  T.FRIEND_AND_PARTY,
  T.HEALING_CHAIN,
  T.RAID_MEMBER,
  T.RAID_CLASS,
];

/** Whom the spell is aimed at, given whom the caster chose. A friendly spell falls back on the caster. */
export function aim(world: World, caster: Unit, spell: Spell, chosen: Unit | undefined): Unit | undefined {
  const aimsAt = (targets: readonly number[]): boolean =>
    spell.effects.some((effect) => hasTarget(effect, targets));
  if (aimsAtEnemy(spell) || (chosen && isNamedBy(namedTargets(world.content, spell), chosen))) return chosen;
  if (isForMinion(spell) && spell.maxRange > 0) return closestMinionOf(caster) ?? caster;
  if (
    aimsAt([T.ANY_UNIT, T.UNIT_AS_DESTINATION]) || reachesTheDead(spell)
  ) return chosen ?? caster;
  return aimsAt(AT_FRIEND) && chosen && canAssist(world, caster, chosen) ? chosen : caster;
}

export function checkStart(world: World, cast: Cast): number | undefined {
  const { spell, caster, target } = cast;
  if (cast.isTriggered) return checkFinish(world, cast);
  if (casting.find(caster)?.isChannel === false) return CastFailure.SPELL_IN_PROGRESS;
  if (isCoolingDown(world, cast)) return cast.item ? CastFailure.ITEM_NOT_READY : CastFailure.NOT_READY;
  if (
    isPlayer(caster) && !isStanding(caster) && !(spell.attributes & SpellAttribute.CASTABLE_WHILE_SITTING)
  ) return CastFailure.NOT_STANDING;
  if (isPlayer(caster) && isMoving(caster) && needsStillness(world, cast)) return CastFailure.MOVING;
  const isQueued = (spell.attributes & SpellAttribute.ON_NEXT_SWING) !== 0;
  const isBounced = !isHarmful(spell) && spell.effects.every(appliesAura) &&
    isOutranked(world.content, target, spell, caster);
  return checkCaster(world, cast) ?? checkTarget(world, cast) ??
    (isQueued ? undefined : checkReach(world, cast, 0)) ??
    (isBounced ? CastFailure.AURA_BOUNCED : checkNeeds(world, cast));
}

export function checkFinish(world: World, cast: Cast): number | undefined {
  if (cast.isTriggered) return cast.target.isGone ? CastFailure.BAD_TARGETS : checkNeeds(world, cast);
  const leeway = Math.min(MAX_RANGE_LEEWAY, RANGE_LEEWAY_SHARE * cast.spell.maxRange);
  return checkCaster(world, cast) ?? checkTarget(world, cast) ?? checkReach(world, cast, leeway) ??
    checkNeeds(world, cast);
}

/** A spell that brings a dead pet back needs none to be there. */
function isForMinion({ effects }: Spell): boolean {
  return effects.some(({ targetA }) => targetA === T.MINION) &&
    effects.every(({ type }) => type !== SpellEffectType.SUMMON_DEAD_PET);
}

function checkNeeds(world: World, cast: Cast): number | undefined {
  if (isForMinion(cast.spell) && !closestMinionOf(cast.caster)) return CastFailure.NO_PET;
  return checkSought(world.content, cast) ?? scriptOf(world, cast.spell).check?.(cast) ??
    checkMeans(world, cast);
}

export function needsStillness(world: World, cast: Cast): boolean {
  const { spell } = cast;
  return (castTimeOf(world, cast) > 0 && (spell.interruptFlags & CastInterrupt.MOVEMENT) !== 0) ||
    (isChannelled(spell) && (spell.channelInterruptFlags & AuraInterrupt.MOVEMENT) !== 0) ||
    (spell.auraInterruptFlags & AuraInterrupt.STANDING_UP) !== 0;
}

export function checkControl(caster: Unit, spell: Spell): number | undefined {
  const has = (flag: number): boolean => caster.fields.hasFlag(UnitField.FLAGS, flag);
  // A spell that frees its caster can be cast in spite of what it frees it from.
  if (spell.attributesEx & SpellAttributeEx.IMMUNITY_PURGES) return undefined;
  if (has(UnitFlag.STUNNED)) return CastFailure.STUNNED;
  if (hasAura(caster, AuraType.MOD_FEAR)) return CastFailure.FLEEING;
  if (has(UnitFlag.CONFUSED)) return CastFailure.CONFUSED;
  if (has(UnitFlag.SILENCED) && spell.preventionType === Prevention.SILENCE) return CastFailure.SILENCED;
  if (has(UnitFlag.PACIFIED) && spell.preventionType === Prevention.PACIFY) return CastFailure.PACIFIED;
}

function checkCaster(world: World, { spell, caster, target }: Cast): number | undefined {
  const { attributes } = spell;
  if (!isAlive(caster) && !(attributes & SpellAttribute.CASTABLE_WHILE_DEAD)) return CastFailure.CASTER_DEAD;
  if (attributes & SpellAttribute.NOT_IN_COMBAT && isInCombat(caster)) return CastFailure.AFFECTING_COMBAT;
  if (!isPlayer(caster)) return checkControl(caster, spell);
  if (hasAura(caster, AuraType.MOUNTED) && !(attributes & SpellAttribute.CASTABLE_WHILE_MOUNTED)) {
    return CastFailure.NOT_MOUNTED;
  }
  if (attributes & SpellAttribute.ONLY_STEALTHED && !hasAura(caster, AuraType.MOD_STEALTH)) {
    return CastFailure.ONLY_STEALTHED;
  }
  if (spell.casterAuraState && !hasAuraState(caster, spell.casterAuraState)) {
    return CastFailure.CASTER_AURASTATE;
  }
  if (isFinishingMove(spell) && comboPointsOn(caster, target) === 0) return CastFailure.NO_COMBO_POINTS;
  return checkControl(caster, spell) ?? checkForm(world, caster, spell) ?? checkGear(caster, spell);
}

function checkForm(world: World, caster: Player, spell: Spell): number | undefined {
  const form = formOf(caster), bit = form > 0 ? 1 << form - 1 : 0;
  if (bit & spell.stancesNot) return CastFailure.NOT_SHAPESHIFT;
  if (bit & spell.stances) return undefined;
  const isShifted = form > 0 &&
    !((world.content.shapeshiftForms.get(form)?.flags ?? MERE_STANCE) & MERE_STANCE);
  if (isShifted && spell.attributes & SpellAttribute.NOT_SHAPESHIFTED) return CastFailure.NOT_SHAPESHIFT;
  if (spell.stances !== 0 && (isShifted || !(spell.attributesEx2 & SpellAttributeEx2.CASTABLE_UNSHIFTED))) {
    return CastFailure.ONLY_SHAPESHIFT;
  }
}

function checkGear(caster: Player, spell: Spell): number | undefined {
  // For a spell that is cast on an item, these columns describe that item.
  if (spell.equippedItemClass < 0 || spell.targets & TargetFlag.ITEM) return undefined;
  const hand = spell.equippedItemClass === ItemClass.WEAPON ? handOf(spell) : undefined;
  const candidates = hand === undefined ? usableGear(caster) : [weaponsOf.of(caster)[hand]?.item];
  return candidates.some((item) => suits(spell, item)) ? undefined : CastFailure.EQUIPPED_ITEM_CLASS;
}

function checkTarget(world: World, { spell, caster, target }: Cast): number | undefined {
  const isAttack = aimsAtEnemy(spell);
  if (target === caster) return isAttack ? CastFailure.BAD_TARGETS : undefined;
  if (target.isGone) return CastFailure.BAD_TARGETS;
  if (!isAlive(target) && !mayTargetDead(world.content, spell)) {
    return CastFailure.TARGETS_DEAD;
  }
  if (isAttack && !canAttack(world, caster, target)) {
    return canAssist(world, caster, target) ? CastFailure.TARGET_FRIENDLY : CastFailure.BAD_TARGETS;
  }
  const isOutside = (aimed: number, company: (unit: Unit) => Unit[]): boolean =>
    spell.effects.some((effect) => hasTarget(effect, [aimed])) && !company(caster).includes(masterOf(target));
  if (
    isOfPlayers(caster) &&
    (isOutside(SpellTarget.PARTY_MEMBER, partyOf) || isOutside(SpellTarget.RAID_MEMBER, raidOf))
  ) {
    return CastFailure.BAD_TARGETS;
  }
  if (spell.targetCreatureTypes && !(spell.targetCreatureTypes & 1 << creatureTypeOf(world, target) - 1)) {
    return CastFailure.BAD_TARGETS;
  }
  if (spell.targetAuraState && !hasAuraState(target, spell.targetAuraState)) {
    return CastFailure.TARGET_AURASTATE;
  }
  if (spell.attributesEx & SpellAttributeEx.ONLY_PEACEFUL_TARGETS && isInCombat(target)) {
    return CastFailure.TARGET_AFFECTING_COMBAT;
  }
}

function checkReach(
  world: World,
  { spell, caster, target, destination, objectTarget }: Cast,
  leeway: number,
): number | undefined {
  const place = target === caster ? destination ?? objectTarget : target;
  if (!place) return undefined;
  const gap = distance(caster, place) -
    (place === target ? combinedReach(caster, target) : caster.fields.float(UnitField.COMBAT_REACH));
  const isMelee = spell.maxRange === MELEE_SPELL_RANGE && place === target;
  if (
    isMelee
      ? !isInMeleeReach(caster, target)
      : gap > modified(world, caster, spell, Modifier.RANGE, spell.maxRange) + leeway
  ) return CastFailure.OUT_OF_RANGE;
  if (spell.minRange > 0 && gap < spell.minRange) return CastFailure.TOO_CLOSE;
  if (
    !(spell.attributesEx2 & SpellAttributeEx2.IGNORES_LINE_OF_SIGHT) && place !== objectTarget &&
    !isInLineOfSight(caster, place)
  ) return CastFailure.LINE_OF_SIGHT;
  if (place !== target) return undefined;
  if (isFromBehind(spell) && isFacing(target, caster)) return CastFailure.NOT_BEHIND;
  if (isPlayer(caster) && needsFacing(world.content, spell) && !isFacing(caster, target)) {
    return CastFailure.UNIT_NOT_INFRONT;
  }
}
