import { bearing, distance, flatDistance, type Point, type Pose, poseAlong } from "../../../lib/geometry.ts";
import { normaliseAngle, TAU } from "../../../lib/math.ts";

/** Points nearer than this give no direction. */
const SAME_SPOT = 0.01;
/** A smaller change of direction, in radians, is not worth telling the server. */
const SLIGHT_TURN = 0.02;

/** A path as a walker takes it: straight stretches, with a turn between one and the next. */
export class Course {
  readonly #path: Point[] = [];
  /** How far along each stretch ends, and which way it runs. */
  readonly #stretches: { end: number; readonly heading: number }[] = [];

  constructor(path: readonly Point[]) {
    let length = 0;
    for (const point of path) {
      const last = this.#path.at(-1);
      if (last && flatDistance(last, point) < SAME_SPOT) continue;
      this.#path.push(point);
      if (!last) continue;
      length += distance(last, point);
      const heading = bearing(last, point), stretch = this.#stretches.at(-1);
      if (stretch && !isTurn(stretch.heading, heading)) stretch.end = length;
      else this.#stretches.push({ end: length, heading });
    }
  }

  get length(): number {
    return this.#stretches.at(-1)?.end ?? 0;
  }

  /** The stretch that lies ahead; undefined at the end. */
  stretchAfter(travelled: number): { readonly end: number; readonly heading: number } | undefined {
    return this.#stretches.find(({ end }) => end > travelled);
  }

  poseAt(travelled: number): Pose {
    return poseAlong(this.#path, travelled);
  }
}

export function isTurn(from: number, to: number): boolean {
  const turn = normaliseAngle(to - from);
  return Math.min(turn, TAU - turn) > SLIGHT_TURN;
}
