/** Searching the log of trades and mail. It needs no lease, and works while the realm is down. */
import type { Sql } from "../../data/db/connect.ts";
import { type LoggedMove, type MoveKind, nameKey } from "../kernel/saved.ts";

export interface MoveQuery {
  readonly realmId: number;
  /** A name, in any letter case: whoever has it now, or had it before being deleted. */
  readonly character?: string;
  /** An entry, or a part of a name. */
  readonly item?: string;
  /** One item's own id. */
  readonly itemId?: number;
  readonly kind?: MoveKind;
  /** In milliseconds since 1970. */
  readonly since?: number;
  readonly until?: number;
  /** Only lines with a lower id. */
  readonly before?: number;
  readonly limit: number;
}

/** The newest first. */
export async function searchMoves(sql: Sql, query: MoveQuery): Promise<LoggedMove[]> {
  const { realmId, character, item, itemId, kind, since, until, before, limit } = query;
  const where = (value: unknown, test: () => ReturnType<Sql>): ReturnType<Sql> =>
    value === undefined ? sql`` : test();
  const named = (): ReturnType<Sql> =>
    sql`any(array(select id from characters.characters where realm_id = ${realmId} and name_key = ${
      nameKey(character!.normalize("NFC"))
    }))`;
  const rows = await sql<{ move: LoggedMove }[]>`
    select json_strip_nulls(json_build_object(
      'id', id, 'at', (extract(epoch from at) * 1000)::bigint, 'kind', kind,
      'from', json_build_object('id', from_id, 'name', from_name),
      'to', json_build_object('id', to_id, 'name', to_name),
      'item', case when item_entry is not null
        then json_build_object('id', item_id, 'entry', item_entry, 'name', item_name, 'count', item_count) end,
      'money', money, 'note', note
    )) as move
    from characters.trade_log
    where realm_id = ${realmId}
      ${where(character, () => sql`and (from_id = ${named()} or to_id = ${named()})`)}
      ${
    where(item, () =>
      /^\d{1,9}$/.test(item!)
        ? sql`and item_entry = ${Number(item)}`
        : sql`and strpos(lower(item_name), lower(${item!})) > 0`)
  }
      ${where(itemId, () => sql`and item_id = ${itemId!}`)}
      ${where(kind, () => sql`and kind = ${kind!}`)}
      ${where(since, () => sql`and at >= ${new Date(since!)}`)}
      ${where(until, () => sql`and at < ${new Date(until!)}`)}
      ${where(before, () => sql`and id < ${before!}`)}
    order by id desc limit ${limit}`;
  return rows.map(({ move }) => move);
}
