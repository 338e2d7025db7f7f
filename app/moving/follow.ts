/** Characters that were imported before the real world was belong there, and not in the starter valley. */
import type { Queries } from "../../data/db/connect.ts";
import { CHARTERS, GROUP, GUILDS, LETTERS, LOTS, MEMBERS, MUTES } from "../../world/saved_formats.ts";

/** Whether the realm has any character that was made on it. */
export async function hasNatives(sql: Queries, realmId: number): Promise<boolean> {
  const natives = await sql`
    select from characters.characters each where realm_id = ${realmId} and not exists (
      select from characters.moves move where move.realm_id = each.realm_id and each.id <@ move.character_ids
    ) limit 1`;
  return natives.length > 0;
}

/** Takes the imported characters, and all that is theirs, to a new realm. A guild goes with its master. */
export async function takeAlong(sql: Queries, from: number, to: number): Promise<void> {
  const moved = sql`any (select character_ids from characters.moves where realm_id = ${from})`;
  const field = (...path: string[]): ReturnType<Queries> => sql`(json::json #>> ${path}::text[])::int`;
  await sql`
    insert into characters.characters
    select (jsonb_populate_record(each, jsonb_build_object('realm_id', ${to}::int))).* from characters.characters each
    where realm_id = ${from} and id <@ ${moved}`;
  await sql`update characters.parts set realm_id = ${to} where realm_id = ${from} and character_id <@ ${moved}`;
  await sql`delete from characters.characters where realm_id = ${from} and id <@ ${moved}`;
  await sql`
    update characters.records set realm_id = ${to}
    where realm_id = ${from} and case kind
      when ${LETTERS.name} then ${field("to")}
      when ${LOTS.name} then coalesce(nullif(${field("seller")}, 0), ${field("highest", "bidder")})
      when ${MEMBERS.name} then ${field("id")}
      when ${CHARTERS.name} then ${field("owner")}
      when ${GROUP.name} then ${field("leader")}
    end <@ ${moved}`;
  await sql`
    update characters.records set realm_id = ${to} where realm_id = ${from} and kind = ${GUILDS.name} and id in (
      select case when kind = ${MEMBERS.name} then case when ${field("rank")} = 0 then ${
    field("guild")
  } end end
      from characters.records where realm_id = ${to}
    )`;
  await sql`
    delete from characters.records member where realm_id in (${from}, ${to}) and kind = ${MEMBERS.name} and not exists (
      select from characters.records guild where guild.realm_id = member.realm_id and guild.kind = ${GUILDS.name}
        and guild.id = (member.json::json->>'guild')::int
    )`;
  await sql`
    insert into characters.records
    select ${to}, kind, id, version, json from characters.records where realm_id = ${from} and kind = ${MUTES.name}`;
  await sql`insert into characters.counters select ${to}, name, value from characters.counters where realm_id = ${from}`;
  await sql`
    insert into characters.leases (realm_id, holder_id, fence, expires_at, last_character_id)
    select ${to}, '', 0, '-infinity', last_character_id from characters.leases where realm_id = ${from}`;
  await sql`update characters.moves set realm_id = ${to} where realm_id = ${from}`;
}
