/** A spell from its request to its going off. */
import {
  AuraInterrupt,
  CastInterrupt,
  SpellAttribute,
  SpellAttributeEx,
  SpellAttributeEx2,
} from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { isPlace } from "../../../data/content/spawns.ts";
import { distance } from "../../../lib/geometry.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { UnitField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import {
  CastStatus,
  type CastTargets,
  SMSG_CAST_RESULT,
  SpellMiss,
  TargetFlag,
} from "../../protocol/messages/spells.ts";
import { interruptAuras, useCharge } from "../auras/auras.ts";
import { resetSwingTimers, startAttack, stopAttack } from "../combat/auto_attack.ts";
import { comboPointsOn, setComboPoints } from "../combat/combo.ts";
import { areAtPeace } from "../combat/pvp.ts";
import { canAttack } from "../combat/targets.ts";
import { durationOf } from "./amounts.ts";
import { mayGoOff, resumeChain, withinChain } from "./chains.ts";
import { endChannel, startChannel } from "./channels.ts";
import { aim, checkFinish, checkStart } from "./checks.ts";
import { clearGlobalCooldown, startCooldown, startGlobalCooldown, waitsForItsEnd } from "./cooldowns.ts";
import { castTimeOf, payFor } from "./costs.ts";
import { land, type Landing, planLandings } from "./landing.ts";
import { drawnAside } from "./magnets.ts";
import { chargedModifiersOf } from "./modifiers.ts";
import { refuseCast, showFailure, showSpell, showStart } from "./notices.ts";
import { scriptOf } from "./scripts.ts";
import {
  type Cast,
  castAttempted,
  casting,
  castIntoTrade,
  type CastItem,
  isCasting,
  queuedSwing,
} from "./state.ts";
import { withDestination } from "./targeting.ts";
import { aimsAtEnemy, isChannelled, isFinishingMove, isHarmful } from "./traits.ts";

export { refuseCast, showSpell } from "./notices.ts";
export { queuedSwing } from "./state.ts";

const MIN_FLIGHT_YARDS = 5;

/** What a client sent, as a cast. A player hears of the outcome either way. */
export function castAsAsked(
  world: World,
  player: Player,
  spell: Spell,
  targets: CastTargets,
  item?: CastItem,
): void {
  const cast = castFrom(world, player, spell, targets, item);
  if (cast) beginCast(world, cast);
}

/** Undefined, with a refusal sent, where the targets are none that the player can name. */
export function castFrom(
  world: World,
  player: Player,
  spell: Spell,
  targets: CastTargets,
  item?: CastItem,
): Cast | undefined {
  if (targets.flags & TargetFlag.TRADE_ITEM) {
    return void world.emit(castIntoTrade, { spell, caster: player, target: player, item });
  }
  const { unit, destination } = targets,
    object = targets.gameObject ?? targets.corpse,
    named = unit ?? (aimsAtEnemy(spell) ? player.fields.guid(UnitField.TARGET) : NO_GUID);
  const target = aim(world, player, spell, world.findUnitInSight(player, named));
  const objectTarget = object === undefined ? undefined : world.findInSight(player, object);
  if (target && (object === undefined || objectTarget) && (!destination || isPlace(destination))) {
    return { spell, caster: player, target, objectTarget, itemTarget: targets.item, destination, item };
  }
  refuseCast(
    world,
    player,
    spell.id,
    !target && unit === undefined ? CastFailure.BAD_IMPLICIT_TARGETS : CastFailure.BAD_TARGETS,
  );
}

/** Returns a `CastFailure` where the cast could not begin, or failed at once. */
export function beginCast(world: World, cast: Cast): number | undefined {
  const { spell, caster } = cast;
  if (cast.isTriggered) return finishCast(world, cast);
  const failure = checkStart(world, cast);
  if (failure !== undefined) {
    refuseCast(world, caster, spell.id, failure);
    return failure;
  }
  endChannel(world, caster);
  const fullMs = castTimeOf(world, cast);
  startGlobalCooldown(world, cast);
  showStart(world, cast, fullMs);
  if (spell.attributes & SpellAttribute.ON_NEXT_SWING) {
    queuedSwing.set(caster, cast);
    if (cast.target !== caster) startAttack(world, caster, cast.target);
  } else if (fullMs === 0) return finishCast(world, cast);
  else {casting.set(caster, {
      cast,
      isChannel: false,
      fullMs,
      endsAt: world.now + fullMs,
      pushbacks: 0,
      timer: finishAfter(world, cast, fullMs),
    });}
}

/** Casts a spell by its id, at once and at no cost. One that is aimed at a friend falls back on the caster. */
export function triggerSpell(world: World, id: number, by: Omit<Cast, "spell">): void {
  const spell = world.content.spells.get(id);
  if (!spell) return world.countUnsupported(`spell ${id}, which is missing`);
  const target = aim(world, by.caster, spell, by.target) ?? by.target;
  if (target !== by.caster || !aimsAtEnemy(spell)) {
    beginCast(world, { ...by, spell, target, isTriggered: true });
  }
}

export function interruptCast(world: World, caster: Unit): void {
  const current = casting.find(caster);
  if (!current || current.isChannel) return endChannel(world, caster);
  current.timer.cancel();
  casting.set(caster, undefined);
  clearGlobalCooldown(caster);
  showFailure(world, current.cast, CastFailure.INTERRUPTED);
}

export function dropQueuedSwing(world: World, caster: Unit): void {
  const queued = queuedSwing.find(caster);
  queuedSwing.set(caster, undefined);
  if (queued) showFailure(world, queued, CastFailure.INTERRUPTED);
}

export function finishAfter(world: World, cast: Cast, ms: number): Timer {
  return world.after(ms, cast.caster, () => {
    casting.set(cast.caster, undefined);
    finishCast(world, cast);
  });
}

export function finishCast(world: World, cast: Cast): number | undefined {
  const { spell, item } = cast;
  if (!mayGoOff(world)) {
    world.countUnsupported(`spell ${spell.id}, which triggers without end`);
    return CastFailure.ERROR;
  }
  const failure = checkFinish(world, cast) ?? checkLuck(world, cast) ??
    (item && !item.use() ? CastFailure.ITEM_GONE : undefined);
  if (failure !== undefined) {
    if (!cast.isTriggered) showFailure(world, cast, failure);
    return failure;
  }
  withinChain(world, () => goOff(world, withDestination(world, drawnAside(world, cast))));
}

function checkLuck(world: World, cast: Cast): number | undefined {
  const { caster: player, isTriggered } = cast;
  return isPlayer(player) && !isTriggered ? world.emit(castAttempted, { cast, player }).failure : undefined;
}

function goOff(world: World, cast: Cast): void {
  const { spell, caster, target, isTriggered } = cast;
  const landings = planLandings(world, cast),
    isMissed = landings.some(({ unit, miss }) => unit === target && miss !== SpellMiss.NONE);
  const comboPoints = isFinishingMove(spell) ? comboPointsOn(caster, target) : 0;
  const usedModifiers = isTriggered ? [] : chargedModifiersOf(world, caster, spell);
  payFor(world, cast, isMissed);
  if (comboPoints > 0 && !isMissed) setComboPoints(caster, target, 0);
  if (!isTriggered) begun(world, cast);
  showSpell(world, cast, landings);

  const channelMs = isChannelled(spell) && !isMissed ? durationOf(world, spell, caster) : 0;
  if (channelMs > 0 && !isCasting(caster)) startChannel(world, cast, channelMs);
  for (const landing of landings) {
    const flightMs = spell.speed > 0 && landing.unit !== caster
      ? 1000 * Math.max(MIN_FLIGHT_YARDS, distance(caster, landing.unit)) / spell.speed
      : 0;
    if (flightMs > 0) {
      world.after(
        flightMs,
        landing.unit,
        resumeChain(world, () => landAfterFlight(world, cast, landing, comboPoints)),
      );
    } else land(world, cast, landing, comboPoints);
  }
  for (const aura of usedModifiers) useCharge(world, aura);

  if (!isTriggered && !(spell.attributesEx & SpellAttributeEx.KEEPS_STEALTH)) {
    interruptAuras(
      world,
      caster,
      AuraInterrupt.CASTING | (isHarmful(spell) ? AuraInterrupt.ATTACKING : 0),
      spell,
    );
  }
  scriptOf(world, spell).onCast?.(cast);
}

/** Players may have made peace meanwhile, as at the end of a duel. */
function landAfterFlight(world: World, cast: Cast, landing: Landing, comboPoints: number): void {
  if (aimsAtEnemy(cast.spell) && areAtPeace(world, cast.caster, landing.unit)) return;
  land(world, cast, landing, comboPoints);
}

/** What follows from a cast that the caster chose. */
function begun(world: World, cast: Cast): void {
  const { spell, caster, target } = cast;
  if (!waitsForItsEnd(spell)) startCooldown(world, cast);
  const resetsSwing = spell.interruptFlags & CastInterrupt.RESETS_SWING &&
    !(spell.attributesEx2 & SpellAttributeEx2.KEEPS_SWING_TIMERS);
  if (resetsSwing) resetSwingTimers(world, caster);
  if (!isPlayer(caster)) return;
  world.send(caster, SMSG_CAST_RESULT, { spell: spell.id, status: CastStatus.SUCCESS });
  if (spell.attributes & SpellAttribute.STOPS_AUTO_ATTACK) stopAttack(world, caster);
  else if (spell.attributesEx & SpellAttributeEx.STARTS_AUTO_ATTACK && canAttack(world, caster, target)) {
    startAttack(world, caster, target);
  }
}
