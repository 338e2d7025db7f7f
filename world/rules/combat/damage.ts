/** The one path by which health is lost and restored, and the one death. */
import { AuraType, Power } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { Resource } from "../../kernel/component.ts";
import { isPlayer, isUnit, type Unit } from "../../kernel/entity.ts";
import { entityLeaving, GameEvent, settlingDeaths } from "../../kernel/events.ts";
import { isAlive, levelOf, powerTypeOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { StandState } from "../../protocol/codes/units.ts";
import { auraMultiplier, ofSchool } from "../auras/state.ts";
import { stopSpline } from "../motion/splines.ts";
import { setPosture } from "../posture.ts";
import type { Hand } from "../spells/traits.ts";
import { addPower, healthOf, setHealth, setPower } from "../vitals.ts";
import { rageFor } from "./attack_table.ts";
import { addThreat, addThreatForHelping, isEvading, leaveCombat, threatOf } from "./threat.ts";

export interface Damage {
  readonly attacker: Unit;
  readonly victim: Unit;
  readonly amount: number;
  readonly spell?: Spell;
  readonly isPeriodic?: boolean;
  readonly isCritical?: boolean;
  /** Of a killing blow that has been dealt, the part that found no health to take. */
  readonly overkill?: number;
}

export interface Death {
  readonly victim: Unit;
  readonly killer: Unit;
}

/** An attack, a spell or a tick has reached a unit, or failed to. Auras and items react to it. */
export interface Strike {
  readonly attacker: Unit;
  readonly victim: Unit;
  /** `ProcFlag`s, as the attacker sees it. */
  readonly deed: number;
  /** `ProcOutcome` flags. */
  readonly outcome: number;
  readonly damage: number;
  /** Where a weapon was used. */
  readonly hand?: Hand;
  readonly spell?: Spell;
  /** It is itself a reaction, and causes none. */
  readonly isProc?: boolean;
}

export const struck = new GameEvent<Strike>();
export const damageTaken = new GameEvent<Damage>();
/** `amount` is what was restored, which a full target has none of. */
export const healed = new GameEvent<{ readonly healer: Unit; readonly amount: number }>();
/** Heard in the tick's phase for deaths, so that nothing dies in the middle of a swing or a spell. */
export const unitDied = new GameEvent<Death>();

const THREAT_PER_HEALING = 0.5;
const dying = new Resource<Death[]>(() => []);

export function dealDamage(world: World, damage: Damage): void {
  const { attacker, victim, amount } = damage;
  if (!isAlive(victim) || isEvading(victim)) return;
  if (attacker !== victim) addThreat(world, victim, attacker, threatFrom(world, damage));
  if (amount === 0) return;
  const overkill = amount - healthOf(victim);
  setHealth(victim, healthOf(victim) - amount);
  if (isPlayer(victim)) addPower(victim, Power.RAGE, rageFor(amount, levelOf(victim), "taken"));
  if (!damage.isPeriodic) setPosture(world, victim, StandState.STAND);
  world.emit(damageTaken, overkill > 0 ? { ...damage, overkill } : damage);
  if (healthOf(victim) === 0) dying.of(world).push({ victim, killer: attacker });
}

export function heal(world: World, healer: Unit, target: Unit, amount: number, spell?: Spell): void {
  if (!isAlive(target)) return;
  const before = healthOf(target);
  setHealth(target, before + amount);
  const restored = healthOf(target) - before;
  addThreatForHelping(world, healer, target, threatOf(world, healer, THREAT_PER_HEALING * restored, spell));
  world.emit(healed, { healer, amount: restored });
}

export function deaths(world: World): void {
  world.on(settlingDeaths, () => settleDeaths(world));
  world.on(entityLeaving, (entity) => isUnit(entity) && leaveCombat(entity));
}

/** Only within the tick's phase for deaths. */
export function settleDeaths(world: World): void {
  for (const death of dying.of(world).splice(0)) world.guard(death.victim, () => die(world, death));
}

function threatFrom(world: World, { attacker, amount, spell, isCritical }: Damage): number {
  const share = spell && isCritical
    ? auraMultiplier(attacker, AuraType.MOD_CRITICAL_THREAT, ofSchool(spell.school))
    : 1;
  return threatOf(world, attacker, amount * share, spell);
}

function die(world: World, death: Death): void {
  const { victim } = death;
  leaveCombat(victim);
  stopSpline(world, victim);
  setPower(victim, powerTypeOf(victim), 0);
  world.emit(unitDied, death);
}
