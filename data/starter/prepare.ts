/** Writes the valley as client data. Only this module of the starter world needs Recast's builder. */
import { mkdirSync } from "node:fs";
import { utf8 } from "../../lib/bytes.ts";
import { sha256 } from "../../lib/crypto.ts";
import { COLLISION_FORMAT, collisionOn } from "../client/collision.ts";
import { FolderFiles } from "../client/files.ts";
import { boundsAround, tilesIn } from "../client/grid.ts";
import { buildNavTile, NAV_BUILD_REVISION } from "../client/nav/build.ts";
import { NAV_FORMAT } from "../client/nav/format.ts";
import { encodeTables, TABLES_FILE } from "../client/tables_file.ts";
import { sampleTerrain, TERRAIN_FORMAT } from "../client/terrain.ts";
import { encodeTile, tileFileName, writeTile } from "../client/tile_file.ts";
import { starterTables } from "./client_tables.ts";
import { RUINS } from "./land/ruins.ts";
import { areaOf } from "./land/sites.ts";
import { surfaceHeight } from "./land/surface.ts";
import { STARTER_MAP } from "./places.ts";

const TILES = tilesIn(boundsAround({ x: -1, y: -1 }, { x: 1, y: 1 }));
/** Cells of a yard: the valley has no doors, and every first start pays for this. */
const CELLS_PER_PATCH = 128;
const FINGERPRINT_FILE = "starter.fingerprint";
const LOCK_FILE = "starter.lock";

/** Makes `folder` ready for `openClientData`, unless it is already. Any number of processes may call it at once. */
export async function prepareStarterData(folder: string): Promise<void> {
  const files = new FolderFiles(folder), sources = sourceFiles();
  const recipe = JSON.stringify([NAV_FORMAT.version, NAV_BUILD_REVISION, CELLS_PER_PATCH]);
  const fingerprint = sha256(recipe, ...sources.values()).toHex();
  const names = [...sources.keys(), ...TILES.map((tile) => tileFileName(NAV_FORMAT, STARTER_MAP, tile))];
  function isCurrent(): boolean {
    return new TextDecoder().decode(files.read(FINGERPRINT_FILE)) === fingerprint &&
      names.every((name) => files.read(name));
  }
  if (isCurrent()) return;

  mkdirSync(folder, { recursive: true });
  using lock = await Deno.open(files.describe(LOCK_FILE), { create: true, write: true });
  await lock.lock(true);
  if (isCurrent()) return;
  // The fingerprint goes first and comes back last, so a build that is cut short is never taken for whole.
  files.write(FINGERPRINT_FILE, new Uint8Array());
  for (const [name, bytes] of sources) files.write(name, bytes);
  for (const tile of TILES) {
    writeTile(
      files,
      NAV_FORMAT,
      STARTER_MAP,
      tile,
      await buildNavTile(files, STARTER_MAP, tile, CELLS_PER_PATCH),
    );
  }
  files.write(FINGERPRINT_FILE, utf8(fingerprint));
}

/** Every file but the meshes, which follow from these. */
function sourceFiles(): Map<string, Uint8Array> {
  const sources = new Map([[TABLES_FILE, encodeTables(starterTables())]]);
  for (const tile of TILES) {
    const terrain = encodeTile(TERRAIN_FORMAT, sampleTerrain(tile, surfaceHeight, areaOf));
    sources.set(tileFileName(TERRAIN_FORMAT, STARTER_MAP, tile), terrain);
    sources.set(
      tileFileName(COLLISION_FORMAT, STARTER_MAP, tile),
      encodeTile(COLLISION_FORMAT, collisionOn(RUINS, tile)),
    );
  }
  return sources;
}
