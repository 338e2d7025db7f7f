/** Where a ship is at any time. A client works the same out for itself, from the same course. */
import type { TaxiPoint } from "../../../data/client/taxi.ts";
import type { Place } from "../../../data/content/players.ts";
import { bearing, between, distance } from "../../../lib/geometry.ts";
import { normaliseAngle } from "../../../lib/math.ts";

export interface Engine {
  readonly speed: number;
  readonly acceleration: number;
}

export interface Timetable {
  readonly periodMs: number;
  readonly calls: readonly Call[];
}

/** One that leads nowhere is followed by a jump. */
interface Leg {
  readonly from: TaxiPoint;
  to: TaxiPoint;
}

interface Call extends Leg {
  readonly leavesAt: number;
  readonly endsAt: number;
}

const PointFlag = { JUMP: 1, STOP: 2 } as const;

/**
 * Undefined where the course is too short to sail. A client sails a curve, which is longer than these straight
 * legs, so the sailing is stretched to fill a period that is known.
 */
export function timetableOf(
  course: readonly TaxiPoint[],
  engine: Engine,
  periodMs?: number,
): Timetable | undefined {
  const legs = legsOf(course), seconds = sailingSeconds(legs, engine);
  const sailingMs = 1000 * sum(seconds), waitingMs = sum(legs.map(waitMsOf));
  if (!(sailingMs > 0 && sailingMs < Infinity)) return undefined;
  const stretch = periodMs && periodMs > waitingMs ? (periodMs - waitingMs) / sailingMs : 1;
  let time = 0;
  const calls = legs.map((leg, i) => {
    const leavesAt = time + waitMsOf(leg);
    time = leavesAt + 1000 * seconds[i] * stretch;
    return { ...leg, leavesAt, endsAt: time };
  });
  return { periodMs: Math.round(time), calls };
}

/** A ship's model points backwards. */
export function placeAt({ periodMs, calls }: Timetable, now: number): Place {
  const time = now % periodMs;
  const { from, to, leavesAt, endsAt } = calls.find((call) => call.endsAt > time) ?? calls[0];
  const share = time > leavesAt && time < endsAt ? (time - leavesAt) / (endsAt - leavesAt) : 0;
  return {
    ...between(from, to, share),
    map: from.map,
    orientation: normaliseAngle(bearing(from, to) + Math.PI),
  };
}

/** The first and last point, and the two on either side of a jump, only steer the curve. */
function legsOf(course: readonly TaxiPoint[]): Leg[] {
  const legs: Leg[] = [];
  let open: Leg | undefined;
  for (let i = 1; i < course.length - 1; i++) {
    const point = course[i];
    if (point.flags & PointFlag.JUMP || point.map !== course[i + 1].map) {
      open = undefined;
      i++;
      continue;
    }
    if (open) open.to = point;
    open = { from: point, to: point };
    legs.push(open);
  }
  return legs;
}

/** From each stop to the next, round the end of the course, it speeds up, cruises and slows down. */
function sailingSeconds(legs: readonly Leg[], engine: Engine): number[] {
  const stops = legs.flatMap(({ from }, i) => from.flags === PointFlag.STOP ? [i] : []);
  const starts = stops.length > 0 ? stops : [0], seconds: number[] = [];
  starts.forEach((start, n) => {
    const end = starts[n + 1] ?? starts[0] + legs.length;
    const run = [...legs, ...legs].slice(start, end).map(({ from, to }) => distance(from, to));
    const total = sum(run);
    let sailed = 0;
    run.forEach((yards, i) => {
      const before = secondsInto(sailed, total, engine);
      sailed += yards;
      seconds[(start + i) % legs.length] = secondsInto(sailed, total, engine) - before;
    });
  });
  return seconds;
}

function secondsInto(sailed: number, total: number, { speed, acceleration }: Engine): number {
  const runUp = speed * speed / acceleration / 2;
  const fromRest = (yards: number): number =>
    yards < runUp ? Math.sqrt(2 * yards / acceleration) : (yards + runUp) / speed;
  return sailed <= total / 2
    ? fromRest(sailed)
    : 2 * fromRest(total / 2) - fromRest(Math.max(0, total - sailed));
}

function waitMsOf({ from }: Leg): number {
  return from.flags === PointFlag.STOP ? 1000 * from.waitSeconds : 0;
}

function sum(values: readonly number[]): number {
  return values.reduce((all, each) => all + each, 0);
}
