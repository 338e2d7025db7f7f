/** What delays or ends a cast, and what else casts wait for. */
import {
  AuraInterrupt,
  AuraType,
  CastInterrupt,
  Modifier,
  SpellEffectType,
} from "../../../data/client/spell_codes.ts";
import { isPlayer, isUnit } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_COOLDOWN_EVENT, SMSG_SPELL_DELAYED } from "../../protocol/messages/spells.ts";
import { auraEnded } from "../auras/auras.ts";
import { addSummedKinds } from "../auras/kinds.ts";
import { type Aura, auraTotal } from "../auras/state.ts";
import { attackStopped, mainHandSwinging } from "../combat/auto_attack.ts";
import { damageTaken, unitDied } from "../combat/damage.ts";
import { playerMoved } from "../motion/orders.ts";
import { dropQueuedSwing, finishAfter, finishCast, interruptCast } from "./cast.ts";
import { endChannel, shortenChannel } from "./channels.ts";
import { needsStillness } from "./checks.ts";
import { startCooldown, waitsForItsEnd } from "./cooldowns.ts";
import { modified } from "./modifiers.ts";
import { OUTCOME_AURAS } from "./outcomes.ts";
import { type Casting, casting, queuedSwing } from "./state.ts";

/** Each hit delays a cast by less than the last. */
const PUSHBACKS_MS = [1000, 800, 600, 400, 200];

export function casts(world: World): void {
  addSummedKinds(world, [...OUTCOME_AURAS, AuraType.RESIST_PUSHBACK, AuraType.SPELL_MAGNET]);
  world.on(unitDied, ({ victim }) => {
    dropQueuedSwing(world, victim);
    interruptCast(world, victim);
  });
  world.on(attackStopped, (attacker) => dropQueuedSwing(world, attacker));
  world.on(entityLeaving, (entity) => isUnit(entity) && endChannel(world, entity));
  world.on(playerMoved, (player) => {
    const current = casting.find(player);
    if (current && needsStillness(world, current.cast)) interruptCast(world, player);
  });
  world.on(damageTaken, ({ victim, attacker, isPeriodic }) => {
    const current = casting.find(victim);
    if (current && isPlayer(victim) && attacker !== victim && !isPeriodic) disturb(world, current);
  });
  world.on(auraEnded, (aura) => {
    const { spell, caster, bearer } = aura;
    if (upholdsChannel(aura)) endChannel(world, caster);
    if (!waitsForItsEnd(spell) || caster !== bearer) return;
    startCooldown(world, { spell, caster, target: caster });
    if (isPlayer(caster)) world.send(caster, SMSG_COOLDOWN_EVENT, { spell: spell.id, guid: caster.guid });
  });
  world.on(mainHandSwinging, (swing) => {
    const queued = queuedSwing.find(swing.attacker);
    queuedSwing.set(swing.attacker, undefined);
    if (queued) swing.isReplaced = finishCast(world, { ...queued, target: swing.victim }) === undefined;
  });
}

/** A channel ends with its aura on its caster or its target, but goes on whoever comes and goes in its area. */
function upholdsChannel({ spell, caster, bearer, effects }: Aura): boolean {
  const channel = casting.find(caster)?.cast;
  return channel?.spell === spell && (bearer === caster || bearer === channel.target) &&
    effects.every(({ effect }) => effect.type !== SpellEffectType.PERSISTENT_AREA_AURA);
}

function disturb(world: World, current: Casting): void {
  const { cast, isChannel } = current, { spell, caster } = cast;
  const [isEnded, isDelayed] = isChannel
    ? [
      spell.channelInterruptFlags & AuraInterrupt.DAMAGE,
      spell.channelInterruptFlags & AuraInterrupt.PUSHBACK,
    ]
    : [spell.interruptFlags & CastInterrupt.DAMAGE, spell.interruptFlags & CastInterrupt.PUSHBACK];
  if (isEnded) return interruptCast(world, caster);
  const steadiness = modified(world, caster, spell, Modifier.STEADINESS, 100) - 100 +
    auraTotal(caster, AuraType.RESIST_PUSHBACK);
  if (!isDelayed || world.random.chance(steadiness)) return;
  const pushbackMs = PUSHBACKS_MS[Math.min(current.pushbacks++, PUSHBACKS_MS.length - 1)];
  if (isChannel) return shortenChannel(world, current, pushbackMs);
  const delayMs = Math.min(pushbackMs, world.now + current.fullMs - current.endsAt);
  current.timer.cancel();
  current.endsAt += delayMs;
  current.timer = finishAfter(world, cast, current.endsAt - world.now);
  world.broadcast(caster, SMSG_SPELL_DELAYED, { caster: caster.guid, delayMs });
}
