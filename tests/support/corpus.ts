/** The real SQL in `../shared/corpus`, and what MariaDB made of it. */
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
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
