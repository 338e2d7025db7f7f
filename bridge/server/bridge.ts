/** The bridge with no I/O of its own: it reaches the realm through `network` and keeps time by `clock`. */
import { CLIENT_BUILD, type ClientOptions, PacketTally } from "../client/options.ts";
import { check } from "../contract/check.ts";
import { PROTOCOL_VERSION } from "../contract/constants.ts";
import type { BridgeEvent } from "../contract/events.ts";
import { eventsQuery, type HealthResponse, type OpenStream } from "../contract/routes.ts";
import type { View } from "../contract/view.ts";
import type { Audit } from "./audit.ts";
import { failureOf } from "./failure.ts";
import { Leases } from "./leases.ts";
import { createRoutes } from "./routes.ts";
import { type Caller, demandHolder, Secrets } from "./secrets.ts";

const NO_AUDIT: Audit = { write: () => {}, flush: () => {} };

export interface BridgeOptions extends Omit<ClientOptions, "tally"> {
  readonly operatorSecret: string;
  /** The accounts that may be leased. With none listed, all may. */
  readonly accounts?: readonly string[];
  readonly audit?: Audit;
  /** Hears every event of every lease, audited or not. */
  onEvent?(leaseId: string, event: BridgeEvent): void;
}

export interface Bridge {
  /** Answers every route but the WebSocket. It takes what the global `fetch` takes. */
  readonly fetch: (input: Request | string | URL, init?: RequestInit) => Promise<Response>;
  readonly openStream: OpenStream;
  /** Disconnects every character, at which the world saves it, and ends every stream. */
  close(): Promise<void>;
}

/** For its own process, and never over a route. */
export interface Views {
  /** Of all who are in the world, by the id of the lease. */
  views(): Map<string, View>;
  counts(): BridgeCounts;
}

export interface BridgeCounts {
  readonly leases: number;
  readonly sessions: number;
}

export function createBridge(options: BridgeOptions): Bridge & Views {
  const { clock, audit = NO_AUDIT, accounts = [] } = options;
  const secrets = new Secrets(options.operatorSecret),
    tally = new PacketTally(),
    startedAtMs = clock.unixMs();
  const leases = new Leases({ ...options, audit, tally }, accounts);

  function counts(): BridgeCounts {
    return { leases: leases.all.length, sessions: leases.all.filter((lease) => lease.view).length };
  }

  function health(caller: Caller): HealthResponse {
    const now = clock.unixMs(), times = { now, startedAtMs, uptimeMs: now - startedAtMs };
    const forAll = {
      ok: true,
      protocol: PROTOCOL_VERSION,
      build: CLIENT_BUILD,
      ready: leases.isOpen,
      ...times,
    } as const;
    if (caller.role !== "operator") return forAll;
    return {
      ...forAll,
      ...counts(),
      droppedByOpcode: tally.dropped,
      undecodableByOpcode: tally.undecodable,
    };
  }

  const openStream: OpenStream = ({ secret, ...query }, listener) => {
    try {
      const caller = secrets.identify(secret), { token, since } = check(eventsQuery, query);
      demandHolder(caller, token);
      const lease = leases.use(token);
      return { ok: true, close: lease.events.listen(listener, since, lease.view) };
    } catch (error) {
      return failureOf(error);
    }
  };

  const routes = createRoutes({ secrets, leases, health });
  return {
    fetch: async (input, init) =>
      await routes(input instanceof Request && !init ? input : new Request(input, init)),
    openStream,
    counts,
    views: () => new Map(leases.all.flatMap(({ id, view }) => view ? [[id, view]] : [])),
    async close(): Promise<void> {
      await leases.close();
      audit.flush();
    },
  };
}
