import { type Sql, sqlStateOf, UNIQUE_VIOLATION } from "../../data/db/connect.ts";
import { type Clock, systemClock } from "../../lib/clock.ts";
import { clientUpperCase } from "../protocol/srp6.ts";
import { isAccountName } from "./rules.ts";
import { AccountStore, type BanEnd, type Lookup, type NewAccount } from "./store.ts";

interface LookupRow extends NewAccount {
  readonly isAddressBanned: boolean;
  readonly id: number | null;
  readonly gmLevel: number;
  readonly sessionKey: Uint8Array | null;
  readonly bannedUntil: BanEnd | null;
}

export class PostgresAccounts extends AccountStore {
  constructor(readonly sql: Sql, readonly clock: Clock = systemClock) {
    super();
  }

  async add(accounts: readonly NewAccount[]): Promise<string[]> {
    const names = accounts.map(({ name }) => name);
    try {
      await this.sql`
        insert into realm.accounts (name, salt, verifier)
        select name, decode(salt, 'hex'), decode(verifier, 'hex')
        from unnest(
          ${names}::text[],
          ${accounts.map(({ salt }) => salt.toHex())}::text[],
          ${accounts.map(({ verifier }) => verifier.toHex())}::text[]
        ) as given (name, salt, verifier)`;
      return [];
    } catch (error) {
      if (sqlStateOf(error) !== UNIQUE_VIOLATION) throw error;
      const taken = await this.sql<
        { name: string }[]
      >`select name from realm.accounts where name = any(${names}::text[])`;
      if (taken.length === 0) throw error;
      return taken.map(({ name }) => name);
    }
  }

  async lookUp(name: string, remoteHost: string): Promise<Lookup> {
    // A stranger's text may hold what Postgres refuses, such as a zero byte.
    const stored = isAccountName(name) ? clientUpperCase(name) : "", now = this.clock.unixMs() / 1000;
    const [{ isAddressBanned, id, ...row }] = await this.sql<LookupRow[]>`
      select
        exists (select from realm.address_bans where host = ${remoteHost} and ends_at > now.at) as "isAddressBanned",
        account.id, account.name, salt, verifier, gm_level as "gmLevel", session_key as "sessionKey",
        (extract(epoch from ban.ends_at) * 1000)::float8 as "bannedUntil"
      from to_timestamp(${now}::float8) as now (at)
      left join realm.accounts account on account.name = ${stored}
      left join realm.session_keys session on session.account_id = account.id
      left join realm.account_bans ban on ban.account_id = account.id and ban.ends_at > now.at`;
    if (id === null) return { isAddressBanned, account: undefined };
    const account = {
      ...row,
      id,
      // The driver's Buffers are not plain byte arrays: their `slice` does not copy.
      salt: new Uint8Array(row.salt),
      verifier: new Uint8Array(row.verifier),
      sessionKey: row.sessionKey ? new Uint8Array(row.sessionKey) : undefined,
      bannedUntil: row.bannedUntil ?? undefined,
    };
    return { isAddressBanned, account };
  }

  async saveSessionKey(accountId: number, sessionKey: Uint8Array): Promise<void> {
    await this.sql`
      insert into realm.session_keys (account_id, session_key) values (${accountId}, ${sessionKey})
      on conflict (account_id) do update set session_key = excluded.session_key`;
  }

  async banAccount(accountId: number, until: BanEnd): Promise<void> {
    await this.sql`
      insert into realm.account_bans (account_id, ends_at) values (${accountId}, to_timestamp(${
      until / 1000
    }::float8))
      on conflict (account_id) do update set ends_at = excluded.ends_at`;
  }

  async banAddress(host: string, until: BanEnd): Promise<void> {
    await this.sql`
      insert into realm.address_bans (host, ends_at) values (${host}, to_timestamp(${until / 1000}::float8))
      on conflict (host) do update set ends_at = excluded.ends_at`;
  }
}
