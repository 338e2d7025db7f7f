/** The logon server. */
import type { Clock } from "../lib/clock.ts";
import { logger, throttledWarnings, type Warn } from "../lib/log.ts";
import type { Address, Link, Network, Peer } from "../lib/net/network.ts";
import { Places } from "../lib/net/subscribers.ts";
import type { AccountStore } from "./accounts/store.ts";
import { type Completion, completionInTurn } from "./logon/completion.ts";
import { LogonConnection } from "./logon/connection.ts";
import { Lockout } from "./logon/lockout.ts";
import { LogonResult } from "./protocol/messages.ts";
import type { RealmStore } from "./realms/store.ts";

export const MAX_CONNECTIONS = 10_000;
/** A bridge logs all of its agents on from one address. */
export const MAX_CONNECTIONS_PER_HOST = 2000;
const TURNED_AWAY: Peer = { received: () => {}, closed: () => {} };

export interface AuthServerOptions {
  readonly network: Network;
  readonly clock: Clock;
  readonly address: Address;
  readonly accounts: AccountStore;
  readonly realms: RealmStore;
  /** By default the two stores are asked in turn. */
  readonly complete?: Completion;
  /** Where warnings go. By default the log, throttled. */
  readonly warn?: Warn;
}

export interface AuthCounts {
  readonly connections: number;
  /** By the name of their result. */
  readonly logons: Readonly<Record<string, number>>;
}

export interface AuthServer {
  readonly port: number;
  counts(): AuthCounts;
  /** Stops listening and closes every connection. */
  close(): void;
}

/** Rejects with `Deno.errors.AddrInUse` where the port is taken. */
export async function startAuthServer(options: AuthServerOptions): Promise<AuthServer> {
  const { network, clock, address, accounts, realms, warn = throttledWarnings(logger("auth"), clock) } =
    options;
  const results = Object.entries(LogonResult),
    logons = Object.fromEntries(results.map(([name]) => [name, 0]));
  const countLogon = (code: number): void => void logons[results.find(([, each]) => each === code)![0]]++;
  const complete = options.complete ?? completionInTurn(accounts, realms);
  const services = { clock, accounts, realms, complete, warn, countLogon, lockout: new Lockout(clock) };
  const connections = new Set<LogonConnection>(), places = new Places(MAX_CONNECTIONS_PER_HOST);

  function accept(link: Link): Peer {
    const host = link.remoteHost, giveBack = connections.size < MAX_CONNECTIONS && places.take(host);
    if (!giveBack) {
      warn("Turned {host} away: too many connections are open", { host });
      link.close();
      return TURNED_AWAY;
    }
    const connection = new LogonConnection(services, link, () => {
      giveBack();
      connections.delete(connection);
    });
    connections.add(connection);
    return connection;
  }

  const listener = await network.listen(address, accept);
  return {
    port: listener.port,
    counts: () => ({ connections: connections.size, logons }),
    close(): void {
      listener.close();
      for (const connection of connections) connection.close();
    },
  };
}
