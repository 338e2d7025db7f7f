import { type Query, type Sql, sqlStateOf, UNIQUE_VIOLATION } from "../../data/db/connect.ts";
import { type Clock, systemClock } from "../../lib/clock.ts";
import { clientUpperCase, type Credentials } from "../protocol/srp6.ts";
import { isAccountName } from "./rules.ts";
import {
  type AccountQuery,
  AccountStore,
  type AccountSummary,
  type Ban,
  type BanEnd,
  type BanNote,
  type Lookup,
  type NewAccount,
  NO_NOTE,
  type Standings,
} from "./store.ts";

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
    const stored = isAccountName(name) ? clientUpperCase(name) : "", now = this.#now();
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
    await sessionKeyWrite(this.sql, accountId, sessionKey);
  }

  async banAccount(accountId: number, until: BanEnd, { reason, by }: BanNote = NO_NOTE): Promise<void> {
    const seconds = until / 1000;
    await this.sql`
      insert into realm.account_bans (account_id, ends_at, reason, banned_by)
      values (${accountId}, to_timestamp(${seconds}::float8), ${reason}, ${by})
      on conflict (account_id) do update
      set ends_at = excluded.ends_at, reason = excluded.reason, banned_by = excluded.banned_by`;
  }

  async banAddress(host: string, until: BanEnd, { reason, by }: BanNote = NO_NOTE): Promise<void> {
    const seconds = until / 1000;
    await this.sql`
      insert into realm.address_bans (host, ends_at, reason, banned_by)
      values (${host}, to_timestamp(${seconds}::float8), ${reason}, ${by})
      on conflict (host) do update
      set ends_at = excluded.ends_at, reason = excluded.reason, banned_by = excluded.banned_by`;
  }

  async bans(contains: string, limit: number): Promise<Ban[]> {
    const rows = await this.sql<Ban[]>`
      select kind, target, (extract(epoch from ends_at) * 1000)::float8 as until, reason, banned_by as by
      from (
        select 'account' as kind, name as target, ends_at, reason, banned_by
        from realm.account_bans join realm.accounts on id = account_id
        union all select 'address', host, ends_at, reason, banned_by from realm.address_bans
      ) ban
      where ends_at > to_timestamp(${this.#now()}::float8) and strpos(lower(target), lower(${contains})) > 0
      order by kind, target collate "C" limit ${limit}`;
    return [...rows];
  }

  async list(
    { id, name, contains = "", minLevel = 0, after = "", limit }: AccountQuery,
  ): Promise<AccountSummary[]> {
    const rows = await this.sql<(Omit<AccountSummary, "ban"> & BanNote & { until: BanEnd | null })[]>`
      select
        id, name, gm_level as "gmLevel", floor(extract(epoch from created_at) * 1000)::float8 as "createdAt",
        (extract(epoch from ends_at) * 1000)::float8 as until, reason, banned_by as by
      from realm.accounts
      left join realm.account_bans on account_id = id and ends_at > to_timestamp(${this.#now()}::float8)
      where (${id ?? null}::integer is null or id = ${id ?? null})
        and (${name ?? null}::text is null or name = ${name ?? null})
        and strpos(name, ${clientUpperCase(contains)}) > 0 and gm_level >= ${minLevel}
        and name collate "C" > ${after}
      order by name collate "C" limit ${limit}`;
    return rows.map(({ until, reason, by, ...account }) => ({
      ...account,
      ban: until === null ? undefined : { until, reason, by },
    }));
  }

  async setCredentials(accountId: number, { salt, verifier }: Credentials): Promise<void> {
    await this.sql`
      with ended as (delete from realm.session_keys where account_id = ${accountId})
      update realm.accounts set salt = ${salt}, verifier = ${verifier} where id = ${accountId}`;
  }

  async setLevel(accountId: number, level: number): Promise<void> {
    await this.sql`update realm.accounts set gm_level = ${level} where id = ${accountId}`;
  }

  async delete(accountId: number): Promise<void> {
    await this.sql`
      with ended as (delete from realm.session_keys where account_id = ${accountId}),
        gone as (delete from realm.accounts where id = ${accountId} returning id, name)
      insert into realm.deleted_accounts (id, name) select id, name from gone
      on conflict (id) do update set name = excluded.name, deleted_at = now()`;
  }

  async standings(accountIds: readonly number[], hosts: readonly string[]): Promise<Standings> {
    const [{ levels, bannedHosts }] = await this.sql<{ levels: [number, number][]; bannedHosts: string[] }[]>`
      select
        (
          select coalesce(json_agg(json_build_array(id, gm_level)), '[]') from realm.accounts
          where id = any(${accountIds.map(String)}::text[]::integer[])
            and not exists (select from realm.account_bans where account_id = id and ends_at > now.at)
        ) as levels,
        (
          select coalesce(json_agg(host), '[]') from realm.address_bans
          where host = any(${[...hosts]}::text[]) and ends_at > now.at
        ) as "bannedHosts"
      from to_timestamp(${this.#now()}::float8) as now (at)`;
    return { levels: new Map(levels), bannedHosts: new Set(bannedHosts) };
  }

  /** In seconds since 1970. */
  #now(): number {
    return this.clock.unixMs() / 1000;
  }
}

export function sessionKeyWrite(sql: Sql, accountId: number, sessionKey: Uint8Array): Query {
  return sql`
    insert into realm.session_keys (account_id, session_key) values (${accountId}, ${sessionKey})
    on conflict (account_id) do update set session_key = excluded.session_key`;
}
