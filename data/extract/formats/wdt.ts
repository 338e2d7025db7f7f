/** A WDT file says which tiles a map has, or names the one building that is all of it. */
import { type Tile, TILES_PER_SIDE } from "../../client/grid.ts";
import type { Binary } from "../binary.ts";
import { Chunks } from "./chunks.ts";
import { BUILDING_RECORD_BYTES, type BuildingPlacement, buildingPlacement } from "./placement.ts";

export const MAP_FORMAT_VERSION = 18;
const TILE_RECORD_BYTES = 8;
const HAS_LAND = 1;

export interface Wdt {
  readonly tiles: readonly Tile[];
  readonly buildings: readonly BuildingPlacement[];
}

export function readWdt(file: Binary): Wdt {
  const chunks = new Chunks(file, MAP_FORMAT_VERSION);
  const records = chunks.required("MAIN").part(0, TILES_PER_SIDE ** 2 * TILE_RECORD_BYTES);
  return {
    tiles: records.records(TILE_RECORD_BYTES).flatMap((record, i) =>
      record.u32(0) & HAS_LAND ? { row: Math.floor(i / TILES_PER_SIDE), column: i % TILES_PER_SIDE } : []
    ),
    buildings: chunks.optional("MODF").records(BUILDING_RECORD_BYTES).slice(0, 1)
      .map((record) => buildingPlacement(record, chunks.required("MWMO").text(0))),
  };
}
