/** From episodes to the figures of a task. */
import type { Result } from "./episode.ts";

/** Of the normal distribution, for 95%. */
const Z = 1.959964;

export interface Score {
  readonly task: string;
  readonly episodes: readonly Result[];
  readonly solved: number;
  readonly interval: readonly [number, number];
  /** Of the solved episodes. */
  readonly medianGameSeconds?: number;
}

export function scoresOf(results: readonly Result[]): Score[] {
  return [...Map.groupBy(results, ({ task }) => task)].map(([task, episodes]) => {
    const times = episodes.filter(({ success }) => success).map(({ gameSeconds }) => gameSeconds).sort((
      a,
      b,
    ) => a - b);
    const middle = (times.length - 1) / 2;
    return {
      task,
      episodes,
      solved: times.length,
      interval: wilsonInterval(times.length, episodes.length),
      medianGameSeconds: times.length > 0
        ? (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2
        : undefined,
    };
  });
}

/** Wilson's score interval, which holds up for few trials and for rates near 0 or 1. */
export function wilsonInterval(successes: number, trials: number): [number, number] {
  const spread = Z * Math.sqrt(successes * (trials - successes) / trials + Z ** 2 / 4);
  const centre = successes + Z ** 2 / 2, scale = trials + Z ** 2;
  return [Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale)];
}

export const SCORE_HEADINGS = ["Task", "Solved", "95% interval", "Median game time"];

export function scoreCells({ task, episodes, solved, interval, medianGameSeconds }: Score): string[] {
  return [
    task,
    `${solved} of ${episodes.length}`,
    interval.map((share) => `${Math.round(100 * share)}%`).join(" to "),
    medianGameSeconds === undefined ? "-" : `${Math.round(medianGameSeconds)} s`,
  ];
}
