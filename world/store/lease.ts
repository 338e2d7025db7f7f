/** Keeps a second world process off a realm. Its time is the database's, which all machines share. */
import type { Queries, Sql } from "../../data/db/connect.ts";
import { type Clock, every, type Timer } from "../../lib/clock.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { logger } from "../../lib/log.ts";

const LEASE_SECONDS = 20;
const HEARTBEAT_MS = 5000;
const log = logger("lease");

export interface LeaseOptions {
  readonly sql: Sql;
  readonly clock: Clock;
  readonly realmId: number;
  /** The same for every start from one state folder, and for no other. Such a restart takes over at once. */
  readonly holderId: string;
  /** Reported with each heartbeat, for the realm list. */
  onlineCount(): number;
  /** Called once, when a heartbeat finds that another process has taken the realm over. */
  onLost(): void;
}

/**
 * Keeps any world off the realm until the transaction ends, for a change that one would miss or undo. It refuses
 * where one runs. `stoppedHolderId` is of a world that is known not to, whose lease need not run out first.
 */
export async function holdStopped(
  transaction: Queries,
  realmId: number,
  stoppedHolderId: string | undefined,
  purpose: string,
): Promise<void> {
  const held = await transaction`
    insert into characters.leases as lease (realm_id, holder_id, fence, expires_at)
    values (${realmId}, '', 0, '-infinity')
    on conflict (realm_id) do update set fence = lease.fence + 1, expires_at = '-infinity', online_count = 0
    where lease.holder_id = ${stoppedHolderId ?? null} or lease.expires_at <= now()`;
  if (held.count > 0) return;
  throw new UserError(
    `Realm ${realmId} is running. Stop it, and then ${purpose}. If it has crashed, try again in ${LEASE_SECONDS} s.`,
  );
}

export class RealmLease {
  readonly realmId: number;
  readonly #options: LeaseOptions;
  readonly #heartbeat: Timer;
  #renewal: Promise<void> | undefined;

  /** @param fence Higher than that of every earlier holder, whose writes it makes fail. */
  private constructor(options: LeaseOptions, readonly fence: number) {
    this.realmId = options.realmId;
    this.#options = options;
    this.#heartbeat = every(options.clock, HEARTBEAT_MS, () => {
      this.#renewal ??= this.#renew().finally(() => this.#renewal = undefined);
    });
  }

  /** Takes the lease, and renews it until it is released or lost. */
  static async take(options: LeaseOptions): Promise<RealmLease> {
    const { sql, realmId, holderId } = options;
    const [taken] = await sql<{ fence: number }[]>`
      insert into characters.leases as lease (realm_id, holder_id, fence, expires_at)
      values (${realmId}, ${holderId}, 1, now() + make_interval(secs => ${LEASE_SECONDS}))
      on conflict (realm_id) do update
      set holder_id = excluded.holder_id, fence = lease.fence + 1, expires_at = excluded.expires_at, online_count = 0
      where lease.holder_id = excluded.holder_id or lease.expires_at <= now()
      returning fence`;
    if (taken) return new RealmLease(options, taken.fence);
    throw new UserError(
      `Realm ${realmId} is being served by another world process on this database. Stop that one, or give this ` +
        `realm another id. If it has crashed, try again in ${LEASE_SECONDS} s.`,
    );
  }

  /** Shows the realm as offline, and lets any other process take it. Call it after the last save. */
  async release(): Promise<void> {
    this.#heartbeat.cancel();
    await this.#renewal;
    await this.#options.sql`
      update characters.leases set expires_at = '-infinity', online_count = 0, fence = fence + 1
      where realm_id = ${this.realmId} and fence = ${this.fence}`;
  }

  async #renew(): Promise<void> {
    const { sql, onlineCount, onLost } = this.#options;
    const renewed = await sql`
      update characters.leases
      set expires_at = now() + make_interval(secs => ${LEASE_SECONDS}), online_count = ${onlineCount()}
      where realm_id = ${this.realmId} and fence = ${this.fence}`.catch((error: unknown) => {
      log.warn("Could not renew the realm's lease: {cause}", { cause: messageOf(error) });
    });
    if (renewed?.count !== 0) return;
    this.#heartbeat.cancel();
    onLost();
  }
}
