/** An ADT file: one tile's land, in 16 by 16 chunks, and what stands on it. */
import { clamp } from "../../../lib/math.ts";
import { LiquidCode } from "../../client/liquid.ts";
import {
  blankTerrain,
  CHUNKS,
  CORNERS,
  SQUARES,
  SQUARES_PER_CHUNK,
  type Terrain,
  trimmed,
} from "../../client/terrain.ts";
import type { Binary } from "../binary.ts";
import { CHUNK_HEADER_BYTES, Chunks } from "./chunks.ts";
import {
  BUILDING_RECORD_BYTES,
  type BuildingPlacement,
  buildingPlacement,
  PROP_RECORD_BYTES,
  type PropPlacement,
  propPlacement,
} from "./placement.ts";
import { MAP_FORMAT_VERSION } from "./wdt.ts";

const INDEX_RECORD_BYTES = 16;
/** Offsets in a chunk of land, counted like those that it holds: from its four letters. */
const Field = {
  FLAGS: 8,
  HEIGHTS: 28,
  AREA: 60,
  HOLES: 68,
  LIQUID: 104,
  LIQUID_SIZE: 108,
  BASE: 120,
} as const;
const SIDE = SQUARES_PER_CHUNK;
/** A row of 9 corners, then one of 8 centres. */
const HEIGHTS_PER_ROW = 2 * SIDE + 1;

/** A chunk has a layer of liquid for each of these flags, in this order. */
const LAYERS = [[0x4, LiquidCode.WATER], [0x8, LiquidCode.OCEAN], [0x10, LiquidCode.MAGMA], [
  0x20,
  LiquidCode.SLIME,
]];
const LAYER_BYTES = 804;
const LAYER_SQUARES_AT = 8 + 8 * (SIDE + 1) ** 2;
const DEEP_SQUARE = 0x80;
export const DRY_SQUARE = 0x0F;

export interface Adt {
  readonly terrain: Terrain;
  readonly buildings: readonly BuildingPlacement[];
  readonly props: readonly PropPlacement[];
}

export function readAdt(file: Binary): Adt {
  const chunks = new Chunks(file, MAP_FORMAT_VERSION), terrain = blankTerrain();
  const index = chunks.required("MCIN").part(0, CHUNKS * CHUNKS * INDEX_RECORD_BYTES);
  index.records(INDEX_RECORD_BYTES).forEach((entry, number) => {
    const chunk = file.part(entry.u32(0));
    const row = Math.floor(number / CHUNKS) * SIDE, column = number % CHUNKS * SIDE;
    chunk.expect(0, "KNCM");
    terrain.areas[number] = chunk.u32(Field.AREA);
    terrain.holes[number] = chunk.u16(Field.HOLES);
    copyHeights(chunk, terrain, row, column);
    copyLiquids(chunk, terrain, row, column);
  });
  function nameOf(record: Binary, names: string, offsets: string): string {
    return chunks.required(names).text(chunks.required(offsets).u32(4 * record.u32(0)));
  }
  return {
    terrain: trimmed(terrain),
    buildings: chunks.optional("MODF").records(BUILDING_RECORD_BYTES)
      .map((record) => buildingPlacement(record, nameOf(record, "MWMO", "MWID"))),
    props: chunks.optional("MDDF").records(PROP_RECORD_BYTES)
      .map((record) => propPlacement(record, nameOf(record, "MMDX", "MMID"))),
  };
}

function copyHeights(chunk: Binary, { corners, centres }: Terrain, row: number, column: number): void {
  const base = chunk.f32(Field.BASE), at = chunk.u32(Field.HEIGHTS);
  function height(number: number): number {
    return at === 0 ? base : chunk.storable(at, base + chunk.f32(at + CHUNK_HEADER_BYTES + 4 * number));
  }
  for (let down = 0; down <= SIDE; down++) {
    for (let right = 0; right <= SIDE; right++) {
      corners[(row + down) * CORNERS + column + right] = height(down * HEIGHTS_PER_ROW + right);
      if (down === SIDE || right === SIDE) continue;
      centres[(row + down) * SQUARES + column + right] = height(down * HEIGHTS_PER_ROW + SIDE + 1 + right);
    }
  }
}

function copyLiquids(chunk: Binary, terrain: Terrain, row: number, column: number): void {
  const size = chunk.u32(Field.LIQUID_SIZE) - CHUNK_HEADER_BYTES, first = chunk.u32(Field.LIQUID);
  if (first === 0) return;
  LAYERS.filter(([flag]) => chunk.u32(Field.FLAGS) & flag).forEach(([, code], number) => {
    if (number * LAYER_BYTES >= size) return;
    const layer = chunk.part(first + CHUNK_HEADER_BYTES + number * LAYER_BYTES);
    for (let i = 0; i < SIDE * SIDE; i++) {
      const flags = layer.u8(LAYER_SQUARES_AT + i), down = Math.floor(i / SIDE), right = i % SIDE;
      if ((flags & DRY_SQUARE) === DRY_SQUARE) continue;
      const square = (row + down) * SQUARES + column + right, level = levelOf(layer, down, right);
      if (terrain.liquids[square] !== 0 && terrain.liquidLevels[square] > level) continue;
      terrain.liquids[square] = code | (flags & DEEP_SQUARE ? LiquidCode.DEEP : 0);
      terrain.liquidLevels[square] = level;
    }
  });
}

/** The mean of a square's corners, each held within the range that the layer declares. */
function levelOf(layer: Binary, down: number, right: number): number {
  const low = layer.f32(0), high = layer.f32(4), first = down * (SIDE + 1) + right;
  let sum = 0;
  for (const step of [0, 1, SIDE + 1, SIDE + 2]) {
    sum += clamp(layer.anyF32(12 + 8 * (first + step)) || 0, low, high);
  }
  return sum / 4;
}
