import { setImmediate } from "node:timers/promises";
import type { Clock } from "./clock.ts";
import { type Timer, TimerQueue } from "./timer_queue.ts";

const NOON_ON_A_TUESDAY = Date.UTC(2006, 8, 26, 12);
const TEN_MINUTES_MS = 600_000;

/** A clock that moves only when told to. Pending promises settle between one timer and the next. */
export class VirtualClock implements Clock {
  readonly #timers = new TimerQueue();
  #now = 0;

  constructor(readonly startUnixMs: number = NOON_ON_A_TUESDAY) {}

  now(): number {
    return this.#now;
  }

  unixMs(): number {
    return this.startUnixMs + this.#now;
  }

  after(ms: number, action: () => void): Timer {
    return this.#timers.add(this.#now + Math.max(0, ms), action);
  }

  async advance(ms: number): Promise<void> {
    const end = this.#now + ms;
    do await setImmediate(); while (this.#fireNext(end));
    this.#now = end;
  }

  /** Moves time on until `work` settles, and fails if that takes more than `limitMs` of it. */
  async run<T>(work: Promise<T>, limitMs: number = TEN_MINUTES_MS): Promise<T> {
    let isSettled = false;
    const settle = (): boolean => isSettled = true;
    work.then(settle, settle);
    await this.until(() => isSettled, limitMs);
    return work;
  }

  /** Moves time on until `test` gives something truthy, and fails after `limitMs` of it. */
  async until<T>(test: () => T, limitMs: number = TEN_MINUTES_MS): Promise<NonNullable<T>> {
    const end = this.#now + limitMs;
    do {
      await setImmediate();
      const found = test();
      if (found) return found;
    } while (this.#fireNext(end));
    throw new Error(`Still waiting after ${limitMs} ms of virtual time for ${test}`);
  }

  #fireNext(end: number): boolean {
    const due = this.#timers.nextDue(), action = this.#timers.takeDue(end);
    if (!action) return false;
    this.#now = due;
    action();
    return true;
  }
}
