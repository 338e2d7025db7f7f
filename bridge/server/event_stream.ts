/** One lease's events: numbered, kept for a while, and handed to whoever listens or waits. */
import type { Clock } from "../../lib/clock.ts";
import { randomBytes } from "../../lib/crypto.ts";
import type { ClientEvent } from "../client/events.ts";
import { BRIDGE_OPCODES, LIMITS } from "../contract/constants.ts";
import { Refusal } from "../contract/errors.ts";
import type { BridgeEvent, EventData } from "../contract/events.ts";
import type { StreamListener, WaitResponse } from "../contract/routes.ts";
import type { View } from "../contract/view.ts";

const RUN_ID_BYTES = 8;
/** A crowd makes large events, so the buffer is bounded in size as well as in count. */
export const BUFFERED_CHARACTERS = 4_000_000;

export class EventStream {
  /** Tells this stream's cursors from those of an earlier bridge or lease. */
  readonly run: string = randomBytes(RUN_ID_BYTES).toHex();
  readonly #frames: string[] = [];
  readonly #listeners = new Set<StreamListener>();
  readonly #waiters = new Set<() => void>();
  #characters = 0;
  #seq = 0;

  constructor(readonly clock: Clock) {}

  get seq(): number {
    return this.#seq;
  }

  get hasListeners(): boolean {
    return this.#listeners.size > 0;
  }

  publish({ opcode, opcodeId, data }: ClientEvent): BridgeEvent {
    const served = opcode === "WB_SESSION_STATE" ? { run: this.run, ...data } : data;
    const event = {
      seq: ++this.#seq,
      opcode,
      opcodeId,
      ts: this.clock.unixMs(),
      data: served,
    } as BridgeEvent;
    const frame = JSON.stringify(event);
    this.#keep(frame);
    for (const listener of this.#listeners) deliver(listener, frame);
    for (const wake of this.#waiters) wake();
    return event;
  }

  /** Starts with what came after `since`, or else with `view`. Gives the function that stops it. */
  listen(listener: StreamListener, since: string | undefined, view: View | undefined): () => void {
    if (this.#listeners.size >= LIMITS.streamsPerLease) {
      throw new Refusal("too_many_requests", `A lease has at most ${LIMITS.streamsPerLease} open streams.`);
    }
    for (const frame of this.framesAfter(since, view)) deliver(listener, frame);
    this.#listeners.add(listener);
    return () => this.#drop(listener);
  }

  async wait(seenSeq: number, until: number): Promise<WaitResponse["reason"]> {
    const ms = Math.min(until - this.clock.unixMs(), LIMITS.waitMs);
    if (this.#seq <= seenSeq && ms > 0) await this.#nextEvent(ms);
    return this.#seq > seenSeq ? "event" : "time";
  }

  close(): void {
    for (const listener of this.#listeners) this.#drop(listener);
    for (const wake of this.#waiters) wake();
  }

  #nextEvent(limitMs: number): Promise<void> {
    if (this.#waiters.size >= LIMITS.waitsPerLease) {
      throw new Refusal("too_many_requests", `A lease has at most ${LIMITS.waitsPerLease} waits at once.`);
    }
    return new Promise((resolve) => {
      const wake = (): void => {
        timer.cancel();
        this.#waiters.delete(wake);
        resolve();
      };
      const timer = this.clock.after(limitMs, wake);
      this.#waiters.add(wake);
    });
  }

  /** Where it cannot resume from `since`, they begin with the whole view. */
  framesAfter(since: string | undefined, view: View | undefined): string[] {
    const state = (): string => this.#aside("WB_SESSION_STATE", { run: this.run, inWorld: !!view, view });
    if (since === undefined) return [state()];
    const [run, seq] = since.split(":"), missed = this.#seq - Number(seq);
    if (run !== this.run || missed < 0) return [this.#aside("WB_GAP", { reason: "restarted" }), state()];
    if (missed > this.#frames.length) return [this.#aside("WB_GAP", { reason: "buffer_overrun" }), state()];
    return this.#frames.slice(this.#frames.length - missed);
  }

  /** A frame for one listener alone, which takes no number of its own. */
  #aside<Name extends "WB_GAP" | "WB_SESSION_STATE">(opcode: Name, data: EventData[Name]): string {
    const opcodeId = BRIDGE_OPCODES[opcode];
    return JSON.stringify({ seq: this.#seq, opcode, opcodeId, ts: this.clock.unixMs(), data });
  }

  #keep(frame: string): void {
    this.#frames.push(frame);
    this.#characters += frame.length;
    while (this.#frames.length > LIMITS.bufferedEvents || this.#characters > BUFFERED_CHARACTERS) {
      this.#characters -= this.#frames.shift()!.length;
    }
  }

  #drop(listener: StreamListener): void {
    if (this.#listeners.delete(listener)) queueMicrotask(() => listener.closed());
  }
}

/** Never within the caller's own stack, just as over a socket. */
function deliver(listener: StreamListener, frame: string): void {
  queueMicrotask(() => listener.message(frame));
}
