/** Says how far a long job has come, and how long the rest will take. */
import { type Clock, systemClock } from "./clock.ts";

const INTERVAL_MS = 5000;

/** Whole lines, so that a log reads as well as a terminal. */
export function toStderr(line: string): void {
  console.error("%s", line);
}

export class Progress {
  readonly #startedAt: number;
  #reportedAt: number;
  #done = 0;

  /** With nothing to do it says nothing. */
  constructor(
    private readonly label: string,
    private readonly total: number,
    private readonly unit: string,
    private readonly report: (line: string) => void = toStderr,
    private readonly clock: Pick<Clock, "now"> = systemClock,
  ) {
    this.#startedAt = this.#reportedAt = clock.now();
    if (total > 0) report(`${label}: ${total} ${unit} to do`);
  }

  advance(count: number = 1): void {
    this.#done += count;
    const now = this.clock.now(), spent = now - this.#startedAt, left = this.total - this.#done;
    if (left > 0 && now - this.#reportedAt < INTERVAL_MS) return;
    this.#reportedAt = now;
    const time = left > 0
      ? `about ${duration(spent * left / this.#done)} left`
      : `done in ${duration(spent)}`;
    this.report(`${this.label}: ${this.#done} of ${this.total} ${this.unit}, ${time}`);
  }
}

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000), minutes = Math.round(seconds / 60);
  if (seconds < 90) return `${seconds} s`;
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
