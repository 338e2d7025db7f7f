/** The SDK: plays one character through a bridge. It needs only `fetch` and `WebSocket`. */
import { type Clock, systemClock } from "../../lib/clock.ts";
import { RequestError } from "./errors.ts";
import { Events, type Sponsor } from "./events.ts";
import type { Lockstep } from "./lockstep.ts";
import { FEATURES } from "./features/mod.ts";
import { Game } from "./game.ts";
import { type Fetch, type Lease, Link } from "./link.ts";
import { type Failure, failure, Refused } from "./outcome.ts";
import { type OpenSocket, openWebSocket } from "./socket.ts";
import { State } from "./state.ts";
import { Stream } from "./stream.ts";

export { EventAbortedError, EventTimeoutError, RequestError, TransportError } from "./errors.ts";
export { Lockstep } from "./lockstep.ts";
export { leaseAccount } from "./operator.ts";
export type { Failure, Outcome } from "./outcome.ts";
export type { Unit, UnitFilter } from "./units.ts";
export type { Hazard } from "./hazards.ts";
export type { Self } from "./state.ts";
export type { Lesson } from "./features/trainers.ts";
export type { SpellEffectView, SpellTrait } from "../contract/spells.ts";
export type * from "../contract/battlegrounds.ts";
export type * from "../contract/group_view.ts";
export type * from "../contract/view.ts";
export { EQUIPMENT_SLOTS } from "../contract/constants.ts";
export type { Events, Fetch, Lease, OpenSocket, State };

/** What the bridge turns down on the game's behalf. These are outcomes, not broken calls. */
const GAME_REFUSALS: readonly string[] = [
  "not_in_sight",
  "quest_not_in_log",
  "no_item_at_slot",
  "item_not_usable",
  "nothing_to_read",
  "no_portal",
  "moving",
  "cannot_move",
];

export interface SdkOptions extends Lease {
  readonly fetch?: Fetch;
  readonly openSocket?: OpenSocket;
  readonly clock?: Clock;
  /** For a lab in another process. It takes the place of the three above. */
  readonly lockstep?: Lockstep;
  /** Aborts every wait and walk. A function is asked at each call. */
  readonly signal?: AbortSignal | (() => AbortSignal | undefined);
  /** Hears each outcome's hint, whether or not the caller reads it. */
  readonly onHint?: (hint: string) => void;
  /** Asked as each listener is added, so that a host can tie it to whoever added it. */
  readonly sponsor?: () => Sponsor | undefined;
}

type Helper = (game: Game, ...args: never[]) => Promise<unknown>;
type Bound<F> = F extends (game: Game, ...args: infer Args) => infer Result ? (...args: Args) => Result
  : never;

export type Sdk = { readonly [Name in keyof typeof FEATURES]: Bound<typeof FEATURES[Name]> } & {
  readonly state: State;
  readonly events: Events;
  /** Goes on under another lease, as after the bridge restarted. */
  useLease(lease: Lease): Promise<void>;
  /** Closes the event stream. The character stays in the world. */
  close(): void;
  [Symbol.dispose](): void;
};

/** An SDK whose stream is open, and whose `state` is current if the character is in the world. */
export async function connect(options: SdkOptions): Promise<Sdk> {
  const sdk = createSdk(options);
  try {
    await sdk.events.open();
    return sdk;
  } catch (error) {
    sdk.close();
    // A WebSocket does not say why it was refused, and a request does.
    await sdk.health();
    throw error;
  }
}

/** As `connect`, but the stream is left for `events.open()` or `createSession()` to open. */
export function createSdk(given: SdkOptions): Sdk {
  const { lockstep } = given;
  const options = lockstep
    ? { ...given, clock: given.clock ?? lockstep, fetch: lockstep.fetch, openSocket: lockstep.openSocket }
    : given;
  const { url, token, secret, clock = systemClock, sponsor } = options;
  const signal = (): AbortSignal | undefined =>
    typeof options.signal === "function" ? options.signal() : options.signal;
  const link = new Link({ url, token, secret }, clock, options.fetch);
  const state = new State(clock);
  const stream = new Stream(link, options.openSocket ?? openWebSocket, (event) => {
    state.fold(event);
    events.deliver(event);
  });
  const events: Events = new Events({ clock, stream, signal, sponsor });
  const call = async (name: string, helper: Helper, args: never[]): Promise<unknown> => {
    const game = new Game(link, events, state, signalIn(args.at(-1)) ?? signal());
    const result = await helper(game, ...args).catch(asFailure);
    const { status, hint } = result as Partial<Failure>;
    if (hint) options.onHint?.(`${name} → ${status}: ${hint}`);
    return result;
  };
  const helpers = Object.entries(FEATURES)
    .map(([name, helper]) => [name, (...args: never[]) => call(name, helper as Helper, args)]);
  return {
    ...Object.fromEntries(helpers),
    state,
    events,
    useLease(lease: Lease): Promise<void> {
      link.lease = lease;
      return stream.reopen();
    },
    close: () => stream.close(),
    [Symbol.dispose]: () => stream.close(),
  };
}

function signalIn(options: unknown): AbortSignal | undefined {
  const { signal } = Object(options);
  return signal instanceof AbortSignal ? signal : undefined;
}

function asFailure(error: unknown): Failure {
  if (error instanceof Refused) return error.failure;
  if (!(error instanceof RequestError && GAME_REFUSALS.includes(error.code))) throw error;
  return failure(error.code, error.hint ?? error.message);
}
