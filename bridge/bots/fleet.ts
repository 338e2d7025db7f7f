/** Many bots on one bridge. Each comes back by itself from whatever ends its play. */
import { type Clock, sleep, systemClock } from "../../lib/clock.ts";
import {
  createSdk,
  type Fetch,
  type Lease,
  leaseAccount,
  type OpenSocket,
  RequestError,
  type Sdk,
} from "../sdk/mod.ts";
import { type Ambition, createBot, type PlayerBot } from "./mod.ts";

export interface Recruit {
  readonly account: string;
  readonly password: string;
  /** The first is played that is the account's own, or free. */
  readonly names: readonly string[];
  readonly race: string;
  readonly class: string;
  readonly gender: number;
  readonly ambition?: Ambition;
}

/** `sdk.state` can be read while `sdk.state.inWorld`. */
export interface Member {
  readonly name: string;
  readonly sdk: Sdk;
  readonly bot: PlayerBot;
}

export interface FleetOptions {
  readonly url: string;
  readonly operatorSecret: string;
  readonly recruits: readonly Recruit[];
  /** Hears why a bot's play ended, or could not begin. It tries again by itself. */
  onError(name: string, error: unknown): void;
  readonly clock?: Clock;
  readonly fetch?: Fetch;
  readonly openSocket?: OpenSocket;
}

const BETWEEN_LOGINS_MS = 250;
const RETRY_MS = { first: 2000, longest: 60_000 } as const;
/** How often to look whether a bot is still in the world. */
const ROLL_CALL_MS = 2000;
const TOKEN_CHARACTERS = 32;

/** Its bots play from its making until it is disposed of. */
export class Fleet implements AsyncDisposable {
  readonly #members = new Map<Recruit, Member>();
  readonly #stopping = new AbortController();
  readonly #careers: Promise<void>[];
  readonly #clock: Clock;
  #nextLoginAt = 0;

  constructor(private readonly options: FleetOptions) {
    this.#clock = options.clock ?? systemClock;
    this.#careers = options.recruits.map((recruit, index) => this.#keepPlaying(recruit, index + 1));
  }

  /** Those who are in the world. */
  get members(): Member[] {
    return [...this.#members.values()].filter(({ sdk }) => sdk.state.inWorld);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#careers);
  }

  /** One SDK and one brain serve every stint, so a bot keeps what it has learnt. */
  async #keepPlaying(recruit: Recruit, seed: number): Promise<void> {
    const { url, fetch, openSocket, onError } = this.options, clock = this.#clock;
    const { signal: stopping } = this.#stopping, names = [...recruit.names];
    let stint = new AbortController(), delayMs: number = RETRY_MS.first;
    using sdk = createSdk({
      url,
      token: "",
      secret: "",
      clock,
      fetch,
      openSocket,
      signal: () => stint.signal,
    });
    const bot = createBot(sdk, { seed, ambition: recruit.ambition });
    stopping.addEventListener("abort", () => stint.abort());
    for (let waitMs = 0; await this.#awaitTurn(waitMs);) {
      const since = clock.now();
      stint = new AbortController();
      try {
        await sdk.useLease(await this.#lease(recruit));
        await sdk.createSession({
          character: names[0],
          race: recruit.race,
          class: recruit.class,
          gender: recruit.gender,
        });
        this.#members.set(recruit, { name: names[0], sdk, bot });
        await Promise.all(
          [bot.play(), this.#watch(sdk, stint.signal)].map((part) => endingWith(stint, part)),
        );
      } catch (error) {
        stint.abort(error);
      }
      this.#members.delete(recruit);
      sdk.close();
      if (stopping.aborted) return;
      const error: unknown = stint.signal.reason;
      if (error instanceof RequestError && error.code === "char_create_failed") names.push(names.shift()!);
      onError(names[0], error);
      waitMs = clock.now() - since > RETRY_MS.longest ? RETRY_MS.first : delayMs;
      delayMs = Math.min(2 * waitMs, RETRY_MS.longest);
    }
  }

  /** Logins are spread out, after a restart too. False once the fleet stops. */
  async #awaitTurn(waitMs: number): Promise<boolean> {
    const clock = this.#clock, { signal } = this.#stopping;
    await sleep(clock, waitMs, signal).catch(() => {});
    const turn = Math.max(this.#nextLoginAt, clock.now());
    this.#nextLoginAt = turn + BETWEEN_LOGINS_MS;
    await sleep(clock, turn - clock.now(), signal).catch(() => {});
    return !signal.aborted;
  }

  /** The same token finds the same session again, where the bridge has outlived the fleet. */
  #lease({ account, password }: Recruit): Promise<Lease> {
    const { url, operatorSecret, fetch, clock } = this.options, token = account.padEnd(TOKEN_CHARACTERS, "-");
    return leaseAccount({
      url,
      operatorSecret,
      fetch,
      clock,
      account,
      password,
      token,
      nearsighted: true,
      auditsEvents: false,
    });
  }

  /** A bot that is cut off hears nothing, and would wait on for minutes. */
  async #watch({ events, state }: Sdk, signal: AbortSignal): Promise<never> {
    while (events.connected && state.inWorld) await sleep(this.#clock, ROLL_CALL_MS, signal);
    throw new Error(events.connected ? "It was put out of the world." : "It lost the bridge.");
  }
}

/** The first failure ends the stint, and is its reason. */
function endingWith(stint: AbortController, part: Promise<unknown>): Promise<unknown> {
  return part.catch((error: unknown) => stint.abort(error));
}
