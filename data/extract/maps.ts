/** The part `maps`: a terrain file and a collision file for each tile that has either. */
import { rmSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { UserError } from "../../lib/errors.ts";
import { Progress } from "../../lib/progress.ts";
import { COLLISION_FORMAT } from "../client/collision.ts";
import { MAPS } from "../client/dbc/places.ts";
import type { ClientRow } from "../client/tables.ts";
import { TERRAIN_FORMAT } from "../client/terrain.ts";
import { tileFileName, type TileFormat, writeTile } from "../client/tile_file.ts";
import { addGaps, noGaps, type Tally } from "./job.ts";
import type { Run } from "./run.ts";
import { readTable, type Source, type SourceTile } from "./sources/source.ts";
import { keyOf, type MapTile, storedTiles } from "./stored_tiles.ts";

/** Raise this with any change to what is read, so that tiles kept on disk are made again. */
const REVISION = 1;

export async function extractMaps(run: Run, source: Source): Promise<Tally> {
  const input = [source.fingerprint, REVISION, TERRAIN_FORMAT.version, COLLISION_FORMAT.version].join(" ");
  const tiles = chosenMaps(run, source)
    .flatMap((map) => source.tilesOf(map, run.gaps).map((tile) => ({ ...tile, map: map.id })));
  if (tiles.length === 0) throw noLand(run, source);
  removeOthers(run, tiles);
  const due = tiles.filter((tile) => !run.journal.isDone(stepOf(tile), input, run.gaps));
  const tally = { made: 0, unchanged: tiles.length - due.length, failed: 0 };
  const progress = new Progress("maps", due.length, "tiles", run.report);
  for (const tile of due) {
    tally[extractTile(run, tile, input) ? "made" : "failed"]++;
    progress.advance();
    await setImmediate(); // lets a request to stop be heard
  }
  return tally;
}

export function chosenMaps({ maps: ids }: Run, source: Source): ClientRow<"maps">[] {
  const all = readTable(source, MAPS), unknown = ids?.find((id) => !all.some((map) => map.id === id));
  if (unknown === undefined) return all.filter(({ id }) => ids?.includes(id) ?? true);
  throw new UserError(
    `There is no map ${unknown}. --maps takes some of ${all.map(({ id }) => id).join(",")}.`,
  );
}

function noLand({ maps, gaps }: Run, source: Source): UserError {
  const [cause = ""] = [...gaps.faults, ...[...gaps.missing].map((name) => `It lacks ${name}.`)];
  const [which, remedy] = maps
    ? [`map ${maps.join(" or ")}`, "Choose other maps."]
    : ["any map", "Use a whole copy."];
  return new UserError(
    [`${source.folder} has no tiles of ${which}.`, cause, remedy].filter(Boolean).join(" "),
  );
}

function extractTile(
  { files, journal, gaps: allGaps }: Run,
  tile: SourceTile & MapTile,
  input: string,
): boolean {
  const gaps = noGaps(), content = tile.read(gaps), written: string[] = [];
  addGaps(allGaps, gaps);
  if (!content) return false;
  function store<T>(format: TileFormat<T>, value: T | undefined): void {
    const name = tileFileName(format, tile.map, tile);
    if (value === undefined) return rmSync(files.describe(name), { force: true });
    writeTile(files, format, tile.map, tile, value);
    written.push(name);
  }
  journal.begin(stepOf(tile));
  store(TERRAIN_FORMAT, content.terrain);
  store(COLLISION_FORMAT, content.collision);
  journal.finish(stepOf(tile), input, written, gaps);
  return true;
}

/** What another source left of these maps. A map that could not be read keeps what it has. */
function removeOthers({ files }: Run, tiles: readonly MapTile[]): void {
  const maps = new Set(tiles.map(({ map }) => map)), keys = new Set(tiles.map(keyOf));
  for (const stored of storedTiles(files)) {
    if (maps.has(stored.map) && !keys.has(keyOf(stored))) rmSync(stored.path);
  }
}

function stepOf(tile: MapTile): string {
  return `maps ${keyOf(tile)}`;
}
