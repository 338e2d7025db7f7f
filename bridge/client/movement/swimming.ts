/** Routes follow the bed of a lake. A swimmer keeps to the surface above them, and dives only for its goal. */
import type { MapGeography } from "../../../data/client/geography.ts";
import type { Point } from "../../../lib/geometry.ts";

/** Deeper water is swum, with the feet this far below its surface. */
const WADING_YARDS = 1.5;

/** The height at which a body comes to rest: on the ground, afloat, or for one who can, on the water. */
export function restingHeight(
  land: MapGeography,
  point: Point,
  walksOnWater: boolean = false,
): number | undefined {
  const ground = land.groundHeight(point), level = land.liquidAt(point)?.level;
  if (level === undefined) return ground;
  return Math.max(ground ?? -Infinity, walksOnWater ? level : level - WADING_YARDS);
}

export function isSwimmingAt(land: MapGeography, point: Point): boolean {
  const level = land.liquidAt(point)?.level;
  if (level === undefined || point.z >= level) return false;
  return level - (land.groundHeight(point) ?? -Infinity) > WADING_YARDS;
}

/** How far beneath its resting height the point is. */
export function depthOf(land: MapGeography, point: Point): number {
  return isSwimmingAt(land, point) ? Math.max(0, restingHeight(land, point)! - point.z) : 0;
}

/** The height over a point of the route, for one who would be this far beneath the surface. */
export function heightOver(land: MapGeography, point: Point, depth: number, walksOnWater: boolean): number {
  const resting = restingHeight(land, point, walksOnWater && depth === 0) ?? point.z;
  return depth > 0 ? Math.max(land.groundHeight(point) ?? point.z, resting - depth) : resting;
}

/** A swimmer rises and dives a yard for each that it goes, or more steeply where the way is short. */
export function depthAlong(first: number, last: number, travelled: number, length: number): number {
  const slope = Math.max(1, first / length, last / length);
  return Math.max(0, first - slope * travelled, last - slope * (length - travelled));
}
