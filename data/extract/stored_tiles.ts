/** The tile files that the output folder has. */
import { rmSync } from "node:fs";
import type { FolderFiles } from "../client/files.ts";
import type { Tile } from "../client/grid.ts";
import { entriesOf } from "./entries.ts";

const TILE_FILE = /^(\d+)_(\d+)\.(\w+)$/;

export interface MapTile extends Tile {
  readonly map: number;
}

export interface StoredTile extends MapTile {
  readonly extension: string;
  readonly path: string;
}

export function storedTiles(files: FolderFiles): StoredTile[] {
  return [...entriesOf(files.describe("maps"))].flatMap(([map, folder]) =>
    [...entriesOf(folder)].flatMap(([name, path]) => {
      const [, row, column, extension] = TILE_FILE.exec(name) ?? [];
      return extension ? { map: Number(map), row: Number(row), column: Number(column), extension, path } : [];
    })
  );
}

export function keyOf({ map, row, column }: MapTile): string {
  return `${map}/${row}_${column}`;
}

/** Those that a killed run left half written. */
export function removeDrafts(files: FolderFiles): void {
  for (const folder of [files.folder, ...entriesOf(files.describe("maps")).values()]) {
    for (const [name, path] of entriesOf(folder)) if (name.endsWith(".part")) rmSync(path);
  }
}
