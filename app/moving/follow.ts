/** Characters that were imported before the real world was belong there, and not in the starter valley. */
import type { Queries } from "../../data/db/connect.ts";

/** Its event ids and phases would mean other things in the real world, such as the gates of Ahn'Qiraj open. */
const OF_THE_VALLEY = [
  ["running event", "skipped event", "event correspondence", "event mailing", "war effort", "invasion"],
  ["instance", "capture point", "silithyst"],
].flat();

/** Whether the realm has any character that was made on it. */
export async function hasNatives(sql: Queries, realmId: number): Promise<boolean> {
  const natives = await sql`
    select from characters.characters each where realm_id = ${realmId} and not exists (
      select from characters.imports move where move.realm_id = each.realm_id and each.id <@ move.character_ids
    ) limit 1`;
  return natives.length > 0;
}

/** For a realm that goes on to the real world itself, since it has no natives. */
export async function forgetTheValley(sql: Queries, realmId: number): Promise<void> {
  await sql`delete from characters.records where realm_id = ${realmId} and kind = any (${OF_THE_VALLEY}::text[])`;
}

/**
 * Takes the imported characters, and all that is theirs, to a new realm. A guild goes with its master. The kinds of
 * record are spelt out, since their formats would bring all of the game's code into every start.
 */
export async function takeAlong(sql: Queries, from: number, to: number): Promise<void> {
  const moved = sql`any (select character_ids from characters.imports where realm_id = ${from})`;
  await sql`
    insert into characters.characters
    select (jsonb_populate_record(each, jsonb_build_object('realm_id', ${to}::int))).* from characters.characters each
    where realm_id = ${from} and id <@ ${moved}`;
  await sql`update characters.parts set realm_id = ${to} where realm_id = ${from} and character_id <@ ${moved}`;
  await sql`delete from characters.characters where realm_id = ${from} and id <@ ${moved}`;
  await sql`
    update characters.records set realm_id = ${to}
    where realm_id = ${from} and case kind
      when 'letter' then (json::json->>'to')::int
      when 'lot' then coalesce(nullif((json::json->>'seller')::int, 0), (json::json->'highest'->>'bidder')::int)
      when 'guild member' then (json::json->>'id')::int
      when 'charter' then (json::json->>'owner')::int
      when 'refused name' then id::int
      when 'honor' then id::int
      when 'guise' then id::int
      when 'character account data' then id::int
      when 'group' then (json::json->>'leader')::int
    end <@ ${moved}`;
  await sql`
    update characters.records set realm_id = ${to} where realm_id = ${from} and kind = 'guild' and id in (
      select case when kind = 'guild member' then case when (json::json->>'rank')::int = 0 then (json::json->>'guild')::int end end
      from characters.records where realm_id = ${to}
    )`;
  await sql`
    delete from characters.records member where realm_id in (${from}, ${to}) and kind = 'guild member' and not exists (
      select from characters.records guild where guild.realm_id = member.realm_id and guild.kind = 'guild'
        and guild.id = (member.json::json->>'guild')::int
    )`;
  await sql`
    insert into characters.records
    select ${to}, kind, id, version, json from characters.records
    where realm_id = ${from} and kind in ('mute', 'account data', 'honor week')`;
  await sql`insert into characters.counters select ${to}, name, value from characters.counters where realm_id = ${from}`;
  await sql`
    insert into characters.leases (realm_id, holder_id, fence, expires_at, last_character_id)
    select ${to}, '', 0, '-infinity', last_character_id from characters.leases where realm_id = ${from}`;
  await sql`update realm.tickets set realm_id = ${to} where realm_id = ${from} and character_id <@ ${moved}`;
  await sql`update characters.imports set realm_id = ${to} where realm_id = ${from}`;
}
