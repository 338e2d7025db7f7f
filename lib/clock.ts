import type { Timer } from "./timer_queue.ts";

export type { Timer };

/** Time as a port. Whatever waits or reads the time takes one, so that tests can run it faster. */
export interface Clock {
  /** Milliseconds from an arbitrary start; never goes back. */
  now(): number;
  /** The calendar, in milliseconds since 1970. */
  unixMs(): number;
  after(ms: number, action: () => void): Timer;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  unixMs: () => Date.now(),
  after(ms: number, action: () => void): Timer {
    const id = setTimeout(action, Math.max(0, ms));
    return { cancel: () => clearTimeout(id) };
  },
};

/** Resolves after `ms`, or rejects with the signal's reason once it aborts. */
export function sleep(clock: Clock, ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      timer.cancel();
      reject(signal?.reason);
    };
    const timer = clock.after(ms, () => {
      signal?.removeEventListener("abort", abort);
      resolve();
    });
    signal?.addEventListener("abort", abort, { once: true });
  });
}

/** Runs `action` every `ms` until cancelled. */
export function every(clock: Clock, ms: number, action: () => void): Timer {
  const run = (): void => {
    timer = clock.after(ms, run);
    action();
  };
  let timer = clock.after(ms, run);
  return { cancel: () => timer.cancel() };
}
