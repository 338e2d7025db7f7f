/** Moving creatures along paths. */
import { distance, pathLength, PathWalker, type Point, pointOf, poseAlong } from "../../../lib/geometry.ts";
import { Resource } from "../../kernel/component.ts";
import type { Spline, Unit } from "../../kernel/entity.ts";
import { thinking } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { MonsterMoveType, SMSG_MONSTER_MOVE } from "../../protocol/messages/movement.ts";
import { MoveFlag, MOVING_FLAGS } from "../../protocol/movement_info.ts";
import { SplineFlag } from "../../protocol/spline.ts";
import { isHeldInPlace, isOutOfControl } from "../control/state.ts";

/** A longer path is cut short, since a packet cannot hold points much further from its end. */
const MAX_PATH_YARDS = 120;
const MIN_PATH_YARDS = 0.1;

const travellers = new Resource(() => ({ moving: new Map<Unit, PathWalker>(), lastSplineId: 0 }));

/** Has a unit go through `route` by its own will, if it is free to. The first point is taken to be where it stands. */
export function followPath(
  world: World,
  unit: Unit,
  route: readonly Point[],
  pace: "walk" | "run",
  finalAngle?: number,
): void {
  if (!isHeldInPlace(unit) && !isOutOfControl(unit)) startSpline(world, unit, route, pace, finalAngle);
}

/** Has a unit stop by its own will. */
export function halt(world: World, unit: Unit): void {
  if (!isOutOfControl(unit)) stopSpline(world, unit);
}

export function startSpline(
  world: World,
  unit: Unit,
  route: readonly Point[],
  pace: "walk" | "run",
  finalAngle?: number,
): void {
  // Fear and charm outlast a journey, but a client that is loading a map knows of nobody to move.
  if (unit.session?.isBetweenMaps) return;
  let points = [pointOf(unit), ...route.slice(1)];
  if (pathLength(points) > MAX_PATH_YARDS) points = firstStretch(points);
  const length = pathLength(points), state = travellers.of(world);
  if (length < MIN_PATH_YARDS) return stopSpline(world, unit);
  const durationMs = Math.ceil(1000 * length / unit.motion.speeds[pace]);
  unit.motion.spline = {
    id: ++state.lastSplineId,
    points,
    length,
    startedAt: world.now,
    durationMs,
    finalAngle,
  };
  const hovering = unit.motion.info.flags & MoveFlag.HOVERING;
  unit.motion.info = { ...unit.motion.info, flags: hovering | (pace === "walk" ? MoveFlag.WALKING : 0) };
  state.moving.set(unit, new PathWalker(points));
  world.broadcast(unit, SMSG_MONSTER_MOVE, {
    guid: unit.guid,
    start: points[0],
    splineId: state.lastSplineId,
    type: finalAngle === undefined ? MonsterMoveType.NORMAL : MonsterMoveType.FACING_ANGLE,
    facingAngle: finalAngle,
    path: { flags: SplineFlag.RUN_MODE, durationMs, points: points.slice(1) },
  });
}

/** Through the air from where the unit is, over any distance. */
export function startFlying(world: World, unit: Unit, ahead: readonly Point[], speed: number): Spline {
  const state = travellers.of(world), points = [pointOf(unit), ...ahead], length = pathLength(points);
  const id = ++state.lastSplineId, durationMs = Math.max(1, Math.ceil(1000 * length / speed));
  unit.motion.spline = { id, points, length, startedAt: world.now, durationMs, isFlying: true };
  unit.motion.info = { flags: 0, time: 0, pose: unit, fallTime: 0 };
  state.moving.set(unit, new PathWalker(points));
  world.broadcast(unit, SMSG_MONSTER_MOVE, {
    guid: unit.guid,
    start: points[0],
    splineId: id,
    type: MonsterMoveType.NORMAL,
    path: { flags: SplineFlag.RUN_MODE | SplineFlag.FLYING, durationMs, points: ahead },
  });
  return unit.motion.spline;
}

/** The way over the navmesh, or a straight line where it has none. */
export function routeOrLine(unit: Unit, goal: Point): readonly Point[] {
  const route = unit.map.geography.findRoute(unit, goal);
  return route.status === "complete" ? route.points : [unit, pointOf(goal)];
}

export function stopSpline(world: World, unit: Unit): void {
  if (!unit.motion.spline) return;
  unit.motion.spline = undefined;
  const splineId = ++travellers.of(world).lastSplineId;
  world.broadcast(unit, SMSG_MONSTER_MOVE, {
    guid: unit.guid,
    start: unit,
    splineId,
    type: MonsterMoveType.STOP,
  });
}

export function isMoving(unit: Unit): boolean {
  return unit.motion.spline !== undefined || (unit.motion.info.flags & MOVING_FLAGS) !== 0;
}

export function isRunning(unit: Unit): boolean {
  return isMoving(unit) && !(unit.motion.info.flags & MoveFlag.WALKING);
}

export function splines(world: World): void {
  const { moving } = travellers.of(world);
  world.on(thinking, () => {
    moving.forEach((walker, unit) => {
      if (unit.motion.spline && !unit.isGone) advance(world, unit, unit.motion.spline, walker);
      else moving.delete(unit);
    });
  });
}

function advance(world: World, unit: Unit, spline: Spline, walker: PathWalker): void {
  const share = Math.min(1, (world.now - spline.startedAt) / spline.durationMs);
  world.move(unit, walker.advanceTo(share * spline.length));
  if (share < 1) return;
  unit.orientation = spline.finalAngle ?? unit.orientation;
  unit.motion.spline = undefined;
}

function firstStretch(points: readonly Point[]): Point[] {
  let kept = 1;
  for (let length = 0; (length += distance(points[kept - 1], points[kept])) < MAX_PATH_YARDS;) kept++;
  return [...points.slice(0, kept), pointOf(poseAlong(points, MAX_PATH_YARDS))];
}
