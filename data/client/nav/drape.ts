/** Detour's routes are straight lines on the map. This lays them on the ground. */
import { between, flatDistance, type Point } from "../../../lib/geometry.ts";

export type GroundHeight = (point: Point) => number | undefined;

/** Short enough that the steepest walkable slope rises by less than a floor search reaches up. */
const STEP = 1.5;
/** A deeper drop within one step is a crack in a bridge, which the mesh spans. */
const MAX_DROP = 4;
/** How far a leg may run above or below the ground. */
const TOLERANCE = 0.25;

/** The points after `from` of a straight walk that ends above or below `to`, on the floor it leads to. */
export function drape(from: Point, to: Point, groundHeight: GroundHeight): Point[] {
  const count = Math.max(1, Math.ceil(flatDistance(from, to) / STEP));
  const steps = [from];
  for (let i = 1; i <= count; i++) {
    const { x, y } = i < count ? between(from, to, i / count) : to, last = steps[i - 1].z;
    const ground = groundHeight({ x, y, z: last });
    steps.push({ x, y, z: ground !== undefined && Math.abs(ground - last) <= MAX_DROP ? ground : last });
  }
  return thinned(steps, 0, count);
}

/** Of evenly spaced steps, those after `first` that are needed to keep near them all (Douglas and Peucker). */
function thinned(steps: readonly Point[], first: number, last: number): Point[] {
  const rise = (steps[last].z - steps[first].z) / (last - first);
  let worst = first, worstError = TOLERANCE;
  for (let i = first + 1; i < last; i++) {
    const error = Math.abs(steps[first].z + rise * (i - first) - steps[i].z);
    if (error > worstError) [worst, worstError] = [i, error];
  }
  return worst === first ? [steps[last]] : [...thinned(steps, first, worst), ...thinned(steps, worst, last)];
}
