/** Where each running world takes commands, so that whoever may use auth's control plane finds them all. */
import type { Sql } from "../../data/db/connect.ts";
import type { Address } from "../../lib/net/network.ts";

export interface WorldControlAddress extends Address {
  /** It stands for the operator's secret, at that one process. */
  readonly key: string;
}

export class WorldControls {
  constructor(readonly sql: Sql) {}

  async put(realmId: number, { host, port, key }: WorldControlAddress): Promise<void> {
    await this.sql`
      insert into realm.world_controls (realm_id, host, port, key) values (${realmId}, ${host}, ${port}, ${key})
      on conflict (realm_id) do update set host = excluded.host, port = excluded.port, key = excluded.key`;
  }

  /** Undefined unless the realm is online. */
  async find(realmId: number): Promise<WorldControlAddress | undefined> {
    const [found] = await this.sql<WorldControlAddress[]>`
      select host, port, key from realm.world_controls join characters.leases using (realm_id)
      where realm_id = ${realmId} and expires_at > now()`;
    return found;
  }
}
