/** Who moves a private world's clock, and when. */
import { setImmediate, setTimeout as delay } from "node:timers/promises";
import type { LabTime } from "../../bridge/sdk/link.ts";
import { UserError } from "../../lib/errors.ts";
import { VirtualClock } from "../../lib/virtual_clock.ts";

/** How many times faster than real time. A stepped world moves only while someone waits for it. */
export type Speed = LabTime["speed"];

const MAX_SPEED = 1000;
const BEAT_MS = 10;
/** A machine that cannot keep up lets the rest go. */
const MAX_CATCH_UP_MS = 100;

/** From `stepped`, `real` or `xN`. */
export function speedOf(clock: string): Speed {
  const typed = clock.trim().toLowerCase(),
    speed = typed === "real" ? 1 : Number(typed.match(/^x(.+)$/)?.[1]);
  if (typed === "stepped") return typed;
  if (speed >= 1 && speed <= MAX_SPEED) return speed;
  throw new UserError(
    `A clock is stepped, real, or x1 to x${MAX_SPEED}; not ${JSON.stringify(clock.slice(0, 40))}.`,
  );
}

/** One thing at a time touches the world, and always between two timers, so that all of it can be done again. */
export class Pace {
  #queue: Promise<unknown> = Promise.resolve();
  #isStopped = false;
  /** The seats without whose consent a stepped world stands still. */
  #awaited: readonly number[] = [];
  /** The seat of each request that is not answered yet. */
  readonly #held: number[] = [];

  constructor(private readonly clock: VirtualClock, readonly speed: Speed) {}

  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Begins something in its turn, and lets time pass until it is done. */
  async perform<T>(begin: () => Promise<T>): Promise<T> {
    const { work } = await this.inTurn(async () => {
      const work = begin();
      let isDone = this.speed !== "stepped";
      work.catch(() => {}).finally(() => isDone = true);
      await this.clock.until(() => isDone || this.#isStopped, Infinity);
      return { work };
    });
    return await work;
  }

  /** Begins an agent's request in its turn. Time passes for it only while every awaited seat has one held too. */
  async request<T>(seat: number, begin: () => Promise<T>): Promise<T> {
    const { work } = await this.inTurn(async () => {
      const work = begin();
      this.#held.push(seat);
      work.catch(() => {}).finally(() => this.#held.splice(this.#held.indexOf(seat), 1));
      await setImmediate();
      return { work };
    });
    this.#runWhileAllWait();
    return await work;
  }

  /** The seats for which a stepped world stands still. */
  get thinking(): number[] {
    return this.#awaited.filter((seat) => !this.#held.includes(seat));
  }

  waitFor(seats: readonly number[]): void {
    this.#awaited = seats;
    this.#runWhileAllWait();
  }

  #runWhileAllWait(): void {
    const mayRun = (): boolean => !this.#isStopped && this.#held.length > 0 && this.thinking.length === 0;
    if (this.speed !== "stepped") return;
    void this.inTurn(async () => {
      if (!mayRun()) return;
      await this.clock.until(() => !mayRun(), Infinity);
      // Others may be due at this very moment, and must not wait for the agent that was woken first.
      if (this.#held.length > 0 && !this.#isStopped) await this.clock.advance(0);
    });
  }

  /** For a world that is not stepped. */
  async keepRunning(speed: number): Promise<void> {
    for (let last = performance.now(); !this.#isStopped; await delay(BEAT_MS)) {
      const now = performance.now(), ms = Math.floor(speed * Math.min(now - last, MAX_CATCH_UP_MS));
      last = Math.max(last + ms / speed, now - MAX_CATCH_UP_MS);
      await this.inTurn(() => this.clock.advance(ms));
    }
  }

  stop(): void {
    this.#isStopped = true;
  }
}
