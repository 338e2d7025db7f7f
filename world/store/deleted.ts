/** Characters that were deleted. Each keeps all of its parts until it is purged. */
import { type Sql, sqlStateOf, UNIQUE_VIOLATION } from "../../data/db/connect.ts";
import { type Clock, every, type Timer } from "../../lib/clock.ts";
import { messageOf } from "../../lib/errors.ts";
import { logger } from "../../lib/log.ts";
import { HOUR_MS } from "../../lib/time.ts";
import { nameKey } from "../kernel/saved.ts";
import { CHARACTERS_PER_ACCOUNT } from "./store.ts";

const PURGE_EVERY_MS = HOUR_MS;
const log = logger("characters");

export interface DeletedCharacter {
  readonly realmId: number;
  readonly id: number;
  readonly name: string;
  readonly level: number;
  readonly accountId: number;
  /** Null where the account is gone. */
  readonly account: string | null;
  /** As ISO 8601 has it. */
  readonly deletedAt: string;
}

export interface DeletedQuery {
  readonly realmId?: number;
  readonly id?: number;
  readonly name?: string;
  /** A part of its name, or of its account's. */
  readonly contains?: string;
  readonly limit: number;
}

export type RestoreOutcome = "restored" | "name_taken" | "account_full" | "gone";

export class DeletedCharacters {
  constructor(readonly sql: Sql) {}

  /** The last to be deleted comes first. */
  async list({ realmId, id, name, contains = "", limit }: DeletedQuery): Promise<DeletedCharacter[]> {
    const rows = await this.sql<(Omit<DeletedCharacter, "deletedAt"> & { deletedAt: Date })[]>`
      select gone.realm_id as "realmId", gone.id, gone.name, account_id as "accountId", account.name as account,
        deleted_at as "deletedAt", coalesce((
          select (json::json->>'level')::int from characters.parts
          where realm_id = gone.realm_id and character_id = gone.id and name = 'listing'
        ), 1) as level
      from characters.characters gone left join realm.accounts account on account.id = account_id
      where deleted_at is not null
        and coalesce(realm_id = ${realmId ?? null}::int, true) and coalesce(gone.id = ${
      id ?? null
    }::int, true)
        and coalesce(name_key = ${name === undefined ? null : nameKey(name)}::text, true)
        and (strpos(name_key, ${nameKey(contains)}) > 0 or strpos(lower(account.name), ${
      nameKey(contains)
    }) > 0)
      order by deleted_at desc, gone.id limit ${limit}`;
    return rows.map((row) => ({ ...row, deletedAt: row.deletedAt.toISOString() }));
  }

  /** A running world lists it at once, and knows it by name once it has entered. */
  restore({ realmId, id }: DeletedCharacter, name: string, accountId: number): Promise<RestoreOutcome> {
    return this.sql.begin(async (sql): Promise<RestoreOutcome> => {
      // Creations take turns by this row, so the count below stays true.
      await sql`select from characters.leases where realm_id = ${realmId} for update`;
      const others = await sql`
        select from characters.characters where realm_id = ${realmId} and account_id = ${accountId} and deleted_at is null`;
      if (others.length >= CHARACTERS_PER_ACCOUNT) return "account_full";
      const restored = await sql`
        update characters.characters
        set deleted_at = null, name = ${name}, name_key = ${nameKey(name)}, account_id = ${accountId}
        where realm_id = ${realmId} and id = ${id} and deleted_at is not null`;
      return restored.count > 0 ? "restored" : "gone";
    }).catch((error: unknown) => {
      if (sqlStateOf(error) !== UNIQUE_VIOLATION) throw error;
      return "name_taken";
    });
  }

  /** Gives how many went. */
  async purge(realmId: number, days: number): Promise<number> {
    const purged = await this.sql`
      delete from characters.characters where realm_id = ${realmId} and deleted_at < now() - make_interval(days => ${days})`;
    return purged.count;
  }

  /** Now, and then every hour. With 0 days all are kept. */
  keepPurging(realmId: number, days: number, clock: Clock): Timer | undefined {
    if (days === 0) return undefined;
    const purge = (): void =>
      void this.purge(realmId, days).then(
        (count) =>
          count > 0 && log.info("Purged {count} characters, deleted over {days} days ago", { count, days }),
        (error) => log.warn("Could not purge deleted characters: {cause}", { cause: messageOf(error) }),
      );
    purge();
    return every(clock, PURGE_EVERY_MS, purge);
  }
}
