/** Puts a move into the database, within its caller's transaction. */
import type { Queries } from "../../data/db/connect.ts";
import { nameKey } from "../../world/kernel/saved.ts";
import type { Move, MovedBan } from "./move.ts";

const BATCH_CHARACTERS = 2_000_000;

export async function writeMove(
  sql: Queries,
  realmId: number,
  fingerprint: string,
  move: Move,
): Promise<void> {
  await writeAccounts(sql, move);
  await writeCharacters(sql, realmId, move);
  for (const rows of batchesOf(move.records)) {
    await sql`
      insert into characters.records (realm_id, kind, id, version, json)
      select ${realmId}, * from json_to_recordset(${rows}::text::json) as given (kind text, id bigint, version int, json text)
      on conflict (realm_id, kind, id) do update set version = excluded.version, json = excluded.json`;
  }
  for (const rows of batchesOf(move.tickets)) {
    await sql`
      insert into realm.tickets
        (kind, realm_id, account_id, character_id, character_name, category, text, context, created_at, updated_at)
      select 'help', ${realmId}, "accountId", "characterId", name, category, text, context, at, at
      from json_to_recordset(${rows}::text::json) as given (
        "accountId" int, "characterId" int, name text, category int, text text, context jsonb, "createdAt" float8
      ), to_timestamp("createdAt" / 1000) as at`;
  }
  for (const { name, highest } of Object.values(move.counters)) {
    await sql`
      insert into characters.counters values (${realmId}, ${name}, ${highest})
      on conflict (realm_id, name) do update set value = excluded.value`;
  }
  const { base, highest } = move.characterIds;
  await sql`update characters.leases set last_character_id = ${highest} where realm_id = ${realmId}`;
  await sql`
    insert into characters.imports (realm_id, fingerprint, character_ids)
    values (${realmId}, ${fingerprint}, int4range(${base}, ${highest}, '(]'))`;
  // Last, since no rollback undoes it.
  if (move.accounts.length === 0) return;
  await sql`select setval(pg_get_serial_sequence('realm.accounts', 'id'), ${move.accountIds.highest})`;
}

async function writeAccounts(sql: Queries, move: Move): Promise<void> {
  const accounts = move.accounts.map((each) => ({
    ...each,
    salt: each.salt.toHex(),
    verifier: each.verifier.toHex(),
  }));
  for (const rows of batchesOf(accounts)) {
    await sql`
      insert into realm.accounts (id, name, salt, verifier, gm_level, created_at)
      select id, name, decode(salt, 'hex'), decode(verifier, 'hex'), level, to_timestamp("createdAt" / 1000)
      from json_to_recordset(${rows}::text::json)
        as given (id int, name text, salt text, verifier text, level int, "createdAt" float8)`;
  }
  await writeBans(sql, "realm.account_bans", "account_id", "int", move.accountBans);
  await writeBans(sql, "realm.address_bans", "host", "text", move.addressBans);
}

/** Of two bans on one target, the longer stands. */
async function writeBans(
  sql: Queries,
  table: string,
  key: string,
  type: string,
  bans: readonly MovedBan<number | string>[],
): Promise<void> {
  for (const rows of batchesOf(bans.map((ban) => ({ ...ban, endsAt: String(ban.endsAt) })))) {
    await sql.unsafe(
      `insert into ${table} as ban (${key}, ends_at, reason, banned_by)
      select target, to_timestamp("endsAt" / 1000), reason, "bannedBy"
      from json_to_recordset($1::text::json) as given (target ${type}, "endsAt" float8, reason text, "bannedBy" text)
      on conflict (${key}) do update set ends_at = excluded.ends_at, reason = excluded.reason, banned_by = excluded.banned_by
      where excluded.ends_at > ban.ends_at`,
      [rows],
    );
  }
}

async function writeCharacters(sql: Queries, realmId: number, { characters }: Move): Promise<void> {
  for (
    const rows of batchesOf(characters.map(({ parts: _, ...each }) => ({ ...each, key: nameKey(each.name) })))
  ) {
    await sql`
      insert into characters.characters
        (realm_id, id, account_id, name, name_key, race, class, gender, appearance, deleted_at)
      select ${realmId}, id, "accountId", name, key, race, class, gender, appearance, to_timestamp("deletedAt" / 1000)
      from json_to_recordset(${rows}::text::json) as given (
        id int, "accountId" int, name text, key text, race int, class int, gender int, appearance jsonb, "deletedAt" float8
      )`;
  }
  const parts = characters.values()
    .flatMap(({ id, parts }) => Object.entries(parts).map(([name, part]) => ({ id, name, ...part })));
  for (const rows of batchesOf(parts)) {
    await sql`
      insert into characters.parts (realm_id, character_id, name, version, json)
      select ${realmId}, * from json_to_recordset(${rows}::text::json) as given (id int, name text, version int, json text)`;
  }
}

/** Arrays in JSON, of a size that neither side minds. */
function* batchesOf(rows: Iterable<object>): Generator<string> {
  let batch: string[] = [], length = 0;
  for (const row of rows) {
    batch.push(JSON.stringify(row));
    if ((length += batch.at(-1)!.length) < BATCH_CHARACTERS) continue;
    yield `[${batch}]`;
    [batch, length] = [[], 0];
  }
  if (batch.length > 0) yield `[${batch}]`;
}
