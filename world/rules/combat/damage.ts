/** The one path by which health is lost and restored, and the one death. */
import { Power } from "../../../data/client/spell_codes.ts";
import { Resource } from "../../kernel/component.ts";
import { isPlayer, isUnit, type Unit } from "../../kernel/entity.ts";
import { entityLeaving, GameEvent, settlingDeaths } from "../../kernel/events.ts";
import { isAlive, levelOf, powerTypeOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { StandState } from "../../protocol/codes/units.ts";
import { halt } from "../motion/splines.ts";
import { setPosture } from "../posture.ts";
import { addPower, healthOf, setHealth, setPower } from "../vitals.ts";
import { rageFor } from "./attack_table.ts";
import { addThreat, addThreatForHelping, isEvading, leaveCombat } from "./threat.ts";

export interface Damage {
  readonly attacker: Unit;
  readonly victim: Unit;
  readonly amount: number;
  readonly isPeriodic?: boolean;
}

export interface Death {
  readonly victim: Unit;
  readonly killer: Unit;
}

export const damageTaken = new GameEvent<Damage>();
/** Heard in the tick's phase for deaths, so that nothing dies in the middle of a swing or a spell. */
export const unitDied = new GameEvent<Death>();

const THREAT_PER_HEALING = 0.5;
const dying = new Resource<Death[]>(() => []);

export function dealDamage(world: World, damage: Damage): void {
  const { attacker, victim, amount } = damage;
  if (!isAlive(victim) || isEvading(victim)) return;
  addThreat(world, victim, attacker, amount);
  if (amount === 0) return;
  setHealth(victim, healthOf(victim) - amount);
  if (isPlayer(victim)) addPower(victim, Power.RAGE, rageFor(amount, levelOf(victim), "taken"));
  if (!damage.isPeriodic) setPosture(world, victim, StandState.STAND);
  world.emit(damageTaken, damage);
  if (healthOf(victim) === 0) dying.of(world).push({ victim, killer: attacker });
}

export function heal(world: World, healer: Unit, target: Unit, amount: number): void {
  if (!isAlive(target)) return;
  const before = healthOf(target);
  setHealth(target, before + amount);
  addThreatForHelping(world, healer, target, THREAT_PER_HEALING * (healthOf(target) - before));
}

export function deaths(world: World): void {
  world.on(settlingDeaths, () => {
    for (const death of dying.of(world).splice(0)) world.guard(death.victim, () => die(world, death));
  });
  world.on(entityLeaving, (entity) => isUnit(entity) && leaveCombat(entity));
}

function die(world: World, death: Death): void {
  const { victim } = death;
  leaveCombat(victim);
  halt(world, victim);
  setPower(victim, powerTypeOf(victim), 0);
  world.emit(unitDied, death);
}
