import type { Timer } from "../../lib/clock.ts";
import type { BridgeEvent } from "../contract/events.ts";
import { TransportError } from "./errors.ts";
import type { Link } from "./link.ts";
import type { OpenSocket } from "./socket.ts";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4_000;

/** Keeps the event socket open, resuming after the last event heard. */
export class Stream {
  connected = false;
  #socket: { close(): void } | undefined;
  #attempt: PromiseWithResolvers<void> | undefined;
  #retry: Timer | undefined;
  #retryMs = FIRST_RETRY_MS;
  #cursor: { run: string; seq: number } | undefined;

  constructor(
    readonly link: Link,
    readonly openSocket: OpenSocket,
    readonly hear: (event: BridgeEvent) => void,
  ) {}

  /** Resolves once the view is current. If it rejects, the stream goes on trying until it is closed. */
  open(): Promise<void> {
    if (this.connected) return Promise.resolve();
    const { promise } = this.#attempt ??= Promise.withResolvers();
    if (!this.#socket) this.#dial();
    return promise;
  }

  /** Opens it afresh, with the whole view. */
  reopen(): Promise<void> {
    this.#hangUp();
    this.#cursor = undefined;
    return this.open();
  }

  close(): void {
    this.#hangUp();
    this.#settle(new TransportError("The event stream was closed."));
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.connected = false;
    this.#retry?.cancel();
    socket?.close();
  }

  #dial(): void {
    const { url, token, secret } = this.link.lease;
    const since = this.#cursor && `${this.#cursor.run}:${this.#cursor.seq}`;
    this.#retry?.cancel();
    const socket: { close(): void } = this.#socket = this.openSocket(url, { token, secret, since }, {
      opened: () => this.#socket === socket && since && this.#settle(),
      message: (frame) => this.#socket === socket && this.#receive(JSON.parse(frame)),
      closed: () => this.#socket === socket && this.#lose(),
    });
  }

  #receive(event: BridgeEvent): void {
    const run = event.opcode === "WB_SESSION_STATE" ? event.data.run : this.#cursor?.run;
    this.#cursor = run && event.opcode !== "WB_GAP" ? { run, seq: event.seq } : undefined;
    if (event.opcode === "WB_SESSION_STATE") this.#settle();
    this.hear(event);
  }

  #lose(): void {
    this.#socket = undefined;
    this.#settle(
      new TransportError(`The bridge at ${this.link.lease.url} gave no event stream for this lease.`),
    );
    this.#retry = this.link.clock.after(this.#retryMs, () => this.#dial());
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  #settle(error?: Error): void {
    this.connected = !error;
    if (error) this.#attempt?.reject(error);
    else {
      this.#retryMs = FIRST_RETRY_MS;
      this.#attempt?.resolve();
    }
    this.#attempt = undefined;
  }
}
