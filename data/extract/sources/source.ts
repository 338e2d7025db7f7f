/** What is extracted from: a client's archives, or the files that CMaNGOS's tools made of them. */
import { statSync } from "node:fs";
import { basename } from "node:path";
import { sha256 } from "../../../lib/crypto.ts";
import { UserError } from "../../../lib/errors.ts";
import type { Collision } from "../../client/collision.ts";
import { type DbcTable, readDbc } from "../../client/dbc/file.ts";
import type { Tile } from "../../client/grid.ts";
import type { ClientRow } from "../../client/tables.ts";
import type { Terrain } from "../../client/terrain.ts";
import type { Binary } from "../binary.ts";
import type { Gaps } from "../job.ts";

export interface TileContent {
  readonly terrain?: Terrain;
  readonly collision?: Collision;
}

export interface SourceTile extends Tile {
  /** Undefined if its file is missing or damaged. */
  read(gaps: Gaps): TileContent | undefined;
}

export interface SourceFiles {
  readonly folder: string;
  /** By its name in the client, in any letter case. */
  read(name: string): Binary | undefined;
}

export interface Source extends SourceFiles, Disposable {
  /** It changes when any of the files does. */
  readonly fingerprint: string;
  tilesOf(map: ClientRow<"maps">, gaps: Gaps): SourceTile[];
}

export function readTable<Row>(files: SourceFiles, table: DbcTable<Row>): Row[] {
  const file = files.read(`DBFilesClient\\${table.file}`);
  if (file) return readDbc(table, file.bytes, file.path);
  throw new UserError(
    `${files.folder} lacks the table ${table.file}, so it is incomplete or from another version of the game. ` +
      "Use a whole copy of version 1.12.1, 1.12.2 or 1.12.3.",
  );
}

/** A file that is missing or damaged is noted, and gives undefined. */
export function tryReading<T>(
  files: SourceFiles,
  name: string,
  gaps: Gaps,
  parse: (file: Binary) => T,
): T | undefined {
  try {
    const file = files.read(name);
    if (file) return parse(file);
    gaps.missing.add(name.toLowerCase());
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    gaps.faults.add(error.message);
  }
  return undefined;
}

export function fingerprintOf(paths: readonly string[]): string {
  const facts = paths.map((path) => {
    const { size, mtimeMs } = statSync(path);
    return [basename(path), size, mtimeMs];
  });
  return sha256(JSON.stringify(facts)).toHex();
}
