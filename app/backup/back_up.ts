import type { Sql } from "../../data/db/connect.ts";
import {
  countMissingMigrations,
  type MigrationSource,
  readLedger,
  schemasOf,
} from "../../data/db/migrate.ts";
import { CONTENT_SCHEMA, openImported } from "../../data/import/imported.ts";
import { UserError } from "../../lib/errors.ts";
import { sequencesIn, tablesIn } from "./catalogue.ts";
import { checkMayOverwrite, writeLines } from "./file.ts";
import { FORMAT, FORMAT_VERSION, type Header, summarize, type Summary, type Trailer } from "./format.ts";
import { type Snapshot, withSnapshot } from "./snapshot.ts";

const LINE_CHARACTERS = 1_000_000;

export interface BackedUp extends Summary {
  readonly file: string;
  readonly bytes: number;
}

/** It takes the database as it is, so one that an upgrade has yet to migrate stays so. */
export async function backUp(
  sql: Sql,
  sources: readonly MigrationSource[],
  file: string,
  now: number,
): Promise<BackedUp> {
  await checkMayOverwrite(file);
  // A newer database may have schemas that this program knows nothing of.
  await countMissingMigrations(sql, sources);
  const migrations = [...await readLedger(sql) ?? []],
    content = await openImported(sql),
    schemas = schemasOf(sources);
  if (migrations.length === 0) {
    throw new UserError("There is nothing to back up: this database has never been used.");
  }
  const found = await tablesIn(sql, [...schemas, CONTENT_SCHEMA]),
    lasting = found.filter(({ isLasting }) => isLasting);
  const header: Header = {
    format: FORMAT,
    version: FORMAT_VERSION,
    madeAt: new Date(now).toISOString(),
    migrations,
    tables: lasting.map(({ isLasting: _, ...table }) => table),
    contentFingerprint: content?.fingerprint,
  };
  const trailer: Trailer = { rowCounts: [], sequences: [] };

  async function* linesOf(snapshot: Snapshot): AsyncIterable<object> {
    yield header;
    for (const [index, table] of header.tables.entries()) {
      trailer.rowCounts[index] = 0;
      for await (const page of snapshot.rowsOf(table)) {
        for (const rows of inLines(page)) yield { table: index, rows };
        trailer.rowCounts[index] += page.length;
      }
    }
    const isAsBefore = (await openImported(sql))?.importedAt === content?.importedAt &&
      (await readLedger(sql))?.length === migrations.length;
    if (!isAsBefore) {
      throw new UserError("An import or an upgrade changed the database meanwhile. Back it up again.");
    }
    // Read last, they are above every id in the rows.
    trailer.sequences = await sequencesIn(sql, schemas);
    yield trailer;
  }

  const changing = lasting.filter(({ schema }) => schema !== CONTENT_SCHEMA);
  const bytes = await withSnapshot(sql, changing, now, (snapshot) => writeLines(file, linesOf(snapshot)));
  return { file, bytes, ...summarize(header, trailer) };
}

function* inLines(rows: readonly string[]): Generator<string[]> {
  for (let first = 0, next = 0; first < rows.length; first = next) {
    for (let length = 0; next < rows.length && length < LINE_CHARACTERS; next++) length += rows[next].length;
    yield rows.slice(first, next);
  }
}
