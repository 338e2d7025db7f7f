/** What the portal reads of the worlds' tables. It never writes to them. */
import type { Sql } from "../../../data/db/connect.ts";
import type { Present } from "./presence.ts";

export interface OwnCharacter extends Present {
  readonly realmId: number;
  readonly realm: string;
  readonly money: number;
  readonly playedSeconds: number;
}

/** As last saved. Of each part it reads only fields that all of its versions have. */
export async function charactersOf(sql: Sql, accountId: number): Promise<OwnCharacter[]> {
  const rows = await sql<OwnCharacter[]>`
    select
      own.id, own.name, race, class, own.realm_id as "realmId", realm.name as realm,
      coalesce((saved -> 'progress' ->> 'level')::integer, 1) as level,
      coalesce(zones.names ->> (saved -> 'listing' ->> 'zone'), '') as zone,
      coalesce((saved -> 'inventory' ->> 'money')::float8, 0) as money,
      coalesce((saved -> 'played' ->> 'totalSeconds')::float8, 0) as "playedSeconds",
      coalesce(guild.json::json ->> 'name', '') as guild
    from characters.characters own
    join realm.realms realm on realm.id = own.realm_id
    cross join lateral (
      select json_object_agg(name, json::json) as saved from characters.parts
      where realm_id = own.realm_id and character_id = own.id and name in ('progress', 'listing', 'inventory', 'played')
    ) parts
    left join realm.zone_names zones on zones.realm_id = own.realm_id
    left join characters.records member on (member.realm_id, member.kind, member.id) = (own.realm_id, 'guild member', own.id)
    left join characters.records guild
      on (guild.realm_id, guild.kind, guild.id) = (own.realm_id, 'guild', (member.json::json ->> 'guild')::bigint)
    where account_id = ${accountId} and deleted_at is null
    order by own.realm_id, own.id`;
  return [...rows];
}

/** A retail client cannot show these. */
export async function starterRealmIds(sql: Sql): Promise<Set<number>> {
  const rows = await sql<
    { id: number }[]
  >`select realm_id as id from realm.contents where content = 'starter'`;
  return new Set(rows.map(({ id }) => id));
}
