/** A creature in a fight: it chases, gives up, and runs home. */
import { CreatureType } from "../../../data/content/creatures.ts";
import { bearing, flatDistance, pointOf, poseOf } from "../../../lib/geometry.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { AiReaction, SMSG_AI_REACTION } from "../../protocol/messages/combat.ts";
import { removeAuras } from "../../rules/auras/auras.ts";
import { startAttack, stopAttack, victimOf } from "../../rules/combat/auto_attack.ts";
import { isInMeleeReach } from "../../rules/combat/targets.ts";
import { feuds, leaveCombat, mostHated } from "../../rules/combat/threat.ts";
import { followPath, halt, routeOrLine } from "../../rules/motion/splines.ts";
import { restoreVitals } from "../../rules/vitals.ts";
import { type Creature, setTapper } from "./state.ts";

/** It gives up once it has been left alone this long, and its victim is this far from where that was. */
const PURSUIT_MS = 15_000;
const LEASH_YARDS = 30;
const BLOCKED_MS = 10_000;
/** It runs until it is this near, and chooses a new path where its victim has left the old one's end. */
const CLOSE_YARDS = 3;
const HOME_YARDS = 1;

export function provoke(world: World, unit: Unit, creature: Creature): void {
  creature.provokedAt = world.now;
  creature.provokedWhere = pointOf(unit);
  if (creature.mode !== "idle") return;
  creature.mode = "fighting";
  if (creature.waypoints.length > 0) creature.home = poseOf(unit);
  creature.thinksAt = world.now;
  halt(world, unit);
  world.broadcast(unit, SMSG_AI_REACTION, { guid: unit.guid, reaction: AiReaction.HOSTILE });
}

export function fight(world: World, unit: Unit, creature: Creature): void {
  const victim = mostHated(unit, victimOf(unit)), isLeftAlone = world.now - creature.provokedAt > PURSUIT_MS;
  const isPeaceful = creature.template.type === CreatureType.CRITTER;
  const isBlocked = world.now - (creature.blockedSince ?? world.now) > BLOCKED_MS;
  if (
    !victim || isBlocked ||
    (isLeftAlone && (isPeaceful || flatDistance(victim, creature.provokedWhere) > LEASH_YARDS))
  ) {
    return giveUp(world, unit, creature);
  }
  if (isPeaceful) return;
  startAttack(world, unit, victim);
  chase(world, unit, creature, victim);
}

export function returnHome(world: World, unit: Unit, creature: Creature): void {
  const { home } = creature;
  if (unit.motion.spline) return;
  if (flatDistance(unit, home) > HOME_YARDS) {
    followPath(world, unit, routeOrLine(unit, home), "run", home.orientation);
    if (unit.motion.spline) return;
  }
  creature.mode = "idle";
  feuds.of(unit).isEvading = false;
  restoreVitals(unit, 1);
}

function chase(world: World, unit: Unit, creature: Creature, victim: Unit): void {
  const heading = unit.motion.spline?.points.at(-1);
  if (isInMeleeReach(unit, victim) && (!heading || flatDistance(unit, victim) <= CLOSE_YARDS)) {
    halt(world, unit);
    unit.orientation = bearing(unit, victim);
    creature.blockedSince = undefined;
    return;
  }
  if (heading && flatDistance(heading, victim) <= CLOSE_YARDS) return;
  const route = unit.map.geography.findRoute(unit, victim);
  // Without a mesh under it, a creature goes straight, as it does on CMaNGOS.
  const points = "points" in route
    ? route.points
    : route.status === "target_off_mesh"
    ? undefined
    : [unit, pointOf(victim)];
  const isReachable = points !== undefined && flatDistance(points.at(-1)!, victim) <= CLOSE_YARDS;
  creature.blockedSince = isReachable ? undefined : creature.blockedSince ?? world.now;
  if (points) followPath(world, unit, points, "run");
}

function giveUp(world: World, unit: Unit, creature: Creature): void {
  stopAttack(world, unit);
  leaveCombat(unit);
  removeAuras(world, unit, ({ caster }) => caster !== unit);
  setTapper(unit, NO_GUID);
  halt(world, unit);
  feuds.of(unit).isEvading = true;
  creature.mode = "returning";
  creature.blockedSince = undefined;
  returnHome(world, unit, creature);
}
