import type { Clock } from "../../lib/clock.ts";
import { QUIET_OPCODES } from "../contract/constants.ts";
import type { BridgeEvent, EventName } from "../contract/events.ts";
import { EventAbortedError, EventTimeoutError } from "./errors.ts";
import { DEFAULT_WAIT_MS, type WaitOptions } from "./waiting.ts";

const KEPT_EVENTS = 1000;

/** Runs one listener, for as long as it listens. */
export interface Sponsor {
  run(listener: () => void): void;
  release(): void;
}

export interface EventsSetting {
  readonly clock: Clock;
  readonly stream: { readonly connected: boolean; open(): Promise<void> };
  signal(): AbortSignal | undefined;
  sponsor?(): Sponsor | undefined;
}

type Listener<Name extends EventName = EventName> = (event: BridgeEvent<Name>) => void;

export class Events {
  readonly #subscriptions = new Set<{ opcode?: string; listener: unknown; hear: Listener; end(): void }>();
  readonly #setting: EventsSetting;
  #kept: BridgeEvent[] = [];
  #run: string | undefined;
  #seq = 0;

  constructor(setting: EventsSetting) {
    this.#setting = setting;
  }

  /** Whether the stream is open. While it is not, `state` is stale and the SDK keeps trying to resume. */
  get connected(): boolean {
    return this.#setting.stream.connected;
  }

  /** The number of the latest event. */
  get seq(): number {
    return this.#seq;
  }

  /** Opens the stream unless it is open, and resolves once `state` is current. */
  open(): Promise<void> {
    return this.#setting.stream.open();
  }

  /** Listens for one opcode until the returned function is called, or its snippet or routine is stopped. */
  on<Name extends EventName>(opcode: Name, listener: Listener<Name>): () => void {
    return this.#subscribe(opcode, listener, listener as Listener);
  }

  /** Listens for the next event of one opcode. */
  once<Name extends EventName>(opcode: Name, listener: Listener<Name>): () => void {
    const end = this.#subscribe(opcode, listener, (event) => {
      end();
      (listener as Listener)(event);
    });
    return end;
  }

  /** Listens for every event, changes to the view included. */
  onAny(listener: Listener): () => void {
    return this.#subscribe(undefined, listener, listener);
  }

  /** Removes a listener given to `on` or `once`, and says whether there was one. */
  off<Name extends EventName>(opcode: Name, listener: Listener<Name>): boolean {
    const found = [...this.#subscriptions].find((each) =>
      each.opcode === opcode && each.listener === listener
    );
    found?.end();
    return found !== undefined;
  }

  /** The latest events, newest last, without those that only keep `state` current. */
  recent(count: number = 50): BridgeEvent[] {
    const told = this.#kept.filter(({ opcode }) => !QUIET_OPCODES.includes(opcode));
    return told.slice(Math.max(0, told.length - count));
  }

  /** The kept events after a `seq`. */
  since(seq: number): BridgeEvent[] {
    return this.#kept.slice(this.#kept.findLastIndex((event) => event.seq <= seq) + 1);
  }

  /** The next event that passes a test. Throws `EventTimeoutError` after `timeout` (10 s). */
  async waitFor(test: (event: BridgeEvent) => unknown, options: WaitOptions = {}): Promise<BridgeEvent> {
    const found = await this.until((event) => event && test(event) ? event : undefined, options);
    if (found) return found;
    throw new EventTimeoutError(`No such event came within ${options.timeout ?? DEFAULT_WAIT_MS} ms.`);
  }

  /** The next event of one opcode. */
  waitForOpcode<Name extends EventName>(opcode: Name, options?: WaitOptions): Promise<BridgeEvent<Name>> {
    return this.waitFor((event) => event.opcode === opcode, options) as Promise<BridgeEvent<Name>>;
  }

  /** Tries `look` now and after each event. Gives its first truthy value, or undefined after `timeout` (10 s). */
  until<T>(look: (event?: BridgeEvent) => T, options: WaitOptions = {}): Promise<NonNullable<T> | undefined> {
    const { timeout = DEFAULT_WAIT_MS, signal = this.#setting.signal() } = options;
    const { promise, resolve, reject } = Promise.withResolvers<NonNullable<T> | undefined>();
    const hear = (event?: BridgeEvent): void => {
      try {
        if (signal?.aborted) throw new EventAbortedError(signal.reason);
        const found = look(event);
        if (found) resolve(found);
      } catch (error) {
        reject(error);
      }
    };
    const end = this.#subscribe(undefined, hear, hear), abort = (): void => hear();
    const timer = this.#setting.clock.after(timeout, () => resolve(undefined));
    signal?.addEventListener("abort", abort);
    hear();
    return promise.finally(() => {
      end();
      timer.cancel();
      signal?.removeEventListener("abort", abort);
    });
  }

  // For the stream alone.
  deliver(event: BridgeEvent): void {
    this.#keep(event);
    for (const { opcode, hear } of [...this.#subscriptions]) {
      try {
        if (!opcode || opcode === event.opcode) hear(event);
      } catch (error) {
        reportError(error);
      }
    }
  }

  #keep(event: BridgeEvent): void {
    if (event.opcode === "WB_SESSION_STATE") {
      // Another run of the bridge numbers its events afresh.
      if (event.data.run !== this.#run || event.seq < this.#seq) this.#kept = [];
      this.#run = event.data.run;
    }
    this.#seq = event.seq;
    if (event.opcode === "WB_VIEW" || event.opcode === "WB_SESSION_STATE") return;
    if (this.#kept.push(event) > KEPT_EVENTS) this.#kept.shift();
  }

  #subscribe(opcode: string | undefined, listener: unknown, hear: Listener): () => void {
    const signal = this.#setting.signal(), sponsor = this.#setting.sponsor?.();
    const end = (): void => {
      sponsor?.release();
      this.#subscriptions.delete(subscription);
      signal?.removeEventListener("abort", end);
    };
    const subscription = {
      opcode,
      listener,
      end,
      hear: (event: BridgeEvent): void => sponsor ? sponsor.run(() => hear(event)) : hear(event),
    };
    if (!signal?.aborted) this.#subscriptions.add(subscription);
    signal?.addEventListener("abort", end);
    return end;
  }
}
