/** Swinging at a victim again and again, for players and creatures alike. */
import { TAU } from "../../../lib/math.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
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
import { setPosture } from "../posture.ts";
import { isCasting } from "../spells/state.ts";
import { unitDied } from "./damage.ts";
import { swing } from "./swing.ts";
import { canAttack, isFacing, isInMeleeReach } from "./targets.ts";

type Hindrance = ServerMessage<Record<never, never>>;

interface AutoAttack {
  victim?: Unit;
  readyAt: number;
  timer?: Timer;
  /** A player is told of each one once. */
  hindrance?: Hindrance;
}

const RETRY_MS = 100;
const SWING_ARC = TAU / 3;
/** A parry brings the next swing forward by two fifths of a swing, but no nearer than one fifth. */
const PARRY_HASTE = 0.4;
const PARRY_HASTE_FLOOR = 0.2;

const autoAttack = new Component<AutoAttack>(() => ({ readyAt: 0 }));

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
  swingAt(world, attacker, state.readyAt);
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
}

export function autoAttacks(world: World): void {
  world.on(unitDied, ({ victim }) => {
    stopAttack(world, victim);
    for (const viewer of victim.viewers) if (victimOf(viewer) === victim) stopAttack(world, viewer);
  });
}

function swingAt(world: World, attacker: Unit, time: number): void {
  const state = autoAttack.of(attacker);
  state.timer?.cancel();
  state.timer = world.after(time - world.now, attacker, () => trySwing(world, attacker, state));
}

function trySwing(world: World, attacker: Unit, state: AutoAttack): void {
  const victim = state.victim!;
  if (!canAttack(world, attacker, victim)) return stopAttack(world, attacker);
  const hindrance = hindranceTo(attacker, victim);
  if (hindrance && hindrance !== state.hindrance && isPlayer(attacker)) world.send(attacker, hindrance, {});
  state.hindrance = hindrance;
  const isHeld = isCasting(attacker) || attacker.fields.hasFlag(UnitField.FLAGS, UnitFlag.STUNNED);
  if (hindrance || isHeld) return swingAt(world, attacker, world.now + RETRY_MS);

  setPosture(world, attacker, StandState.STAND);
  state.readyAt = world.now + attacker.fields.get(UnitField.ATTACK_TIME);
  swingAt(world, attacker, state.readyAt);
  if (swing(world, attacker, victim) === "parry") hastenAfterParry(world, victim);
}

function hindranceTo(attacker: Unit, victim: Unit): Hindrance | undefined {
  if (!isInMeleeReach(attacker, victim)) return SMSG_ATTACKSWING_NOTINRANGE;
  if (!isFacing(attacker, victim, SWING_ARC)) return SMSG_ATTACKSWING_BADFACING;
}

function hastenAfterParry(world: World, unit: Unit): void {
  const state = autoAttack.of(unit), swingMs = unit.fields.get(UnitField.ATTACK_TIME);
  const soonest = Math.min(state.readyAt, world.now + PARRY_HASTE_FLOOR * swingMs);
  state.readyAt = Math.max(soonest, state.readyAt - PARRY_HASTE * swingMs);
  if (state.victim) swingAt(world, unit, state.readyAt);
}
