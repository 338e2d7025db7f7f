import { currentOwner } from "./owners.ts";

const LONGEST_BUSY_MS = 5_000;
const BEAT_MS = 50;
/** Where the system caps a process's memory, that cap is higher, and catches what this misses. */
const MEMORY_LIMIT_MB = 768;

/** Ends loops that never let the process breathe, or that run on after their owner was stopped. */
export class LoopGuard {
  #busyLimitMs = LONGEST_BUSY_MS;
  #lastBeat = performance.now();
  #lastWeighed = 0;

  constructor() {
    setInterval(() => this.#weigh(this.#lastBeat = performance.now()), BEAT_MS);
  }

  keepWithin(limitMs: number): void {
    this.#busyLimitMs = Math.min(LONGEST_BUSY_MS, limitMs);
  }

  readonly check = (): void => {
    currentOwner()?.signal.throwIfAborted();
    const now = performance.now();
    if (now - this.#lastWeighed > BEAT_MS) this.#weigh(now);
    if (now - this.#lastBeat <= this.#busyLimitMs + BEAT_MS) return;
    throw new RangeError(
      `A loop ran for ${
        this.#busyLimitMs / 1000
      } s without waiting, and was stopped. The state changes only ` +
        "while you wait: put `await sleep(250)` in the loop, or use one of the sdk's waitFor helpers.",
    );
  };

  #weigh(now: number): void {
    this.#lastWeighed = now;
    if (Deno.memoryUsage().rss <= MEMORY_LIMIT_MB * 1024 ** 2) return;
    Deno.stderr.writeSync(new TextEncoder().encode("out of memory\n"));
    Deno.exit(1);
  }
}
