/** The embedded database: PGlite, served to other processes as if it were a Postgres server. */
import { type Clock, every, systemClock } from "../../../lib/clock.ts";
import { logger } from "../../../lib/log.ts";
import type { Address, Link, Listener, Peer } from "../../../lib/net/network.ts";
import { tcp } from "../../../lib/net/tcp.ts";
import { Backend } from "./backend.ts";
import { type Gate, GateClient } from "./client.ts";
import { DatabaseFolder } from "./folder.ts";
import { Inbox } from "./inbox.ts";

export const MAX_CLIENTS = 200;
const TIDY_EVERY_MS = 60_000;
const log = logger("database");

export interface EmbeddedDatabaseOptions {
  /** Made if it is missing. */
  readonly folder: string;
  readonly address: Address;
  /** Sent in clear text, so keep the address on loopback. It is not stored, and may change between starts. */
  readonly password: string;
  readonly clock?: Clock;
}

export interface EmbeddedDatabase {
  readonly port: number;
  /** Resolves once no client is connected. */
  deserted(): Promise<void>;
  /** Rolls open transactions back, shuts down cleanly and frees the folder. */
  close(): Promise<void>;
}

/** Rejects with `Deno.errors.AddrInUse` where the port is taken, before anything is loaded. */
export async function startEmbeddedDatabase(options: EmbeddedDatabaseOptions): Promise<EmbeddedDatabase> {
  const { address, password, clock = systemClock } = options;
  if (!password) throw new Error("The embedded database needs a password");
  await using stack = new AsyncDisposableStack();
  const folder = stack.adopt(new DatabaseFolder(options.folder), (locked) => locked.unlock());
  const clients = new Clients();
  stack.defer(() => clients.dismiss());
  const listener: Listener = await tcp.listen(address, (link) => clients.accept(link));
  stack.defer(() => listener.close());
  const backend = await folder.openCluster((cluster) => Backend.open(cluster, endProcess));
  clients.open({ backend, clock, password });
  const tidying = every(clock, TIDY_EVERY_MS, () => {
    backend.tidy().catch((error: unknown) => log.error("Could not tidy up: {error}", { error }));
  });
  stack.move();
  return {
    port: listener.port,
    deserted: () => clients.gone(),
    async close(): Promise<void> {
      tidying.cancel();
      listener.close();
      await clients.dismiss();
      await backend.close();
      folder.unlock();
    },
  };
}

function endProcess(cause: string): never {
  log.error("Postgres cannot go on: {cause}", { cause });
  Deno.exit(1);
}

/** Those who connect while the backend is still starting wait for it. */
class Clients {
  readonly #gate = Promise.withResolvers<Gate | undefined>();
  readonly #served = new Map<Inbox, Promise<void>>();
  #lastId = 0;

  open(gate: Gate): void {
    this.#gate.resolve(gate);
  }

  accept(link: Link): Peer {
    const inbox = new Inbox(link);
    if (this.#served.size >= MAX_CLIENTS) inbox.closed();
    else this.#served.set(inbox, this.#serve(inbox));
    return inbox;
  }

  async dismiss(): Promise<void> {
    this.#gate.resolve(undefined);
    for (const inbox of this.#served.keys()) inbox.closed();
    await this.gone();
  }

  async gone(): Promise<void> {
    while (this.#served.size > 0) await Promise.all(this.#served.values());
  }

  /** A fault of the backend itself is left uncaught: the process ends, and the next start recovers. */
  async #serve(inbox: Inbox): Promise<void> {
    const gate = await this.#gate.promise;
    if (gate) await new GateClient(gate, inbox, ++this.#lastId).serve();
    this.#served.delete(inbox);
  }
}
