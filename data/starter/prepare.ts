/** Writes the valley as client data. Only this module of the starter world needs Recast's builder. */
import { mkdirSync } from "node:fs";
import { utf8 } from "../../lib/bytes.ts";
import { sha256 } from "../../lib/crypto.ts";
import {
  COLLISION_FORMAT,
  collisionOfParts,
  IN_THE_OPEN,
  PartKind,
  type Piece,
} from "../client/collision.ts";
import { FolderFiles } from "../client/files.ts";
import { boundsAround, type Tile, TILE_SIZE, tilesIn } from "../client/grid.ts";
import { buildNavTile, NAV_BUILD_REVISION } from "../client/nav/build.ts";
import { NAV_FORMAT } from "../client/nav/format.ts";
import { encodeTables, TABLES_FILE } from "../client/tables_file.ts";
import { sampleTerrain, type Terrain, TERRAIN_FORMAT, withWaterAndHoles } from "../client/terrain.ts";
import { tileFileName, writeTile } from "../client/tile_file.ts";
import { starterTables } from "./client_tables.ts";
import { INTERIORS, isHole, trianglesOf } from "./land/interiors.ts";
import { RUINS } from "./land/ruins.ts";
import { areaOf } from "./land/sites.ts";
import { surfaceHeight, waterLevel } from "./land/surface.ts";
import { STARTER_MAP } from "./places.ts";

const TILES = tilesIn(boundsAround({ x: -1, y: -1 }, { x: 1, y: 1 }));
const FORMATS = [TERRAIN_FORMAT, COLLISION_FORMAT, NAV_FORMAT];
/** Cells of a yard: the valley's doors are wide, and every first start pays for this. */
const CELLS_PER_PATCH = 128;
/** Sampling all the land would slow every start. Probes this far apart meet each hill and each chunk's centre. */
const PROBE_SPACING = TILE_SIZE / 32;
const FINGERPRINT_FILE = "starter.fingerprint";
const LOCK_FILE = "starter.lock";
const BUILDINGS: readonly Piece[] = [
  { part: IN_THE_OPEN, triangles: RUINS },
  ...INTERIORS.map((interior) => ({
    part: { kind: PartKind.INDOORS, area: interior.area, liquid: 0 },
    triangles: trianglesOf(interior),
  })),
];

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
  await writeValley(files);
  files.write(FINGERPRINT_FILE, utf8(fingerprint(source, files)));
}

async function writeValley(files: FolderFiles): Promise<void> {
  files.write(TABLES_FILE, encodeTables(starterTables()));
  for (const tile of TILES) {
    writeTile(files, TERRAIN_FORMAT, STARTER_MAP, tile, terrainOf(tile));
    writeTile(files, COLLISION_FORMAT, STARTER_MAP, tile, collisionOfParts(BUILDINGS, tile));
  }
  for (const tile of TILES) {
    const mesh = await buildNavTile(files, STARTER_MAP, tile, CELLS_PER_PATCH);
    writeTile(files, NAV_FORMAT, STARTER_MAP, tile, mesh);
  }
}

function terrainOf(tile: Tile): Terrain {
  return withWaterAndHoles(sampleTerrain(tile, surfaceHeight, areaOf), tile, waterLevel, isHole);
}

/** It covers the files as they are too, so a build that was cut short or has been damaged is made again. */
function fingerprint(source: Uint8Array, files: FolderFiles): string {
  const names = TILES.flatMap((tile) => FORMATS.map((format) => tileFileName(format, STARTER_MAP, tile)));
  return sha256(source, ...[TABLES_FILE, ...names].map((name) => files.read(name) ?? "")).toHex();
}

function sourceHash(): Uint8Array {
  const probes: number[] = [];
  for (let x = -TILE_SIZE; x < TILE_SIZE; x += PROBE_SPACING) {
    for (let y = -TILE_SIZE; y < TILE_SIZE; y += PROBE_SPACING) {
      probes.push(surfaceHeight(x, y), areaOf(x, y), waterLevel(x, y) ?? 0);
    }
  }
  const recipe = [
    FORMATS.map(({ version }) => version),
    NAV_BUILD_REVISION,
    CELLS_PER_PATCH,
    BUILDINGS,
    probes,
  ];
  return sha256(JSON.stringify(recipe), encodeTables(starterTables()));
}
