import { setImmediate } from "node:timers/promises";
import type { Clock } from "./clock.ts";
import { type Timer, TimerQueue } from "./timer_queue.ts";

const NOON_ON_A_TUESDAY = Date.UTC(2006, 8, 26, 12);
const TEN_MINUTES_MS = 600_000;

/** A point in a clock's run. Several timers can fall on one time, so it counts them too. */
export interface Moment {
  readonly now: number;
  readonly fired: number;
}

/** A clock that moves only when told to. Pending promises settle between one timer and the next. */
export class VirtualClock implements Clock {
  readonly #timers = new TimerQueue();
  #now = 0;
  #fired = 0;

  constructor(public startUnixMs: number = NOON_ON_A_TUESDAY) {}

  now(): number {
    return this.#now;
  }

  unixMs(): number {
    return this.startUnixMs + this.#now;
  }

  /** Moves the date, forwards or back, with no time passing. */
  setCalendar(unixMs: number): void {
    this.startUnixMs = unixMs - this.#now;
  }

  get moment(): Moment {
    return { now: this.#now, fired: this.#fired };
  }

  after(ms: number, action: () => void): Timer {
    return this.#timers.add(this.#now + Math.max(0, ms), action);
  }

  advance(ms: number): Promise<void> {
    return this.advanceTo({ now: this.#now + ms, fired: Infinity });
  }

  /** Such as a moment of another clock, under which all has gone as it has under this one. */
  async advanceTo({ now, fired }: Moment): Promise<void> {
    do await setImmediate(); while (this.#fired < fired && this.#fireNext(now));
    this.#now = now;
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
    this.#fired++;
    action();
    return true;
  }
}
