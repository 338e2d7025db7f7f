import { type Sql, sqlStateOf, UNIQUE_VIOLATION } from "../../data/db/connect.ts";
import {
  type CharacterIdentity,
  type LoggedMove,
  nameKey,
  type SaveBatch,
  type SavedCharacter,
  type SavedParts,
  type SavedRealm,
  type SavedRecord,
} from "../kernel/saved.ts";
import type { RealmLease } from "./lease.ts";
import { type CharacterStore, type CreateOutcome, LeaseLostError, type NewCharacter } from "./store.ts";

/** Every write locks the lease's row and checks its fence, so none can land after a takeover. */
export class PostgresStore implements CharacterStore {
  constructor(readonly sql: Sql, readonly lease: RealmLease) {}

  async realm(): Promise<Required<SavedRealm>> {
    const { realmId } = this.lease;
    const counters = await this.sql<{ name: string; value: string }[]>`
      select name, value from characters.counters where realm_id = ${realmId}`;
    const records = await this.sql<(Omit<SavedRecord, "id"> & { id: string })[]>`
      select kind, id, version, json from characters.records where realm_id = ${realmId} order by id`;
    const characters = await this.sql<CharacterIdentity[]>`
      select id, account_id as "accountId", name, race, class, gender, appearance from characters.characters
      where realm_id = ${realmId} and deleted_at is null order by id`;
    return {
      counters: Object.fromEntries(counters.map(({ name, value }) => [name, Number(value)])),
      records: [...records].map((record) => ({ ...record, id: Number(record.id) })),
      characters: [...characters],
    };
  }

  list(accountId: number, partNames: readonly string[]): Promise<SavedCharacter[]> {
    return this.#charactersOf(accountId, null, partNames);
  }

  async load(accountId: number, id: number): Promise<SavedCharacter | undefined> {
    return (await this.#charactersOf(accountId, id, null))[0];
  }

  create(character: NewCharacter, parts: SavedParts, limitPerAccount: number): Promise<CreateOutcome> {
    const { realmId, fence } = this.lease, { accountId, name, race, gender, appearance } = character;
    return this.sql.begin(async (sql): Promise<CreateOutcome> => {
      // This also makes the realm's creations take turns, so that the count below stays true.
      const [issued] = await sql<{ id: number }[]>`
        update characters.leases set last_character_id = last_character_id + 1
        where realm_id = ${realmId} and fence = ${fence} returning last_character_id as id`;
      if (!issued) throw this.#lost();
      const [outcome] = await sql<{ hasRoom: boolean; isCreated: boolean }[]>`
        with room as (
          select from characters.characters
          where realm_id = ${realmId} and account_id = ${accountId} and deleted_at is null
          having count(*) < ${limitPerAccount}
        ), created as (
          insert into characters.characters (realm_id, id, account_id, name, name_key, race, class, gender, appearance)
          select ${realmId}, ${issued.id}, ${accountId}, ${name}, ${
        nameKey(name)
      }, ${race}, ${character.class},
            ${gender}, ${JSON.stringify(appearance)}::text::jsonb
          from room on conflict do nothing returning realm_id, id
        ), parts as (
          insert into characters.parts (realm_id, character_id, name, version, json)
          select realm_id, created.id, part.name, part.version, part.json
          from created, json_to_recordset(${partRows([{ id: issued.id, parts }])}::text::json)
            as part (name text, version integer, json text)
        )
        select exists (select from room) as "hasRoom", exists (select from created) as "isCreated"`;
      return outcome.isCreated ? "created" : outcome.hasRoom ? "name_taken" : "account_full";
    });
  }

  async delete(accountId: number, id: number): Promise<boolean> {
    const { realmId, fence } = this.lease;
    const [held] = await this.sql<{ isDeleted: boolean }[]>`
      with lease as (
        select realm_id from characters.leases where realm_id = ${realmId} and fence = ${fence} for share
      ), deleted as (
        update characters.characters set deleted_at = now()
        where realm_id = (select realm_id from lease) and id = ${id}::bigint and account_id = ${accountId}
          and deleted_at is null
        returning id
      )
      select exists (select from deleted) as "isDeleted" from lease`;
    if (!held) throw this.#lost();
    return held.isDeleted;
  }

  async rename(accountId: number, id: number, name: string): Promise<boolean> {
    const { realmId, fence } = this.lease, key = nameKey(name);
    const [held] = await this.sql<{ isRenamed: boolean }[]>`
      with lease as (
        select realm_id from characters.leases where realm_id = ${realmId} and fence = ${fence} for share
      ), renamed as (
        update characters.characters set name = ${name}, name_key = ${key}
        where realm_id = (select realm_id from lease) and id = ${id}::bigint and account_id = ${accountId}
          and deleted_at is null
        returning id
      )
      select exists (select from renamed) as "isRenamed" from lease`.catch((error: unknown) => {
      if (sqlStateOf(error) !== UNIQUE_VIOLATION) throw error;
      return [{ isRenamed: false }];
    });
    if (!held) throw this.#lost();
    return held.isRenamed;
  }

  /** One statement, whatever the batch holds. */
  async save({ characters, records = [], moves = [], counters }: SaveBatch): Promise<void> {
    const { realmId, fence } = this.lease;
    const held = await this.sql`
      with lease as (
        select realm_id from characters.leases where realm_id = ${realmId} and fence = ${fence} for share
      ), parts as (
        insert into characters.parts (realm_id, character_id, name, version, json)
        select owner.realm_id, owner.id, part.name, part.version, part.json
        from json_to_recordset(${partRows(characters)}::text::json)
          as part (id integer, name text, version integer, json text)
        join characters.characters owner on owner.realm_id = (select realm_id from lease) and owner.id = part.id
        on conflict (realm_id, character_id, name) do update set version = excluded.version, json = excluded.json
      ), changed as (
        select realm_id, record.* from lease, json_to_recordset(${JSON.stringify(records)}::text::json)
          as record (kind text, id bigint, version integer, json text)
      ), kept as (
        insert into characters.records (realm_id, kind, id, version, json) select * from changed where json is not null
        on conflict (realm_id, kind, id) do update set version = excluded.version, json = excluded.json
      ), deleted as (
        delete from characters.records old using changed
        where changed.json is null and (old.realm_id, old.kind, old.id) = (changed.realm_id, changed.kind, changed.id)
      ), moves as (
        insert into characters.trade_log
        select move.* from lease, json_populate_recordset(null::characters.trade_log, ${
      moveRows(realmId, moves)
    }::text::json) move
        on conflict do nothing
      ), counters as (
        insert into characters.counters (realm_id, name, value)
        select realm_id, key, value::bigint from lease, json_each_text(${
      JSON.stringify(counters)
    }::text::json)
        on conflict (realm_id, name) do update set value = excluded.value
      )
      select realm_id from lease`;
    if (held.length === 0) throw this.#lost();
  }

  async forgetMoves(beforeUnixMs: number): Promise<void> {
    await this.sql`
      delete from characters.trade_log where realm_id = ${this.lease.realmId} and at < ${new Date(
      beforeUnixMs,
    )}`;
  }

  /** A null `id` or `partNames` means all. An id from a client's guid may not fit an integer, hence the cast. */
  async #charactersOf(
    accountId: number,
    id: number | null,
    partNames: readonly string[] | null,
  ): Promise<SavedCharacter[]> {
    const rows = await this.sql<SavedCharacter[]>`
      select id, account_id as "accountId", name, race, class, gender, appearance, (
        select coalesce(json_object_agg(part.name, json_build_object('version', version, 'json', part.json)), '{}')
        from characters.parts part
        where part.realm_id = owner.realm_id and character_id = owner.id
          and coalesce(part.name = any(${partNames}::text[]), true)
      ) as parts
      from characters.characters owner
      where realm_id = ${this.lease.realmId} and account_id = ${accountId} and deleted_at is null
        and coalesce(id = ${id}::bigint, true)
      order by id`;
    return [...rows];
  }

  #lost(): LeaseLostError {
    return new LeaseLostError(`This process no longer holds the lease of realm ${this.lease.realmId}`);
  }
}

/** One JSON row for each part. Of a part that is named twice the later counts. */
function partRows(characters: SaveBatch["characters"]): string {
  const partsById = new Map<number, SavedParts>();
  for (const { id, parts } of characters) partsById.set(id, { ...partsById.get(id), ...parts });
  return JSON.stringify(
    [...partsById].flatMap(([id, parts]) =>
      Object.entries(parts).map(([name, { version, json }]) => ({ id, name, version, json }))
    ),
  );
}

function moveRows(realmId: number, moves: readonly LoggedMove[]): string {
  return JSON.stringify(moves.map(({ id, at, kind, from, to, item, money, note }) => ({
    realm_id: realmId,
    id,
    at: new Date(at),
    kind,
    from_id: from.id,
    from_name: from.name,
    to_id: to.id,
    to_name: to.name,
    item_id: item?.id,
    item_entry: item?.entry,
    item_name: item?.name,
    item_count: item?.count,
    money,
    // Postgres refuses half a surrogate pair and a zero, and a refused batch would stop all saving.
    note: note.toWellFormed().replaceAll("\0", ""),
  })));
}
