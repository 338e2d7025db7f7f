/** Every wait, walk and timer belongs to the snippet or routine that began it, and ends when that is stopped. */
import { AsyncLocalStorage } from "node:async_hooks";
import type { Clock, Timer } from "../../../lib/clock.ts";
import { gameClock } from "./game_time.ts";

/** The reason with which an owner's signal aborts. */
export class Stopped extends Error {
  override name = "Stopped";
}

export function isStop(error: unknown): boolean {
  return error instanceof Stopped || (error instanceof Error && error.cause instanceof Stopped);
}

const current = new AsyncLocalStorage<Owner>();
const active = new Set<Owner>();

export class Owner {
  readonly startedAt: number = gameClock().now();
  readonly #controller = new AbortController();
  #holds = 0;

  /** `character` is whom it plays, where the agent has several. */
  constructor(readonly name: string, readonly character?: string) {}

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  run<T>(work: () => T): T {
    return current.run(this, work);
  }

  /** Counts as active until every hold is released. */
  hold(): () => void {
    let isHeld = true;
    if (this.#holds++ === 0 && !this.signal.aborted) active.add(this);
    return () => {
      if (isHeld && --this.#holds === 0) active.delete(this);
      isHeld = false;
    };
  }

  stop(reason: string): void {
    active.delete(this);
    // Outside the owner, or the requests that tidy up after it would be aborted too.
    current.exit(() => this.#controller.abort(new Stopped(reason)));
  }
}

export function currentOwner(): Owner | undefined {
  return current.getStore();
}

export function activeOwners(): Owner[] {
  return [...active];
}

/** Time as a snippet sees it. A pending timer keeps its owner listed, so that no loop runs on unseen. */
export const ownedClock: Clock = {
  now: () => gameClock().now(),
  unixMs: () => gameClock().unixMs(),
  after(ms: number, action: () => void): Timer {
    const owner = currentOwner(), release = owner?.hold();
    const timer = gameClock().after(ms, () => {
      release?.();
      if (owner) owner.run(action);
      else action();
    });
    return {
      cancel(): void {
        release?.();
        timer.cancel();
      },
    };
  },
};
