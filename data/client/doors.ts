/** What a closed door is in the way of. It counts as the box round its model's collision shape. */
import type { Point, Pose } from "../../lib/geometry.ts";
import { cos, sin } from "../../lib/math.ts";
import type { ObjectShape } from "./tables.ts";

export interface Door {
  readonly pose: Pose;
  readonly scale: number;
  readonly shape: ObjectShape;
}

const AXES = ["x", "y", "z"] as const;

/**
 * The share of a line, from 0 to 1, at which it runs into the door. Undefined where it passes, or begins inside:
 * one on whom a door has closed can still get out.
 */
export function hitOn(door: Door, from: Point, to: Point): number | undefined {
  const { min, max } = door.shape, start = inModel(door, from), end = inModel(door, to);
  let enters = -Infinity, leaves = Infinity;
  for (const axis of AXES) {
    const run = end[axis] - start[axis];
    if (run === 0) {
      if (start[axis] < min[axis] || start[axis] > max[axis]) return undefined;
      continue;
    }
    const one = (min[axis] - start[axis]) / run, other = (max[axis] - start[axis]) / run;
    enters = Math.max(enters, Math.min(one, other));
    leaves = Math.min(leaves, Math.max(one, other));
  }
  return enters >= 0 && enters <= Math.min(1, leaves) ? enters : undefined;
}

function inModel({ pose, scale }: Door, point: Point): Point {
  const x = point.x - pose.x, y = point.y - pose.y, turn = pose.orientation;
  return {
    x: (x * cos(turn) + y * sin(turn)) / scale,
    y: (y * cos(turn) - x * sin(turn)) / scale,
    z: (point.z - pose.z) / scale,
  };
}
