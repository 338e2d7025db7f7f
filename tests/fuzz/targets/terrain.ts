/** A client's maps and models and CMaNGOS's maps, as they are extracted; and our own files, as they are played on. */
import assert from "node:assert/strict";
import { boxTriangles, COLLISION_FORMAT, collisionOn } from "../../../data/client/collision.ts";
import { FolderFiles, MemoryFiles } from "../../../data/client/files.ts";
import { boundsOf, type Tile } from "../../../data/client/grid.ts";
import { NAV_FORMAT } from "../../../data/client/nav/format.ts";
import { emptyTables, TABLE_NAMES } from "../../../data/client/tables.ts";
import { byId, encodeTables, readTables, TABLES_FILE } from "../../../data/client/tables_file.ts";
import { blankTerrain, TERRAIN_FORMAT, trimmed } from "../../../data/client/terrain.ts";
import {
  encodeTile,
  readTile,
  tileFileName,
  type TileFormat,
  writeTile,
} from "../../../data/client/tile_file.ts";
import { openGeography } from "../../../data/client/tiled_geography.ts";
import { Binary } from "../../../data/extract/binary.ts";
import { readAdt } from "../../../data/extract/formats/adt.ts";
import { readCmangosMap } from "../../../data/extract/formats/cmangos_map.ts";
import { readM2Flight } from "../../../data/extract/formats/m2.ts";
import { readWdt } from "../../../data/extract/formats/wdt.ts";
import { noGaps } from "../../../data/extract/job.ts";
import { Scenery } from "../../../data/extract/scenery.ts";
import { starterTables } from "../../../data/starter/client_tables.ts";
import { prepareStarterData } from "../../../data/starter/prepare.ts";
import { utf8 } from "../../../lib/bytes.ts";
import { UserError } from "../../../lib/errors.ts";
import { encode, remainingBytes } from "../../../lib/layout.ts";
import { DATA_FOLDER } from "../../support/realm.ts";
import { spoilt } from "../inputs/bytes.ts";
import { spoiltJson } from "../inputs/json.ts";
import { anyCmangosMap, CLIENT_FILES, headersOf, swollen } from "../inputs/maps.ts";
import { REFUSED, type Target, type Trial } from "../trial.ts";

const TILE: Tile = { row: 31, column: 31 };
const HUT = readWdt(new Binary(CLIENT_FILES.get("cellar.wdt")!, "")).buildings;
const MODELS = [...CLIENT_FILES.keys()].filter((name) => /hut|bench/.test(name));

await prepareStarterData(DATA_FOLDER);
const PATCHES = readTile(new FolderFiles(DATA_FOLDER), NAV_FORMAT, 0, TILE)!;
const BOX = collisionOn(boxTriangles({ minX: 10, maxX: 90, minY: 10, maxY: 90 }, 0, 9), TILE);
const starter = starterTables(),
  FEW_ROWS = JSON.parse(new TextDecoder().decode(encodeTables({
    ...emptyTables(),
    ...Object.fromEntries(TABLE_NAMES.map((name) => [name, byId([...starter[name].values()].slice(0, 2))])),
  })));

export const target: Target = {
  quickCases: 120,
  play: (trial) =>
    trial.random.pick([land, map, models, models, camera, cmangos, ownTile, ownTile, tables])(trial),
};

function spoiltFile({ random }: Trial, name: string): Binary {
  const sound = CLIENT_FILES.get(name)!;
  const bytes = random.chance(3) ? swollen(random, sound) : spoilt(random, sound, headersOf(sound));
  return new Binary(bytes, name);
}

function sceneryWith(...spoiltFiles: Binary[]): Scenery {
  return new Scenery({
    folder: "",
    read(path) {
      const name = path.toLowerCase().split("\\").at(-1)!, bytes = CLIENT_FILES.get(name);
      return spoiltFiles.find((file) => file.path === name) ?? (bytes && new Binary(bytes, name));
    },
  }, []);
}

/** What is extracted and cannot be read would be blamed on a file that the next extraction makes again. */
function assertReadsBack<T>(format: TileFormat<T>, value: T | undefined): void {
  if (value === undefined) return;
  const files = new MemoryFiles();
  writeTile(files, format, 0, TILE, value);
  assert.doesNotThrow(() => readTile(files, format, 0, TILE), UserError);
}

async function land(trial: Trial): Promise<void> {
  const file = spoiltFile(trial, "land.adt");
  await trial.feed(file.bytes, () => {
    const { terrain, buildings, props } = readAdt(file);
    assertReadsBack(TERRAIN_FORMAT, terrain);
    assertReadsBack(COLLISION_FORMAT, sceneryWith().collisionOn(TILE, buildings, props, noGaps()));
  }, UserError);
}

async function map(trial: Trial): Promise<void> {
  const file = spoiltFile(trial, "cellar.wdt");
  await trial.feed(file.bytes, () => sceneryWith().tilesUnder(readWdt(file).buildings, noGaps()), UserError);
}

async function models(trial: Trial): Promise<void> {
  const { random } = trial, file = spoiltFile(trial, random.pick(MODELS));
  const placements = Array(random.chance(5) ? 2 ** random.int(1, 11) : 1).fill(HUT[0]);
  await trial.feed(file.bytes, () => {
    const scenery = sceneryWith(file), gaps = noGaps();
    scenery.tilesUnder(HUT, gaps);
    assertReadsBack(COLLISION_FORMAT, scenery.collisionOn(TILE, placements, [], gaps));
    if (gaps.faults.size > 0) return REFUSED;
  });
}

async function camera(trial: Trial): Promise<void> {
  const file = spoiltFile(trial, "flyby.m2");
  await trial.feed(file.bytes, () => readM2Flight(file), UserError);
}

async function cmangos(trial: Trial): Promise<void> {
  const sound = anyCmangosMap(trial.random), bytes = spoilt(trial.random, sound, headersOf(sound));
  const read = (): void =>
    assertReadsBack(TERRAIN_FORMAT, readCmangosMap(new Binary(bytes, "a.map"), new Map()));
  await trial.feed(bytes, read, UserError);
}

const MESHES_PER_COLLECTION = 500;
let meshesMade = 0;

/** The collector does not see how much WebAssembly memory a dropped mesh holds, and can leave too many for later. */
async function collectMeshes(): Promise<void> {
  (globalThis as { gc?(): void }).gc?.();
  await new Promise((resolve) => setTimeout(resolve));
}

/** Most are spoilt beneath a sound checksum. */
async function ownTile(trial: Trial): Promise<void> {
  const { random } = trial, patch = random.pick(PATCHES), { minX, maxX, minY, maxY } = boundsOf(TILE);
  const [format, value] = random.pick<() => [TileFormat<unknown>, unknown]>([
    () => [TERRAIN_FORMAT, random.chance(50) ? blankTerrain() : trimmed(blankTerrain())],
    () => [COLLISION_FORMAT, BOX],
    () => [NAV_FORMAT, [patch]],
  ])();
  const bytes = random.chance(10)
    ? spoilt(random, encodeTile(format, value))
    : encodeTile({ ...format, body: remainingBytes }, spoilt(random, encode(format.body, value)));
  const files = new MemoryFiles(), faults: string[] = [];
  files.write(tileFileName(format, 0, TILE), bytes);
  // A patch's header holds its bounds, with Recast's axes.
  const [y, z, x, farY, farZ, farX] = format === NAV_FORMAT
    ? new Float32Array(new Uint8Array(patch.subarray(72, 96)).buffer)
    : [minY, -10, minX, maxY / 4, 10, maxX / 4];
  const place = () => ({ x: random.float(x, farX), y: random.float(y, farY), z: random.float(z, farZ) });
  if (format === NAV_FORMAT && ++meshesMade % MESHES_PER_COLLECTION === 0) await collectMeshes();
  const geography = (await openGeography(files, (fault) => faults.push(fault))).map(0);
  await trial.feed(bytes, () => {
    for (let step = 0; step < 6; step++) {
      const from = place(), to = place();
      for (const ask of ["groundHeight", "areaAt", "liquidAt", "isIndoors"] as const) geography[ask](from);
      geography.isInSight(from, to, "all");
      if (format === NAV_FORMAT) geography.findRoute(from, to);
    }
    // It reports whatever is thrown, but only its own words name the file.
    for (const fault of faults) assert.ok(fault.startsWith(tileFileName(format, 0, TILE)), fault);
    if (faults.length > 0) return REFUSED;
  });
}

async function tables(trial: Trial): Promise<void> {
  const { random } = trial, files = new MemoryFiles();
  const stored = random.chance(50)
    ? spoiltJson(random, FEW_ROWS)
    : { ...FEW_ROWS, spells: spoiltJson(random, FEW_ROWS.spells) };
  const text = utf8(JSON.stringify(stored));
  files.write(TABLES_FILE, random.chance(10) ? spoilt(random, text) : text);
  await trial.feed(stored, () => readTables(files), UserError);
}
