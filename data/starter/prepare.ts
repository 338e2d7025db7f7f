/** Writes the starter world's maps as client data. Only this module of it needs Recast's builder. */
import { mkdirSync } from "node:fs";
import { utf8 } from "../../lib/bytes.ts";
import { sha256 } from "../../lib/crypto.ts";
import { COLLISION_FORMAT, collisionOfParts } from "../client/collision.ts";
import { FolderFiles } from "../client/files.ts";
import { boundsOf, type Tile, TILE_SIZE } from "../client/grid.ts";
import { buildNavTile, NAV_BUILD_REVISION } from "../client/nav/build.ts";
import { NAV_FORMAT } from "../client/nav/format.ts";
import { encodeTables, TABLES_FILE } from "../client/tables_file.ts";
import { sampleTerrain, type Terrain, TERRAIN_FORMAT, withWaterAndHoles } from "../client/terrain.ts";
import { tileFileName, writeTile } from "../client/tile_file.ts";
import { starterTables } from "./client_tables.ts";
import type { Land } from "./land/land.ts";
import { LANDS } from "./land/lands.ts";

const FORMATS = [TERRAIN_FORMAT, COLLISION_FORMAT, NAV_FORMAT];
/** Cells of a yard: the doors are wide, and every first start pays for this. */
const CELLS_PER_PATCH = 128;
/** Sampling all the land would slow every start. This many along a tile meet each hill and each chunk's centre. */
const PROBES = 32;
const FINGERPRINT_FILE = "starter.fingerprint";
const LOCK_FILE = "starter.lock";

/** Makes `folder` ready for `openClientData`, unless it is already. Any number of processes may call it at once. */
export async function prepareStarterData(folder: string): Promise<void> {
  const files = new FolderFiles(folder), source = sourceHash();
  function isCurrent(): boolean {
    return new TextDecoder().decode(files.read(FINGERPRINT_FILE)) === fingerprint(source, files);
  }
  if (isCurrent()) return;

  mkdirSync(folder, { recursive: true });
  using lock = await Deno.open(files.describe(LOCK_FILE), { create: true, write: true });
  await lock.lock(true);
  if (isCurrent()) return;
  files.write(TABLES_FILE, encodeTables(starterTables()));
  for (const land of LANDS) await writeLand(files, land);
  files.write(FINGERPRINT_FILE, utf8(fingerprint(source, files)));
}

async function writeLand(files: FolderFiles, land: Land): Promise<void> {
  const { map: { id }, tiles, buildings } = land;
  for (const tile of tiles) {
    writeTile(files, TERRAIN_FORMAT, id, tile, terrainOf(land, tile));
    writeTile(files, COLLISION_FORMAT, id, tile, collisionOfParts(buildings, tile));
  }
  for (const tile of tiles) {
    writeTile(files, NAV_FORMAT, id, tile, await buildNavTile(files, id, tile, CELLS_PER_PATCH));
  }
}

function terrainOf({ surfaceHeight, areaOf, waterLevel, isHole }: Land, tile: Tile): Terrain {
  return withWaterAndHoles(sampleTerrain(tile, surfaceHeight, areaOf), tile, waterLevel, isHole);
}

/** It covers the files as they are too, so a build that was cut short or has been damaged is made again. */
function fingerprint(source: Uint8Array, files: FolderFiles): string {
  const names = LANDS.flatMap(({ map, tiles }) =>
    tiles.flatMap((tile) => FORMATS.map((format) => tileFileName(format, map.id, tile)))
  );
  return sha256(source, ...[TABLES_FILE, ...names].map((name) => files.read(name) ?? "")).toHex();
}

function sourceHash(): Uint8Array {
  const recipe = [
    FORMATS.map(({ version }) => version),
    NAV_BUILD_REVISION,
    CELLS_PER_PATCH,
    LANDS.map((land) => [land.buildings, land.tiles.map((tile) => probe(land, tile))]),
  ];
  return sha256(JSON.stringify(recipe), encodeTables(starterTables()));
}

function probe({ surfaceHeight, areaOf, waterLevel }: Land, tile: Tile): number[] {
  const { minX, minY } = boundsOf(tile), found: number[] = [];
  for (let i = 0; i < PROBES * PROBES; i++) {
    const x = minX + Math.floor(i / PROBES) * TILE_SIZE / PROBES, y = minY + i % PROBES * TILE_SIZE / PROBES;
    found.push(surfaceHeight(x, y), areaOf(x, y), waterLevel(x, y) ?? 0);
  }
  return found;
}
