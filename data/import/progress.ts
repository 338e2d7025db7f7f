import type { Clock } from "../../lib/clock.ts";

const REPORT_EVERY_MS = 2000;

/** One step of an import. It says nothing unless the step takes a while. */
export class Progress {
  readonly #startedAt: number;
  #reportedAt: number;
  #done = 0;

  constructor(
    private readonly label: string,
    private readonly total: number,
    private readonly clock: Clock,
    private readonly report: (line: string) => void,
  ) {
    this.#startedAt = this.#reportedAt = clock.now();
  }

  add(amount: number, subject: string): void {
    const now = this.clock.now(), share = Math.min(1, (this.#done += amount) / this.total);
    if (now - this.#reportedAt < REPORT_EVERY_MS || !(share > 0)) return;
    this.#reportedAt = now;
    const seconds = Math.ceil((now - this.#startedAt) * (1 / share - 1) / 1000);
    const left = seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    this.report(`${this.label}: ${Math.floor(100 * share)}%, about ${left} left (${subject})`);
  }
}
