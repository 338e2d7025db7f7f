/** An import from end to end: read the files, work out the database that they make, load it, and swap it in. */
import type { Clock } from "../../lib/clock.ts";
import { UserError } from "../../lib/errors.ts";
import { Progress } from "../../lib/progress.ts";
import type { Sql } from "../db/connect.ts";
import { applySql, type Note } from "./apply.ts";
import { Database } from "./engine/database.ts";
import type { Table } from "./engine/table.ts";
import { type ImportedTable, type ImportRecord, openImported } from "./imported.ts";
import { loadTable } from "./load.ts";
import type { ImportRequest } from "./request.ts";
import { checkIsClassicWorld, type Step } from "./sources/classic_db.ts";
import { Reading } from "./sources/reading.ts";
import { fingerprintOf, stepsOf } from "./sources/steps.ts";
import { dropLeftovers, Staging } from "./staging.ts";

export interface ImportOptions {
  readonly clock: Clock;
  /** Hears of progress, and of what was adjusted or left out. */
  readonly report: Note;
  /** Imports even what has not changed. */
  readonly force?: boolean;
}

export interface ImportResult {
  /** Rows, by the source's table names. */
  readonly tables: Readonly<Record<string, number>>;
  readonly wasSkipped: boolean;
}

export async function importContent(
  sql: Sql,
  request: ImportRequest,
  options: ImportOptions,
): Promise<ImportResult> {
  const steps = await stepsOf(request, options.report), fingerprint = await fingerprintOf(request, steps);
  const current = await openImported(sql);
  if (current?.fingerprint === fingerprint && !options.force) {
    await dropLeftovers(sql);
    return resultOf(current, true);
  }
  const database = await evaluate(steps, options);
  if (request.classicDb) checkIsClassicWorld(request.classicDb, database);
  if (database.tables.size === 0) {
    throw new UserError(
      `${steps.at(-1)?.file.name} leaves no table, so nothing is imported. Give a schema or a full dump.`,
    );
  }
  const tables = [...database.tables.values()].sort((one, other) => one.name < other.name ? -1 : 1);
  const staging = await Staging.open(sql, fingerprint);
  await load(sql, staging, tables, options);
  const record = {
    fingerprint,
    importedAt: new Date(options.clock.unixMs()).toISOString(),
    tables: tables.map(describe),
  };
  await staging.publish(record);
  return resultOf(record, false);
}

async function evaluate(steps: readonly Step[], { clock, report }: ImportOptions): Promise<Database> {
  const database = new Database();
  const reading = new Reading(steps, report, clock);
  for (const { file, isDue } of steps) {
    if (isDue?.(database) === false) reading.skip(file);
    else await applySql(database, file.name, reading.chunksOf(file), report);
  }
  return database;
}

async function load(
  sql: Sql,
  staging: Staging,
  tables: readonly Table[],
  { clock, report }: ImportOptions,
): Promise<void> {
  const due = tables.filter(({ name }) => !staging.wholeTables.has(name));
  if (due.length < tables.length) {
    report(`Resuming: ${tables.length - due.length} of ${tables.length} tables are loaded.`);
  }
  const cellsIn = (table: Table, rows: number): number => rows * table.columns.length;
  const total = due.reduce((sum, table) => sum + cellsIn(table, table.liveRows().length), 0);
  const progress = new Progress("Loading tables", total, "cells", report, clock);
  for (const table of due) {
    await loadTable(sql, staging, table, (rows) => progress.advance(cellsIn(table, rows)));
  }
}

function describe(table: Table): ImportedTable {
  return {
    name: table.name,
    columns: table.columns.map(({ name, type }) => ({
      name,
      holds: type.postgres === "text" ? "text" : "number",
    })),
    rowCount: table.liveRows().length,
  };
}

function resultOf({ tables }: ImportRecord, wasSkipped: boolean): ImportResult {
  return { tables: Object.fromEntries(tables.map(({ name, rowCount }) => [name, rowCount])), wasSkipped };
}
