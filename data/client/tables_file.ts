/** The client's tables as one JSON file: a version, and an array of rows for each table. */
import { utf8 } from "../../lib/bytes.ts";
import { UserError } from "../../lib/errors.ts";
import type { DataFiles } from "./files.ts";
import { packSpells, unpackSpells } from "./packed_spells.ts";
import { type ClientTables, TABLE_NAMES } from "./tables.ts";
import { checkVersion, damagedFile } from "./tile_file.ts";

export const TABLES_FILE = "tables.json";
export const TABLES_VERSION = 5;

export function encodeTables(tables: ClientTables): Uint8Array {
  const rows = Object.fromEntries(TABLE_NAMES.map((name) => [name, [...tables[name].values()]]));
  return utf8(
    JSON.stringify({ version: TABLES_VERSION, ...rows, spells: packSpells(tables.spells.values()) }),
  );
}

/** A missing, damaged or newer file throws a {@link UserError}. */
export function readTables(files: DataFiles): ClientTables {
  const path = files.describe(TABLES_FILE), bytes = files.read(TABLES_FILE);
  if (!bytes) throw new UserError(`${path} is missing, so that folder holds no game data. Check data_dir.`);
  const stored = upgraded(parse(path, bytes));
  if (typeof stored?.version !== "number") throw damagedFile(path, "has no format version");
  checkVersion(path, stored.version, TABLES_VERSION);
  const tables = TABLE_NAMES.map((name) => {
    const rows = name === "spells" ? unpackSpells(stored[name]) : stored[name];
    if (!Array.isArray(rows) || !rows.every((row) => Number.isInteger(row?.id))) {
      throw damagedFile(path, `lacks a sound table of ${name}`);
    }
    return [name, byId(rows)];
  });
  return Object.fromEntries(tables) as ClientTables;
}

export function byId<Row extends { readonly id: number }>(rows: readonly Row[]): ReadonlyMap<number, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

/** With no shapes, a door holds nothing until the next extraction. */
function upgraded(stored: Record<string, unknown> | null): Record<string, unknown> | null {
  return stored?.version === 4 ? { ...stored, version: 5, objectShapes: [] } : stored;
}

function parse(path: string, bytes: Uint8Array): Record<string, unknown> | null {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damagedFile(path, "is cut off, or is not JSON");
  }
}
