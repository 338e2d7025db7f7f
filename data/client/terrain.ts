/** A tile of land as an ADT file holds it: squares of four triangles each, in chunks of 8 by 8. */
import type { Point } from "../../lib/geometry.ts";
import { struct } from "../../lib/layout.ts";
import { type Bounds, coordinateAt, gridPosition, stripsBetween, type Tile } from "./grid.ts";
import { type Liquid, LiquidCode, liquidOf } from "./liquid.ts";
import { numbers, type TileFormat } from "./tile_file.ts";

export const SQUARES = 128;
export const CORNERS = SQUARES + 1;
export const CHUNKS = 16;
export const SQUARES_PER_CHUNK = SQUARES / CHUNKS;
const SQUARES_PER_HOLE = 2;
const HOLES_PER_CHUNK = SQUARES_PER_CHUNK / SQUARES_PER_HOLE;
/** A square's corners as steps in row and column, anticlockwise seen from above. */
const CORNER_STEPS = [[0, 0], [1, 0], [1, 1], [0, 1]] as const;

/** Each array goes row by row, from the tile's north-west corner. */
export interface Terrain {
  /** 129 by 129 heights. */
  readonly corners: Float32Array;
  /** 128 by 128 heights, in the middle of each square. */
  readonly centres: Float32Array;
  /** For each of 16 by 16 chunks, 4 by 4 bits that each cut out 2 by 2 squares. */
  readonly holes: Uint16Array;
  /** For each chunk, its id in the area table. */
  readonly areas: Uint16Array;
  /** For each square, a `LiquidCode` and the height of that liquid. A dry tile has neither. */
  readonly liquids: Uint8Array;
  readonly liquidLevels: Float32Array;
}

export const TERRAIN_FORMAT: TileFormat<Terrain> = {
  extension: "terrain",
  magic: "MGTR",
  version: 2,
  body: struct({
    corners: numbers(Float32Array, CORNERS * CORNERS),
    centres: numbers(Float32Array, SQUARES * SQUARES),
    holes: numbers(Uint16Array, CHUNKS * CHUNKS),
    areas: numbers(Uint16Array, CHUNKS * CHUNKS),
    liquids: numbers(Uint8Array),
    liquidLevels: numbers(Float32Array),
  }),
};

/** Flat and dry, to be filled in. */
export function blankTerrain(): Terrain {
  return {
    corners: new Float32Array(CORNERS * CORNERS),
    centres: new Float32Array(SQUARES * SQUARES),
    holes: new Uint16Array(CHUNKS * CHUNKS),
    areas: new Uint16Array(CHUNKS * CHUNKS),
    liquids: new Uint8Array(SQUARES * SQUARES),
    liquidLevels: new Float32Array(SQUARES * SQUARES),
  };
}

/** Without the liquid arrays, if it is dry. */
export function trimmed(terrain: Terrain): Terrain {
  if (terrain.liquids.some((code) => code !== 0)) return terrain;
  return { ...terrain, liquids: new Uint8Array(), liquidLevels: new Float32Array() };
}

type Field = (x: number, y: number) => number;

/** Dry land without holes, from functions of the place. */
export function sampleTerrain(tile: Tile, heightAt: Field, areaAt: Field): Terrain {
  function sample(field: Field, count: number, steps: number, offset: number): number[] {
    return Array.from({ length: count * count }, (_, i) =>
      field(
        coordinateAt(tile.row + (Math.floor(i / count) + offset) / steps),
        coordinateAt(tile.column + (i % count + offset) / steps),
      ));
  }
  return {
    ...trimmed(blankTerrain()),
    corners: new Float32Array(sample(heightAt, CORNERS, SQUARES, 0)),
    centres: new Float32Array(sample(heightAt, SQUARES, SQUARES, 0.5)),
    areas: new Uint16Array(sample(areaAt, CHUNKS, CHUNKS, 0.5)),
  };
}

/** Both functions are asked about the middle of each square. */
export function withWaterAndHoles(
  land: Terrain,
  tile: Tile,
  waterLevelAt: (x: number, y: number) => number | undefined,
  isHoleAt: (x: number, y: number) => boolean,
): Terrain {
  const { holes, liquids, liquidLevels } = blankTerrain();
  for (let square = 0; square < SQUARES * SQUARES; square++) {
    const row = Math.floor(square / SQUARES), column = square % SQUARES;
    const x = coordinateAt(tile.row + (row + 0.5) / SQUARES),
      y = coordinateAt(tile.column + (column + 0.5) / SQUARES);
    const level = waterLevelAt(x, y);
    if (level !== undefined) [liquids[square], liquidLevels[square]] = [LiquidCode.WATER, level];
    if (isHoleAt(x, y)) holes[chunkOf(row, column)] |= holeBit(row, column);
  }
  return trimmed({ ...land, holes, liquids, liquidLevels });
}

/** For a place on this tile. Undefined in a hole. */
export function terrainHeight(terrain: Terrain, x: number, y: number): number | undefined {
  const south = squareOf(x), east = squareOf(y), row = Math.floor(south), column = Math.floor(east);
  if (isHole(terrain, row, column)) return undefined;
  // From the square's centre, the place lies `out` towards one edge and `along` that edge, each up to 1.
  const down = 2 * (south - row) - 1, right = 2 * (east - column) - 1;
  const facesRow = Math.abs(down) > Math.abs(right);
  const out = Math.abs(facesRow ? down : right), along = facesRow ? right : down;
  const first = row * CORNERS + column + (facesRow ? (down > 0 ? CORNERS : 0) : (right > 0 ? 1 : 0));
  const one = terrain.corners[first], other = terrain.corners[first + (facesRow ? 1 : CORNERS)];
  const centre = terrain.centres[row * SQUARES + column];
  return centre + out * ((one + other) / 2 - centre) + along * (other - one) / 2;
}

/** For a place on this tile. */
export function terrainArea(terrain: Terrain, x: number, y: number): number {
  return terrain.areas[chunkOf(squareOf(x), squareOf(y))];
}

/** For a place on this tile. */
export function terrainLiquid(terrain: Terrain, x: number, y: number): Liquid | undefined {
  const square = Math.floor(squareOf(x)) * SQUARES + Math.floor(squareOf(y));
  return liquidOf(terrain.liquids[square] ?? 0, terrain.liquidLevels[square]);
}

/** Visits the upward triangles of every square that touches the bounds. */
export function forEachTerrainTriangle(
  terrain: Terrain,
  tile: Tile,
  bounds: Bounds,
  visit: (a: Point, b: Point, c: Point) => void,
): void {
  const [firstRow, lastRow] = squaresBetween(bounds.minX, bounds.maxX, tile.row);
  const [firstColumn, lastColumn] = squaresBetween(bounds.minY, bounds.maxY, tile.column);
  function at(row: number, column: number, z: number): Point {
    return { x: coordinateAt(tile.row + row / SQUARES), y: coordinateAt(tile.column + column / SQUARES), z };
  }
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (isHole(terrain, row, column)) continue;
      const centre = at(row + 0.5, column + 0.5, terrain.centres[row * SQUARES + column]);
      const ring = CORNER_STEPS.map(([down, right]) =>
        at(row + down, column + right, terrain.corners[(row + down) * CORNERS + column + right])
      );
      ring.forEach((corner, i) => visit(centre, corner, ring[(i + 1) % ring.length]));
    }
  }
}

function squaresBetween(min: number, max: number, tileIndex: number): [first: number, last: number] {
  return stripsBetween(gridPosition(min) - tileIndex, gridPosition(max) - tileIndex, SQUARES);
}

function squareOf(coordinate: number): number {
  return gridPosition(coordinate) % 1 * SQUARES;
}

export function chunkOf(row: number, column: number): number {
  return Math.floor(row / SQUARES_PER_CHUNK) * CHUNKS + Math.floor(column / SQUARES_PER_CHUNK);
}

function isHole(terrain: Terrain, row: number, column: number): boolean {
  return (terrain.holes[chunkOf(row, column)] & holeBit(row, column)) !== 0;
}

function holeBit(row: number, column: number): number {
  const holeRow = Math.floor(row % SQUARES_PER_CHUNK / SQUARES_PER_HOLE);
  const holeColumn = Math.floor(column % SQUARES_PER_CHUNK / SQUARES_PER_HOLE);
  return 1 << holeRow * HOLES_PER_CHUNK + holeColumn;
}
