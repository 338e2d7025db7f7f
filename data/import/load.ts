/** Copies a finished table from memory into Postgres. */
import { UserError } from "../../lib/errors.ts";
import { type Sql, sqlStateOf } from "../db/connect.ts";
import type { Column } from "./engine/column.ts";
import type { Stored } from "./engine/column_type.ts";
import { order } from "./engine/convert.ts";
import { PRIMARY, type Table } from "./engine/table.ts";
import { quoteName, RECORD_TABLE } from "./imported.ts";
import { type Staging, STAGING_SCHEMA } from "./staging.ts";

/** The embedded database serves one transaction at a time, so a realm's saves wait for one batch of this size. */
const BATCH_CHARACTERS = 200_000;
/** What a row costs besides its cells, in characters. */
const ROW_OVERHEAD = 40;

export async function loadTable(
  sql: Sql,
  staging: Staging,
  table: Table,
  onLoaded: (rows: number) => void,
): Promise<void> {
  const relation = `${STAGING_SCHEMA}.${quoteName(table.name)}`, { columns } = table;
  const key = table.keys.find(({ name }) => name === PRIMARY)?.parts.map(({ column }) => column) ?? [];
  const arrays = columns.map(({ type }, at) => `$${at + 1}::text::${type.postgres}[]`);
  try {
    await staging.write((transaction) => transaction.unsafe(definitionOf(relation, table, key)).simple());
    for (const batch of batchesOf(columns, sorted(table.liveRows(), key))) {
      const literals = batch.map((cells) => `{${cells}}`);
      await staging.write((transaction) =>
        transaction.unsafe(`insert into ${relation} select * from unnest(${arrays})`, literals)
      );
      onLoaded(batch[0].length);
    }
    // Or the first to read the table would have to mark each of its rows as committed.
    await sql.unsafe(`vacuum (freeze) ${relation}`);
    await staging.markWhole(table.name);
  } catch (error) {
    if (!sqlStateOf(error)) throw error;
    // A vacuum runs outside of any transaction, so a later import may have dropped the table under it.
    await staging.confirmOwner();
    throw new UserError(
      `Postgres does not take the table ${table.name}: ${
        (error as Error).message
      }. The old content is as it was.`,
    );
  }
}

/** Statistics are kept for the key alone: gathering them for a wide table holds the embedded database for seconds. */
function definitionOf(relation: string, { name: table, columns }: Table, key: readonly Column[]): string {
  if (table.toLowerCase().startsWith(RECORD_TABLE)) {
    throw new UserError(`The name of the table ${table} is kept for the import's own use. Rename it.`);
  }
  const parts = columns.map(({ name, type }) => `${quoteName(name)} ${type.postgres}`);
  if (key.length > 0) parts.push(`primary key (${key.map(({ name }) => quoteName(name))})`);
  const unwatched = columns.filter((column) => column !== key[0]).map(({ name }) =>
    `alter ${quoteName(name)} set statistics 0`
  );
  return `drop table if exists ${relation}; create table ${relation} (${parts});` +
    (unwatched.length > 0 ? `alter table ${relation} ${unwatched}` : "");
}

function sorted(rows: number[], key: readonly Column[]): number[] {
  return rows.sort((one, other) => {
    for (const column of key) {
      const sign = order(column.read(one), column.read(other), column.type.collation);
      if (sign !== 0) return sign;
    }
    return 0;
  });
}

/** Each batch is a list of array elements for each column. */
function* batchesOf(columns: readonly Column[], rows: readonly number[]): Generator<string[][]> {
  for (let next = 0; next < rows.length;) {
    const batch = columns.map((): string[] => []);
    for (let size = 0; size < BATCH_CHARACTERS && next < rows.length; next++, size += ROW_OVERHEAD) {
      for (let at = 0; at < columns.length; at++) {
        const element = elementOf(columns[at].cells[rows[next]]);
        batch[at].push(element);
        size += element.length + 1;
      }
    }
    yield batch;
  }
}

function elementOf(stored: Stored): string {
  return typeof stored === "string" ? `"${stored.replace(/["\\]/g, "\\$&")}"` : String(stored);
}
