import { type Sql, sqlStateOf, UNIQUE_VIOLATION } from "../../data/db/connect.ts";
import { type Realm, type RealmStatus, RealmStore } from "./store.ts";

/** Reads the world's leases and characters too, so that the list is never a stale copy of them. */
export class PostgresRealms extends RealmStore {
  constructor(readonly sql: Sql) {
    super();
  }

  async list(accountId: number): Promise<RealmStatus[]> {
    const rows = await this.sql<RealmStatus[]>`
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
    return [...rows];
  }

  protected async put(realm: Realm): Promise<boolean> {
    const { id, name, address, localAddress, localSubnets, port, type, playerLimit } = realm;
    try {
      await this.sql`
        insert into realm.realms (id, name, address, local_address, local_subnets, port, type, player_limit)
        values (${id}, ${name}, ${address}, ${localAddress}, ${localSubnets}::text[], ${port}, ${type}, ${playerLimit})
        on conflict (id) do update set
          name = excluded.name, address = excluded.address, local_address = excluded.local_address,
          local_subnets = excluded.local_subnets, port = excluded.port, type = excluded.type,
          player_limit = excluded.player_limit`;
      return true;
    } catch (error) {
      if (sqlStateOf(error) === UNIQUE_VIOLATION) return false;
      throw error;
    }
  }
}
