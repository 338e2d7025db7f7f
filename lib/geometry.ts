import { atan2, cos, normaliseAngle, sin, TAU } from "./math.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** A point, and a facing in radians from the x axis towards the y axis. */
export interface Pose extends Point {
  readonly orientation: number;
}

export function pointOf({ x, y, z }: Point): Point {
  return { x, y, z };
}

export function poseOf({ x, y, z, orientation }: Pose): Pose {
  return { x, y, z, orientation };
}

export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x, dy = a.y - b.y, dz = a.z - b.z;
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

/** The distance on the map, whatever the heights. */
export function flatDistance(a: Point, b: Point): number {
  const dx = a.x - b.x, dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function bearing(from: Point, to: Point): number {
  return normaliseAngle(atan2(to.y - from.y, to.x - from.x));
}

/** Whether `target` lies within the arc, `width` radians wide, that `viewer` faces. */
export function isInArc(viewer: Pose, target: Point, width: number): boolean {
  const turn = normaliseAngle(bearing(viewer, target) - viewer.orientation);
  return Math.min(turn, TAU - turn) <= width / 2;
}

export function between(from: Point, to: Point, share: number): Point {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    z: from.z + (to.z - from.z) * share,
  };
}

/** The point at the same height that lies `length` away in a direction. */
export function stepFrom(from: Point, direction: number, length: number): Point {
  return { x: from.x + length * cos(direction), y: from.y + length * sin(direction), z: from.z };
}

export function pathLength(path: readonly Point[]): number {
  let length = 0;
  for (let i = 1; i < path.length; i++) length += distance(path[i - 1], path[i]);
  return length;
}

/** Where a walker stands and faces after `travelled` along a path of two points or more. */
export function poseAlong(path: readonly Point[], travelled: number): Pose {
  return poseOf(new PathWalker(path).advanceTo(travelled));
}

/** Goes forwards along a path of two points or more. A step within one leg allocates nothing, and takes no root. */
export class PathWalker implements Pose {
  x = 0;
  y = 0;
  z = 0;
  orientation = 0;
  /** The leg ends at the point with this index. */
  #leg = 0;
  #legStart = 0;
  #legLength = 0;

  constructor(private readonly path: readonly Point[]) {}

  advanceTo(travelled: number): this {
    const { path } = this, before = this.#leg;
    while (this.#leg === 0 || (travelled - this.#legStart > this.#legLength && this.#leg < path.length - 1)) {
      this.#legStart += this.#legLength;
      this.#legLength = distance(path[this.#leg], path[++this.#leg]);
    }
    const from = path[this.#leg - 1], to = path[this.#leg], left = travelled - this.#legStart;
    const share = left < this.#legLength ? left / this.#legLength : 1;
    if (this.#leg !== before) this.orientation = bearing(from, to);
    this.x = from.x + (to.x - from.x) * share;
    this.y = from.y + (to.y - from.y) * share;
    this.z = from.z + (to.z - from.z) * share;
    return this;
  }
}
