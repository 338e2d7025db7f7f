/** Swinging at a victim again and again, for players and creatures alike. */
import { swing } from "./swing.ts";
import { AuraInterrupt, AuraType, ProcOutcome } from "../../../data/client/spell_codes.ts";
import { TAU } from "../../../lib/math.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { StandState, UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import type { ServerMessage } from "../../protocol/message.ts";
import {
  SMSG_ATTACKSTART,
  SMSG_ATTACKSTOP,
  SMSG_ATTACKSWING_BADFACING,
  SMSG_ATTACKSWING_NOTINRANGE,
} from "../../protocol/messages/combat.ts";
import { interruptAuras } from "../auras/auras.ts";
import { addSummedKinds } from "../auras/kinds.ts";
import { hasAura } from "../auras/state.ts";
import { canAct } from "../control/state.ts";
import { setPosture } from "../posture.ts";
import { isCasting } from "../spells/state.ts";
import { Hand } from "../spells/traits.ts";
import { meleeStyleOf } from "../stats/base.ts";
import { weaponsOf } from "../stats/weapons.ts";
import { BONUS_AURAS } from "./bonuses.ts";
import { COMBATANT_AURAS } from "./combatants.ts";
import { struck, unitDied } from "./damage.ts";
import { MITIGATION_AURAS } from "./mitigation.ts";
import { canAttack, isFacing, isInMeleeReach } from "./targets.ts";

type Hindrance = ServerMessage<Record<never, never>>;

interface AutoAttack {
  victim?: Unit;
  /** For the main hand and the off hand. */
  readonly readyAt: [number, number];
  extraSwings: number;
  timer?: Timer;
  /** A player is told of each one once. */
  hindrance?: Hindrance;
}

const RETRY_MS = 100;
/** Two hands never swing at the same moment. */
const BETWEEN_HANDS_MS = 200;
const SWING_ARC = TAU / 3;
const MAX_EXTRA_SWINGS = 4;
/** A parry brings the next swing forward by two fifths of a swing, but no nearer than one fifth. */
const PARRY_HASTE = 0.4;
const PARRY_HASTE_FLOOR = 0.2;

/** The main hand is about to swing. A listener may strike in its stead. */
export const mainHandSwinging = new GameEvent<
  { readonly attacker: Unit; readonly victim: Unit; isReplaced: boolean }
>();

export const attackStopped = new GameEvent<Unit>();

const autoAttack = new Component<AutoAttack>(() => ({ readyAt: [0, 0], extraSwings: 0 }));

export function victimOf(unit: Unit): Unit | undefined {
  return autoAttack.find(unit)?.victim;
}

export function startAttack(world: World, attacker: Unit, victim: Unit): void {
  const state = autoAttack.of(attacker);
  state.hindrance = undefined;
  if (state.victim === victim) return;
  state.victim = victim;
  attacker.fields.setGuid(UnitField.TARGET, victim.guid);
  world.broadcast(attacker, SMSG_ATTACKSTART, { attacker: attacker.guid, victim: victim.guid });
  schedule(world, attacker);
}

export function stopAttack(world: World, attacker: Unit): void {
  const state = autoAttack.find(attacker);
  if (!state?.victim) return;
  world.broadcast(attacker, SMSG_ATTACKSTOP, {
    attacker: attacker.guid,
    victim: state.victim.guid,
    isAttackerDead: !isAlive(attacker),
  });
  if (!isPlayer(attacker)) attacker.fields.setGuid(UnitField.TARGET, NO_GUID);
  state.victim = undefined;
  state.timer?.cancel();
  world.emit(attackStopped, attacker);
}

export function addExtraSwings(world: World, attacker: Unit, count: number): void {
  const state = autoAttack.of(attacker);
  state.extraSwings = Math.min(MAX_EXTRA_SWINGS, state.extraSwings + count);
  schedule(world, attacker);
}

/** Both hands start their swings over. */
export function resetSwingTimers(world: World, attacker: Unit): void {
  const { readyAt } = autoAttack.of(attacker);
  for (const hand of [Hand.MAIN, Hand.OFF]) {
    readyAt[hand] = world.now + attacker.fields.get(UnitField.ATTACK_TIME + hand);
  }
  schedule(world, attacker);
}

export function autoAttacks(world: World): void {
  addSummedKinds(world, [
    ...COMBATANT_AURAS,
    ...BONUS_AURAS,
    ...MITIGATION_AURAS,
    AuraType.MOD_THREAT,
    AuraType.MOD_CRITICAL_THREAT,
    AuraType.MOD_TOTAL_THREAT,
    AuraType.MOD_TAUNT,
  ]);
  world.on(unitDied, ({ victim }) => {
    stopAttack(world, victim);
    for (const viewer of victim.viewers) if (victimOf(viewer) === victim) stopAttack(world, viewer);
  });
  world.on(struck, ({ victim, outcome }) => outcome & ProcOutcome.PARRY && hastenAfterParry(world, victim));
}

function schedule(world: World, attacker: Unit, soonestMs: number = 0): void {
  const state = autoAttack.of(attacker);
  if (!state.victim) return;
  const due = state.extraSwings > 0 ? world.now : state.readyAt[nextHand(attacker, state)];
  state.timer?.cancel();
  state.timer = world.after(
    Math.max(soonestMs, due - world.now),
    attacker,
    () => trySwing(world, attacker, state),
  );
}

function nextHand(attacker: Unit, { readyAt: [main, off] }: AutoAttack): typeof Hand.MAIN | typeof Hand.OFF {
  return weaponsOf.of(attacker)[Hand.OFF] && off < main ? Hand.OFF : Hand.MAIN;
}

function trySwing(world: World, attacker: Unit, state: AutoAttack): void {
  const victim = state.victim!;
  if (!canAttack(world, attacker, victim)) return stopAttack(world, attacker);
  const hindrance = hindranceTo(attacker, victim);
  if (hindrance && hindrance !== state.hindrance && isPlayer(attacker)) world.send(attacker, hindrance, {});
  state.hindrance = hindrance;
  const isHeld = isCasting(attacker) || !canAct(attacker) ||
    attacker.fields.hasFlag(UnitField.FLAGS, UnitFlag.PACIFIED) || hasAura(attacker, AuraType.MOUNTED);
  if (hindrance || isHeld) return schedule(world, attacker, RETRY_MS);

  const isExtra = state.extraSwings > 0, hand = isExtra ? Hand.MAIN : nextHand(attacker, state);
  if (isExtra) state.extraSwings--;
  state.readyAt[1 - hand] = Math.max(state.readyAt[1 - hand], world.now + BETWEEN_HANDS_MS);
  state.readyAt[hand] = world.now + attacker.fields.get(UnitField.ATTACK_TIME + hand);
  schedule(world, attacker);
  setPosture(world, attacker, StandState.STAND);
  const isReplaced = hand === Hand.MAIN &&
    world.emit(mainHandSwinging, { attacker, victim, isReplaced: false }).isReplaced;
  if (!isReplaced) swing(world, attacker, victim, hand);
  interruptAuras(world, attacker, AuraInterrupt.ATTACKING);
}

function hindranceTo(attacker: Unit, victim: Unit): Hindrance | undefined {
  if (!isInMeleeReach(attacker, victim)) return SMSG_ATTACKSWING_NOTINRANGE;
  if (!isFacing(attacker, victim, SWING_ARC)) return SMSG_ATTACKSWING_BADFACING;
}

function hastenAfterParry(world: World, unit: Unit): void {
  if (meleeStyleOf(unit).parriesWithoutHaste) return;
  const { readyAt } = autoAttack.of(unit), swingMs = unit.fields.get(UnitField.ATTACK_TIME);
  const soonest = Math.min(readyAt[Hand.MAIN], world.now + PARRY_HASTE_FLOOR * swingMs);
  readyAt[Hand.MAIN] = Math.max(soonest, readyAt[Hand.MAIN] - PARRY_HASTE * swingMs);
  schedule(world, unit);
}
