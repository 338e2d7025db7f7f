/** How a creature moves at peace, and on errands. */
import { pathKey } from "../../../data/content/behaviour.ts";
import type { Patrol, Waypoint } from "../../../data/content/creatures.ts";
import type { Range } from "../../../data/content/spawns.ts";
import { flatDistance, type Point, pointOf, poseAlong, poseOf, stepFrom } from "../../../lib/geometry.ts";
import { TAU } from "../../../lib/math.ts";
import type { Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { MonsterMoveType, SMSG_MONSTER_MOVE } from "../../protocol/messages/movement.ts";
import { SplineFlag } from "../../protocol/spline.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { followPath, halt, isRunning, routeOrLine } from "../../rules/motion/splines.ts";
import { isCasting } from "../../rules/spells/state.ts";
import { thinkBy, wake } from "./agenda.ts";
import { waypointReached } from "./events.ts";
import {
  type Creature,
  creatureState,
  type Errand,
  type Following,
  type Pace,
  type Routine,
  type Walking,
  type Wandering,
} from "./state.ts";

const PAUSE_MS: Range = [3000, 10_000];
const TALK_PAUSE_MS = 180_000;
const ARRIVED_YARDS = 1;
/** A follower heads for where its place will be after this long, and runs where it is this far from it. */
const FOLLOW_LEAD_MS = 1500;
const CATCH_UP_YARDS = 8;

export const STANDING: Routine = { kind: "stand" };

export function setRoutine(world: World, unit: Unit, routine: Routine): void {
  const creature = creatureState.of(unit);
  creature.routine = routine;
  creature.movesOnAt = world.now;
  if (creature.mode !== "idle") return;
  creature.errand = undefined;
  creature.conduct.isPathPaused = false;
  halt(world, unit);
  wake(world, unit);
}

export function routineOf(unit: Unit): Routine {
  return creatureState.of(unit).routine;
}

/** `afterwards` is for a path that is walked once. */
export function walking(path: readonly Waypoint[], patrol: Patrol, afterwards: Routine = STANDING): Walking {
  const points = patrol === "back and forth" ? [...path, ...path.slice(1, -1).reverse()] : path;
  return { kind: "path", points, next: 0, afterwards: patrol === "once" ? afterwards : undefined };
}

/** Path 0 is the spawn's own, or else its template's. */
export function findPath(
  { content }: World,
  spawnId: number,
  entry: number,
  path: number,
): readonly Waypoint[] | undefined {
  return path === 0
    ? content.spawnWaypoints.get(spawnId) ?? content.templateWaypoints.get(entry)
    : content.furtherPaths.get(pathKey(entry, path));
}

export function sendOnErrand(world: World, unit: Unit, errand: Errand): void {
  creatureState.of(unit).errand = errand;
  halt(world, unit);
  wake(world, unit);
}

export function pausePath(world: World, unit: Unit, isPaused: boolean): void {
  const creature = creatureState.of(unit), { conduct, mode, errand, routine } = creature;
  conduct.isPathPaused = isPaused;
  if (!isPaused && routine.kind === "path") creature.movesOnAt = world.now;
  if (isPaused && mode === "idle" && !errand && routine.kind === "path") halt(world, unit);
}

/** One that walks or wanders stands still for a while when it is spoken to. */
export function stopToTalk(world: World, unit: Unit): void {
  const creature = creatureState.of(unit), { mode, errand, routine: { kind } } = creature;
  if (mode !== "idle" || errand || (kind !== "path" && kind !== "wander")) return;
  halt(world, unit);
  creature.movesOnAt = world.now + TALK_PAUSE_MS;
}

/** Lengthens its stay at a waypoint, or with less than 0 shortens it. */
export function prolongWait(world: World, unit: Unit, ms: number): void {
  const creature = creatureState.of(unit);
  creature.movesOnAt = Math.max(world.now, creature.movesOnAt) + ms;
}

export function turnTo(world: World, unit: Unit, angle: number): void {
  halt(world, unit);
  unit.orientation = angle;
  world.broadcast(unit, SMSG_MONSTER_MOVE, {
    guid: unit.guid,
    start: unit,
    splineId: 0,
    type: MonsterMoveType.FACING_ANGLE,
    facingAngle: angle,
    path: { flags: SplineFlag.RUN_MODE, durationMs: 1, points: [pointOf(unit)] },
  });
}

export function onGroundAt({ map }: Unit, point: Point): Point {
  return { x: point.x, y: point.y, z: map.geography.groundHeight(point) ?? point.z };
}

export function keepRoutine(world: World, unit: Unit, creature: Creature): void {
  const { routine, conduct } = creature;
  if (routine.kind === "wander") wander(world, unit, creature, routine);
  else if (routine.kind === "path" && !conduct.isPathPaused) patrol(world, unit, creature, routine);
  else if (routine.kind === "follow" && conduct.follows) follow(world, unit, routine);
}

export function runErrand(world: World, unit: Unit, creature: Creature, errand: Errand): void {
  if (travel(world, unit, errand.goal, errand.pace ?? creature.conduct.pace, errand.facing)) return;
  creature.errand = undefined;
  if (errand.facing !== undefined && unit.orientation !== errand.facing) turnTo(world, unit, errand.facing);
  errand.onArrival?.();
}

/** Keeps it on its way to a goal. False once it is there. */
export function travel(world: World, unit: Unit, goal: Point, pace: Pace, facing?: number): boolean {
  if (!unit.motion.spline) {
    if (flatDistance(unit, goal) <= ARRIVED_YARDS) return false;
    followPath(world, unit, routeOrLine(unit, goal), pace, facing);
  }
  const { spline } = unit.motion;
  // So that it does not stand about on arriving.
  if (spline) thinkBy(world, unit, spline.startedAt + spline.durationMs);
  return spline !== undefined;
}

function wander(world: World, unit: Unit, creature: Creature, { centre, yards, pace, end }: Wandering): void {
  const { random } = world;
  if (end && world.now >= end.at) return setRoutine(world, unit, end.next);
  if (world.now < creature.movesOnAt) return;
  const goal = stepFrom(centre, random.float(0, TAU), yards * Math.sqrt(random.float()));
  const route = unit.map.geography.findRoute(unit, goal);
  if (route.status === "complete") followPath(world, unit, route.points, pace ?? creature.conduct.pace);
  creature.movesOnAt = world.now + (unit.motion.spline?.durationMs ?? 0) + random.int(...PAUSE_MS);
}

function patrol(world: World, unit: Unit, creature: Creature, path: Walking): void {
  const goOn = (): boolean => {
    const goal = path.points[path.next];
    return travel(world, unit, goal, path.pace ?? creature.conduct.pace, goal.orientation);
  };
  if (world.now < creature.movesOnAt || goOn()) return;
  const waypoint = path.points[path.next];
  path.next = (path.next + 1) % path.points.length;
  creature.lastWaypoint = waypoint.order ?? 0;
  creature.movesOnAt = world.now + waypoint.waitMs;
  if (path.next === 0 && path.afterwards) {
    creature.routine = path.afterwards;
    creature.home = poseOf(unit);
  }
  world.emit(waypointReached, { creature: unit, waypoint, target: path.target ?? unit });
  const isUndisturbed = creature.routine === path && creature.mode === "idle" && !creature.errand &&
    !creature.conduct.isPathPaused && !unit.isGone && isAlive(unit) && !isCasting(unit);
  if (isUndisturbed && world.now >= creature.movesOnAt) goOn();
}

function follow(world: World, unit: Unit, { leader, angle, yards }: Following): void {
  if (leader.isGone || !isAlive(leader) || isInCombat(leader)) return;
  const { spline } = leader.motion;
  const ahead = spline
    ? poseAlong(
      spline.points,
      spline.length * (world.now + FOLLOW_LEAD_MS - spline.startedAt) / spline.durationMs,
    )
    : leader;
  const place = stepFrom(ahead, ahead.orientation + angle, yards);
  if (flatDistance(unit.motion.spline?.points.at(-1) ?? unit, place) <= 2 * ARRIVED_YARDS) return;
  const pace = isRunning(leader) || flatDistance(unit, place) > CATCH_UP_YARDS ? "run" : "walk";
  followPath(world, unit, routeOrLine(unit, onGroundAt(unit, place)), pace, ahead.orientation);
}
