import { Lockstep } from "../bridge/sdk/lockstep.ts";
import { createSdk, type Lease, type Sdk } from "../bridge/sdk/mod.ts";
import type { BridgeEvent } from "../bridge/contract/events.ts";
import { every, sleep, systemClock, type Timer } from "../lib/clock.ts";
import { messageOf, UserError } from "../lib/errors.ts";

/** Longer than the bridge gives a login, and under the minute after which most MCP clients give a call up. */
const ENTER_PATIENCE_MS = 50_000;
const RESTORE_PATIENCE_MS = 3_000;
const RESTORE_EVERY_MS = 3_000;
const LEAVE_PATIENCE_MS = 3_000;

export interface Connection extends Lease {
  /** A race or a class is an id or a name. They count only where the character must be made. */
  readonly character: {
    readonly name: string;
    readonly race: number | string;
    readonly class: number | string;
  };
}

export interface PlayerOptions {
  connection(): Promise<Connection>;
  /** The character has entered the world, or come back to it under a new lease. */
  onEntered(inWorld: InWorld): Promise<void>;
  onEvent(event: BridgeEvent): void;
  onNotice(notice: string): void;
}

export interface InWorld {
  readonly sdk: Sdk;
  readonly lease: Lease;
}

/** Keeps the character in the world, and holds the MCP server's own view of it, which no snippet can alter. */
export class Player {
  readonly #watch: Timer;
  readonly #closing = new AbortController();
  #joined: InWorld | undefined;
  #lockstep: Lockstep | undefined;
  #entering: Promise<void> | undefined;
  #hasEntered = false;
  #trouble: string | undefined;

  constructor(readonly options: PlayerOptions) {
    // Routines play on between tool calls, so a lost stream is mended without waiting for one.
    this.#watch = every(systemClock, RESTORE_EVERY_MS, () => this.#isStreamLost() && this.#enter());
    this.#enter();
  }

  get lease(): Lease | undefined {
    return this.#joined?.lease;
  }

  /** Its view may be stale, or of nobody. */
  get sdk(): Sdk | undefined {
    return this.#joined?.sdk;
  }

  /** What must be said on every result, for as long as it is true. */
  get warning(): string | undefined {
    if (!this.#isStreamLost()) return undefined;
    return `The event stream is lost, so the state is stale and actions may fail. Still trying: ${
      this.#trouble ?? "no answer yet"
    }`;
  }

  /** Waits until the character stands in the world, or throws why it cannot. A stale view is let through. */
  async inWorld(): Promise<InWorld> {
    await this.catchUp();
    if (!this.#joined?.sdk.events.connected || !this.#joined.sdk.state.inWorld || this.#entering) {
      const entering = this.#enter(), { signal } = this.#closing;
      await within(RESTORE_PATIENCE_MS, entering, signal);
      if (!this.#isStreamLost()) await within(ENTER_PATIENCE_MS - RESTORE_PATIENCE_MS, entering, signal);
    }
    if (this.#joined?.sdk.state.inWorld) return this.#joined;
    const cause = this.#entering ? "The realm is still starting, or letting it in." : this.#trouble;
    throw new UserError(`The character is not in the world. ${cause} Each call tries again.`);
  }

  /** In a lab, events come only when they are asked for. */
  async catchUp(): Promise<void> {
    await this.#lockstep?.catchUp();
  }

  /** In a lab, time passes only for someone who waits. */
  waitOut<T>(work: Promise<T>): Promise<T> {
    return this.#lockstep?.waitOut(work) ?? work;
  }

  /** Ends a walk that nobody waits for any more. */
  halt(): void {
    this.#joined?.sdk.stop().catch(() => {});
  }

  /** Takes the character out of the world, where the bridge still answers. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.#watch.cancel();
    const sdk = this.#joined?.sdk;
    sdk?.close();
    // In a world that others share, a bot takes the seat over.
    if (sdk && !this.#joined?.lease.lab?.isShared) {
      await within(LEAVE_PATIENCE_MS, sdk.deleteSession().catch(() => {}));
    }
    this.#lockstep?.close();
  }

  #isStreamLost(): boolean {
    return this.#hasEntered && !this.#joined?.sdk.events.connected;
  }

  #enter(): Promise<void> {
    return this.#entering ??= this.#logIn().then(
      () => void (this.#trouble = undefined),
      (error) => void (this.#trouble = messageOf(error)),
    ).finally(() => this.#entering = undefined);
  }

  async #logIn(): Promise<void> {
    const { character: { name, race, class: class_ }, ...given } = await this.options.connection();
    if (this.#closing.signal.aborted) return;
    const { sdk, lease } = await this.#join(given), wasInWorld = sdk.state.inWorld;
    await this.waitOut(sdk.createSession({ character: name, race, class: class_ }));
    if (this.#closing.signal.aborted) return;
    await this.options.onEntered({ sdk, lease });
    if (this.#hasEntered && !wasInWorld) {
      this.options.onNotice("The character had left the world, and is back.");
    }
    this.#hasEntered = true;
  }

  async #join(lease: Lease): Promise<InWorld> {
    this.#lockstep ??= lease.lab && new Lockstep(lease, lease.lab);
    const known = this.#joined?.sdk, sdk = known ?? createSdk({ ...lease, lockstep: this.#lockstep });
    if (!known) sdk.events.onAny(this.options.onEvent);
    this.#joined = { sdk, lease };
    // Where the stream is refused, the login that follows says why.
    if (known && !sdk.events.connected) await sdk.useLease(lease).catch(() => {});
    return this.#joined;
  }
}

async function within(ms: number, work: Promise<unknown>, signal?: AbortSignal): Promise<void> {
  const done = new AbortController(), either = AbortSignal.any([done.signal, signal ?? done.signal]);
  await Promise.race([work, sleep(systemClock, ms, either)]).finally(() => done.abort());
}
