/** The realm's tables as they were at one moment, read at leisure while play goes on. */
import type { Queries, Sql } from "../../data/db/connect.ts";
import { HOUR_MS } from "../../lib/time.ts";
import { type FoundTable, relationOf, usePlainText } from "./catalogue.ts";
import type { Table } from "./format.ts";

const PAGES_PER_QUERY = 32;
const COPY_PREFIX = "mangosaur_backup_";
/** A copy as old as this is of a backup that was killed. */
const ABANDONED_MS = HOUR_MS;

export interface Snapshot {
  rowsOf(table: Table): AsyncIterable<string[]>;
}

/**
 * A server keeps one transaction's view for as long as it is open. The embedded database serves one transaction at
 * a time, so there the `changing` tables are copied within it, in one short step, and the rest read as they are.
 */
export async function withSnapshot<T>(
  sql: Sql,
  changing: readonly FoundTable[],
  now: number,
  work: (snapshot: Snapshot) => Promise<T>,
): Promise<T> {
  const [{ version }] = await sql<{ version: string }[]>`select version()`;
  if (!/wasm|emscripten/.test(version)) {
    return await sql.begin("isolation level repeatable read, read only", async (transaction) => {
      await usePlainText(transaction);
      return await work({ rowsOf: (table) => scan(transaction, relationOf(table)) });
    }) as T;
  }
  await dropCopies(sql, (madeAt) => madeAt < now - ABANDONED_MS);
  const copies = new Map(
    changing.map((table, index) => [relationOf(table), `${COPY_PREFIX}${now}_${Deno.pid}_${index}`]),
  );
  // Statements that are sent together are one transaction.
  await sql.unsafe(
    [...copies].map(([table, copy]) => `create temporary table ${copy} as table ${table}`).join(";"),
  ).simple();
  try {
    return await work({ rowsOf: (table) => scan(sql, copies.get(relationOf(table)) ?? relationOf(table)) });
  } finally {
    // They go with the database's process, should that be what failed.
    await sql.unsafe(`drop table if exists ${[...copies.values()]}`).catch(() => {});
  }
}

async function dropCopies(sql: Sql, isDue: (madeAt: number) => boolean): Promise<void> {
  const copies = await sql<{ name: string }[]>`
    select relname as name from pg_class
    where relnamespace = pg_my_temp_schema() and relkind = 'r' and starts_with(relname, ${COPY_PREFIX})`;
  for (const { name } of copies) {
    if (isDue(parseInt(name.slice(COPY_PREFIX.length)))) await sql.unsafe(`drop table if exists ${name}`);
  }
}

/** In short queries, so that others get their turn in between. */
async function* scan(sql: Queries, relation: string): AsyncIterable<string[]> {
  const [{ pages }] = await sql<{ pages: number }[]>`
    select (pg_relation_size(${relation}::text::regclass) / current_setting('block_size')::int)::int as pages`;
  for (let page = 0; page < pages; page += PAGES_PER_QUERY) {
    const [{ rows }] = await sql.unsafe<{ rows: string[] | null }[]>(
      `select json_agg(row(each.*)::text) as rows from ${relation} each
      where ctid >= '(${page},0)' and ctid < '(${page + PAGES_PER_QUERY},0)'`,
    );
    if (rows) yield rows;
  }
}
