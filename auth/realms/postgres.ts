import { isDeepStrictEqual } from "node:util";
import { type Query, type Sql, sqlStateOf, UNIQUE_VIOLATION } from "../../data/db/connect.ts";
import { UserError } from "../../lib/errors.ts";
import { RealmType } from "../protocol/messages.ts";
import {
  checkedRealm,
  DEFAULT_REALM,
  MAX_REALM_ID,
  nameTaken,
  NO_ACCOUNT,
  type Realm,
  type RealmOptions,
  type RealmStatus,
  RealmStore,
} from "./store.ts";

type Changes = Partial<Realm> & Pick<Realm, "id">;

/** A realm, and what its settings said at its last start. */
interface Entry {
  readonly realm: Realm;
  readonly declared: Partial<Realm>;
}

/** Reads the world's leases and characters too, so that the list is never a stale copy of them. */
export class PostgresRealms extends RealmStore {
  constructor(readonly sql: Sql) {
    super();
  }

  async list(accountId: number): Promise<RealmStatus[]> {
    return [...await realmListQuery(this.sql, accountId)];
  }

  /** It is offline until a world is started with its id. */
  add(options: Partial<Realm> & Pick<Realm, "name">): Promise<Realm> {
    return this.#change((entries) => {
      const id = options.id ??
        Array.from({ length: MAX_REALM_ID }, (_, i) => i + 1).find((id) => !entries.has(id));
      if (!id) throw new UserError(`This database has all ${MAX_REALM_ID} realms.`);
      if (entries.has(id)) {
        throw new UserError(`There is a realm ${id} already. Edit it, or choose another id.`);
      }
      const declared = checkedRealm({ ...DEFAULT_REALM, id });
      return { realm: { ...declared, ...options, id }, declared };
    });
  }

  edit(changes: Changes): Promise<Realm> {
    return this.#change((entries) => {
      const old = entries.get(changes.id);
      if (!old) throw new UserError(`There is no realm ${changes.id}.`);
      return { ...old, realm: { ...old.realm, ...changes } };
    });
  }

  /** Takes what the settings say. A field that was edited stays, until its setting changes. */
  declare(settings: Changes): Promise<Realm> {
    return this.#change((entries) => {
      const old = entries.get(settings.id);
      // A type that was edited before there was a setting for it stays too.
      const declared = old && { type: RealmType.pve, ...old.declared };
      const news = Object.entries(settings).filter(([field, value]) =>
        !isDeepStrictEqual(declared?.[field as keyof Realm], value)
      );
      const realm = { ...old?.realm, ...Object.fromEntries(news) } as RealmOptions;
      return { realm: checkedRealm(realm), declared: { ...old?.declared, ...settings } };
    });
  }

  protected put(realm: Realm): Promise<boolean> {
    return write(this.sql, { realm, declared: realm });
  }

  #change(make: (entries: ReadonlyMap<number, Entry>) => Entry): Promise<Realm> {
    return this.sql.begin(async (transaction) => {
      const sql = transaction as unknown as Sql;
      await sql`lock table realm.realms in exclusive mode`;
      const rows = await sql<
        { id: number; declared: string | null }[]
      >`select id, declared from realm.realms`;
      const entries = (await new PostgresRealms(sql).list(NO_ACCOUNT)).map(checkedRealm).map((realm) => {
        const declared = rows.find(({ id }) => id === realm.id)!.declared;
        return [realm.id, { realm, declared: declared ? JSON.parse(declared) : realm }] as const;
      });
      const made = make(new Map(entries)), realm = checkedRealm(made.realm);
      if (!await write(sql, { ...made, realm })) throw nameTaken(realm);
      return realm;
    });
  }
}

export function realmListQuery(sql: Sql, accountId: number): Query<RealmStatus> {
  return sql<RealmStatus[]>`
    select
      id, name, address, local_address as "localAddress", local_subnets as "localSubnets", port, type,
      player_limit as "playerLimit",
      lease.realm_id is not null as "isOnline",
      coalesce(lease.online_count, 0) as "onlineCount",
      (
        select count(*)::integer from characters.characters
        where realm_id = realm.id and account_id = ${accountId} and deleted_at is null
      ) as "characterCount"
    from realm.realms realm
    left join characters.leases lease on lease.realm_id = realm.id and lease.expires_at > now()
    order by id`;
}

async function write(sql: Sql, { realm, declared }: Entry): Promise<boolean> {
  const { id, name, address, localAddress, localSubnets, port, type, playerLimit } = realm;
  try {
    await sql`
      insert into realm.realms (id, name, address, local_address, local_subnets, port, type, player_limit, declared)
      values (
        ${id}, ${name}, ${address}, ${localAddress}, ${localSubnets}::text[], ${port}, ${type}, ${playerLimit},
        ${JSON.stringify(declared)}
      )
      on conflict (id) do update set
        name = excluded.name, address = excluded.address, local_address = excluded.local_address,
        local_subnets = excluded.local_subnets, port = excluded.port, type = excluded.type,
        player_limit = excluded.player_limit, declared = excluded.declared`;
    return true;
  } catch (error) {
    if (sqlStateOf(error) === UNIQUE_VIOLATION) return false;
    throw error;
  }
}
