/** What a kill is worth, and what a week of them does for a rank. */
import { clamp } from "../../../lib/math.ts";

export interface Fighter {
  readonly level: number;
  readonly rankPoints: number;
}

export const HIGHEST_RANK = 14;
export const MAX_RANK_POINTS = 65_000;
const SECOND_RANK_POINTS = 2000;
const POINTS_PER_RANK = 5000;
/** Each kill of one victim in a day is worth a tenth less than the first. */
const KILLS_THAT_COUNT = 10;
const MAX_KILL_HONOR = 400;
const MAX_PENALTY = 100;
const DECAY_SHARE = 0.2;
const MAX_WEEKLY_LOSS = 2500;
/** For each bracket from the second, how many in a thousand of a side's standing reach it. */
const BRACKET_SHARES = [858, 715, 587, 477, 377, 287, 207, 137, 77, 37, 17, 7, 2];
const FIRST_BRACKET_POINTS = 400;
const POINTS_PER_BRACKET = 1000;

/** From the highest level down: above this level, so much and so much more for each level. */
type Steps = readonly (readonly [above: number, base: number, perLevel: number])[];
const PENALTIES: Steps = [[50, 60, 4], [41, 31, 3.2], [35, 19, 2], [29, 10, 1.5], [0, 10, 0]];
const LEVEL_CAPS: Steps = [
  [52, 44_200, 2600],
  [43, 23_725, 2275],
  [39, 17_225, 1625],
  [35, 12_025, 1300],
  [30, 7150, 975],
  [29, 7150, 0],
  [0, 6500, 0],
];

export function rankAt(points: number): number {
  if (points < SECOND_RANK_POINTS) return points > 0 ? 1 : 0;
  return Math.min(HIGHEST_RANK, Math.floor(points / POINTS_PER_RANK) + 2);
}

/** The least that reaches it. */
export function pointsForRank(rank: number): number {
  return [0, 1, SECOND_RANK_POINTS][rank] ?? (rank - 2) * POINTS_PER_RANK;
}

/** Towards the next rank, from 0 to 1. */
export function progressAt(points: number): number {
  const rank = Math.max(1, rankAt(points)), from = rank === 1 ? 0 : pointsForRank(rank);
  return clamp((points - from) / (pointsForRank(rank + 1) - from), 0, 1);
}

/** Before it is shared. */
export function killHonor(killer: Fighter, victim: Fighter, earlierKillsToday: number): number {
  const freshness = Math.max(0, KILLS_THAT_COUNT - earlierKillsToday) / 4;
  const worth = killer.level + 5 * rankAt(victim.rankPoints) + 1;
  const daring = 1 + 0.05 * (victim.rankPoints / (killer.rankPoints + 1) + 1);
  return Math.min(MAX_KILL_HONOR, Math.floor(freshness * worth * daring * victim.level / killer.level));
}

/** In rank points. */
export function dishonorPenalty(level: number): number {
  return Math.min(MAX_PENALTY, stepAt(PENALTIES, level));
}

export function maxPointsAt(level: number): number {
  return Math.min(MAX_RANK_POINTS, stepAt(LEVEL_CAPS, level));
}

/**
 * The rank points that each earns, given the week's honor of a side's whole standing, highest first. They rise in
 * a straight line from the border of one bracket to the next. The best player closes the highest that has anyone.
 */
export function earnings(honors: readonly number[]): number[] {
  const sizes = BRACKET_SHARES.map((share) => Math.floor((share * honors.length + 500) / 1000));
  const between = sizes.filter((size) => size > 0).map((size) =>
    (honors[size - 1] + (honors[size] ?? 0)) / 2
  );
  const borders = [0, ...between, honors[0]];
  return honors.map((honor) => {
    const next = borders.findIndex((border) => border > honor);
    if (next < 0) return pointsAtBorder(borders.length - 1);
    const share = (honor - borders[next - 1]) / (borders[next] - borders[next - 1]);
    return pointsAtBorder(next - 1) + share * (pointsAtBorder(next) - pointsAtBorder(next - 1));
  });
}

/** A fifth decays. What the week's earning does not make up for is lost by half. */
export function pointsAfterWeek(points: number, earned: number): number {
  const change = earned - Math.floor(DECAY_SHARE * points + 0.5);
  return points + (change < 0 ? Math.max(-MAX_WEEKLY_LOSS, change / 2) : change);
}

function pointsAtBorder(border: number): number {
  return [0, FIRST_BRACKET_POINTS][border] ?? (border - 1) * POINTS_PER_BRACKET;
}

function stepAt(steps: Steps, level: number): number {
  const [above, base, perLevel] = steps.find(([above]) => level > above)!;
  return base + perLevel * (level - above);
}
