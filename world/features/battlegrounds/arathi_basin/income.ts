/** What one side's bases yield, and when. */
import type { Timer } from "../../../../lib/timer_queue.ts";
import type { Match } from "../match.ts";

/** From one base held to all five. */
const YIELDS = [
  { everyMs: 12_000, resources: 10 },
  { everyMs: 9000, resources: 10 },
  { everyMs: 6000, resources: 10 },
  { everyMs: 3000, resources: 10 },
  { everyMs: 1000, resources: 30 },
];

export class Income {
  #bases = 0;
  /** Time for which a base was held, and nothing is paid yet. It outlasts a change in their number. */
  #unpaidMs = 0;
  #countedAt = 0;
  #next: Timer | undefined;

  constructor(private readonly match: Match, private readonly gain: (resources: number) => void) {}

  setBases(count: number): void {
    const { match } = this, { now } = match.world;
    if (this.#bases > 0) this.#unpaidMs += now - this.#countedAt;
    this.#countedAt = now;
    this.#bases = count;
    this.#next?.cancel();
    if (count === 0) return;
    const { everyMs, resources } = YIELDS[count - 1];
    this.#next = match.after(Math.max(0, everyMs - this.#unpaidMs), () => {
      this.#unpaidMs -= everyMs;
      this.setBases(count);
      this.gain(resources);
    });
  }
}
