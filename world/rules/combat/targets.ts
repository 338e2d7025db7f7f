/** Who may attack whom, and from where. */
import { type Reaction, reactionOf } from "../../../data/client/reaction.ts";
import { distance, flatDistance, isInArc, type Point } from "../../../lib/geometry.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { isDoorBetween } from "../doors.ts";
import { isOnDuty } from "../game_masters.ts";
import { isRunning } from "../motion/splines.ts";
import { isOfPlayers, masterOf } from "../ownership.ts";
import { factionOf, factionTemplateOf, regardForFaction, regardForPlayer } from "../reputation.ts";
import { areAtOdds, areAtPeace, isFreeForAll, isWantedBy } from "./pvp.ts";

const MIN_MELEE_REACH = 5;
const MELEE_REACH_BONUS = 1.33;
/** Added where both are running, since each then sees the other where it was a moment ago. */
const MELEE_LEEWAY = 8 / 3;
/** Closer than this, no side of a unit is its back. */
const SAME_SPOT_YARDS = 0.3;
const EYE_HEIGHT = 2;
const OUT_OF_PLAY = UnitFlag.NOT_ATTACKABLE | UnitFlag.NOT_SELECTABLE | UnitFlag.UNTARGETABLE |
  UnitFlag.IN_FLIGHT;

export function reactionTo(world: World, unit: Unit, other: Unit): Reaction {
  if (areAtOdds(world, unit, other)) return "hostile";
  if (isWantedBy(world, other, unit) || isWantedBy(world, unit, other)) return "hostile";
  const byReputation = regardByReputation(world, masterOf(unit), masterOf(other));
  if (byReputation) return byReputation;
  return reactionOf(factionTemplateOf(world, unit), factionTemplateOf(world, other));
}

function regardByReputation(world: World, unit: Unit, other: Unit): Reaction | undefined {
  if (isPlayer(unit) === isPlayer(other)) return undefined;
  if (isPlayer(other)) return regardForPlayer(other, factionOf(world, unit));
  return isPlayer(unit) ? regardForFaction(unit, factionOf(world, other)) : undefined;
}

/** Players and their minions attack each other only where `pvp.ts` allows. */
export function canAttack(world: World, attacker: Unit, target: Unit): boolean {
  if (attacker === target || target.isGone || attacker.map !== target.map) return false;
  if (!isAlive(attacker) || !isAlive(target) || areAtPeace(world, attacker, target)) return false;
  if (masterOf(attacker) === masterOf(target) || isOnDuty(masterOf(target))) return false;
  const immunity = isOfPlayers(attacker) ? UnitFlag.IMMUNE_TO_PLAYERS : UnitFlag.IMMUNE_TO_CREATURES;
  if (target.fields.hasFlag(UnitField.FLAGS, OUT_OF_PLAY | immunity)) {
    return false;
  }
  return reactionTo(world, attacker, target) !== "friendly" &&
    reactionTo(world, target, attacker) !== "friendly";
}

/** Nobody helps those in an arena from outside it. */
export function canAssist(world: World, helper: Unit, target: Unit): boolean {
  if (isFreeForAll(target) && isOfPlayers(helper) && !isFreeForAll(helper)) return false;
  return masterOf(helper) === masterOf(target) || reactionTo(world, helper, target) === "friendly";
}

/** How far apart two units' centres are when their bodies touch. */
export function combinedReach(one: Unit, other: Unit): number {
  return one.fields.float(UnitField.COMBAT_REACH) + other.fields.float(UnitField.COMBAT_REACH);
}

/** A creature reaches up and down without limit, so that a player's false height protects nobody. */
export function isInMeleeReach(attacker: Unit, target: Unit): boolean {
  const reach = Math.max(MIN_MELEE_REACH, combinedReach(attacker, target) + MELEE_REACH_BONUS);
  const leeway = isRunning(attacker) && isRunning(target) ? MELEE_LEEWAY : 0;
  return (isPlayer(attacker) ? distance(attacker, target) : flatDistance(attacker, target)) < reach + leeway;
}

export function isFacing(unit: Unit, target: Unit, arc: number = Math.PI): boolean {
  return flatDistance(unit, target) < SAME_SPOT_YARDS || isInArc(unit, target, arc);
}

export function isInLineOfSight(one: Unit, other: Point): boolean {
  const eyesOf = ({ x, y, z }: Point): Point => ({ x, y, z: z + EYE_HEIGHT });
  const from = eyesOf(one), to = eyesOf(other);
  return one.map.geography.isInSight(from, to) && !isDoorBetween(one.map, from, to);
}
