/** The real SQL in `../shared/corpus`, and what MariaDB made of it. */
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Tables } from "../../data/content/load/source.ts";
import { applySql } from "../../data/import/apply.ts";
import { toText } from "../../data/import/engine/convert.ts";
import { Database } from "../../data/import/engine/database.ts";
import { sharedPath } from "./needs.ts";

export function corpusPath(path: string): string {
  return sharedPath(`corpus/${path}`);
}

export function readSql(path: string): Uint8Array {
  return path.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path);
}

/** classic-db's files in load order, on a base with a schema and next to no rows. */
export function classicChain(): string[] {
  return linesOf("import-order.txt").map(corpusPath);
}

/** What these files make, for a content loader to read with no Postgres in between. */
export async function tablesOf(files: readonly string[]): Promise<Tables> {
  const database = new Database();
  for (const file of files) await applySql(database, file, [readSql(file)], () => {});
  return {
    table(name) {
      const table = database.find(name);
      return table && { columns: table.columns, rowCount: table.liveRows().length };
    },
    read(name, columns, visit) {
      const table = database.table(name);
      for (const row of table.liveRows()) {
        visit(columns.map((column) => toText(table.column(column).read(row) ?? "")));
      }
      return Promise.resolve();
    },
  };
}

export function mangosZeroChain(): string[] {
  const all = (folder: string): string[] => {
    const path = corpusPath(`mangoszero-database/World/${folder}`);
    return readdirSync(path).filter((name) => name.endsWith(".gz")).sort().map((name) => `${path}/${name}`);
  };
  return ["Setup", "Setup/FullDB", "Updates/Rel22"].flatMap(all);
}

export function rowCounts(path: string): Record<string, number> {
  const rows = linesOf(path).slice(1).map((line) => line.split("\t"));
  return Object.fromEntries(rows.map(([table, count]) => [table, Number(count)]));
}

function linesOf(path: string): string[] {
  return readFileSync(corpusPath(path), "utf8").trim().split("\n");
}
