/**
 * Plays in a lab from another process. It is the SDK's clock, `fetch` and event stream in one, and does one thing at
 * a time, so the same program takes the same steps at the same game times however the machine schedules it.
 */
import { setImmediate } from "node:timers/promises";
import { type Clock, sleep, systemClock, type Timer } from "../../lib/clock.ts";
import { TimerQueue } from "../../lib/timer_queue.ts";
import { LIMITS } from "../contract/constants.ts";
import type { WaitResponse } from "../contract/routes.ts";
import { type Fetch, type LabTime, type Lease, Link } from "./link.ts";
import type { OpenSocket, SocketListener } from "./socket.ts";

/** A world that runs by itself is asked for its time this often, in real time. */
const POLL_MS = 50;
const LOST_MS = 1000;

export class Lockstep implements Clock {
  readonly #timers = new TimerQueue();
  readonly #link: Link;
  /** Requests, and other work during which no game time may pass. */
  readonly #chores: (() => Promise<unknown>)[] = [];
  readonly #caughtUp: (() => void)[] = [];
  #stream: { readonly listener: SocketListener; since?: string } | undefined;
  #now: number;
  #seq = 0;
  #isBehind = false;
  #waiters = 0;
  #isClosed = false;
  #wake: (() => void) | undefined;

  constructor(lease: Lease, private readonly time: LabTime) {
    this.#link = new Link(lease, systemClock);
    this.#now = time.unixMs;
    void this.#run();
  }

  now(): number {
    return this.#now;
  }

  unixMs(): number {
    return this.#now;
  }

  after(ms: number, action: () => void): Timer {
    // A timer of no length still takes a moment, or a loop of them would hold the world for ever.
    return this.#timers.add(this.#now + Math.max(1, Math.ceil(ms) || 0), action);
  }

  readonly fetch: Fetch = (request) =>
    this.inTurn(async () => {
      const response = await fetch(request);
      return new Response(await response.text(), response);
    });

  readonly openSocket: OpenSocket = (_url, { since }, listener) => {
    const stream = this.#stream = { listener, since };
    queueMicrotask(() => listener.opened());
    this.#fallBehind();
    return { close: () => this.#stream === stream && (this.#stream = undefined) };
  };

  /** Does something outside the game, while the world stands still. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#chores.push(() => work().then(resolve, reject));
      this.#wake?.();
    });
  }

  /** Lets game time pass until `work` has settled. */
  async waitOut<T>(work: Promise<T>): Promise<T> {
    this.#waiters++;
    this.#wake?.();
    return await work.finally(() => this.#waiters--);
  }

  /** Resolves once all requests are answered, and all that has happened is heard. */
  catchUp(): Promise<void> {
    this.#fallBehind();
    return new Promise((resolve) => this.#isClosed ? resolve() : this.#caughtUp.push(resolve));
  }

  close(): void {
    this.#isClosed = true;
    this.#wake?.();
  }

  #fallBehind(): void {
    this.#isBehind = true;
    this.#wake?.();
  }

  async #run(): Promise<void> {
    while (!this.#isClosed) {
      await setImmediate();
      const next = this.#chores.shift() ??
        (this.#isBehind ? () => this.#listen(0) : this.#timers.takeDue(this.#now));
      if (next) await Promise.try(next).catch(reportError);
      else if (this.#caughtUp.length > 0) this.#caughtUp.shift()!();
      else await this.#wait();
    }
    for (const resolve of this.#caughtUp) resolve();
  }

  #wait(): Promise<void> {
    const { speed } = this.time, due = this.#timers.nextDue();
    if (speed !== "stepped") return this.#listen(Math.min(due, this.#now + speed * POLL_MS));
    if (this.#waiters > 0) return this.#listen(Math.min(due, this.#now + LIMITS.waitMs));
    return new Promise((resolve) => this.#wake = resolve);
  }

  async #listen(until: number): Promise<void> {
    const stream = this.#stream,
      wish = { seenSeq: this.#seq, until, events: stream !== undefined, since: stream?.since };
    this.#isBehind = false;
    const answer = await this.#link.request<WaitResponse>("POST", "/wait", wish).catch(() => undefined);
    if (!answer) return await this.#lose();
    this.#now = answer.now;
    this.#seq = answer.seq;
    for (const event of answer.events ?? []) {
      const run = event.opcode === "WB_SESSION_STATE" ? event.data.run : stream!.since?.split(":")[0];
      stream!.since = run && `${run}:${event.seq}`;
      stream!.listener.message(JSON.stringify(event));
      await Promise.resolve();
    }
  }

  /** With the lab gone, its time goes on by the wall's, so that whatever waits gives up. */
  async #lose(): Promise<void> {
    this.#stream?.listener.closed();
    this.#stream = undefined;
    await sleep(systemClock, LOST_MS);
    this.#now += LOST_MS;
  }
}
