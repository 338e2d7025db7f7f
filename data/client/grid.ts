/** The client's grid: a map is 64 by 64 tiles. Rows run from north to south, columns from west to east. */

export const TILES_PER_SIDE = 64;
export const TILE_SIZE = 1600 / 3;
/** How far a map reaches from its centre, along either axis. */
export const MAP_REACH = TILE_SIZE * TILES_PER_SIDE / 2;

export interface Tile {
  readonly row: number;
  readonly column: number;
}

/** A rectangle on the map. */
export interface Bounds {
  readonly minX: number;
  readonly maxX: number;
  readonly minY: number;
  readonly maxY: number;
}

/** The row of an x, or the column of a y, with the share of the way across that tile as its fraction. */
export function gridPosition(coordinate: number): number {
  return TILES_PER_SIDE / 2 - coordinate / TILE_SIZE;
}

/** The inverse of {@link gridPosition}. */
export function coordinateAt(position: number): number {
  return (TILES_PER_SIDE / 2 - position) * TILE_SIZE;
}

/** It lies off the grid if the place does. */
export function tileAt(x: number, y: number): Tile {
  return { row: Math.floor(gridPosition(x)), column: Math.floor(gridPosition(y)) };
}

export function isOnGrid({ row, column }: Tile): boolean {
  return row >= 0 && row < TILES_PER_SIDE && column >= 0 && column < TILES_PER_SIDE;
}

export function boundsOf({ row, column }: Tile): Bounds {
  return {
    minX: coordinateAt(row + 1),
    maxX: coordinateAt(row),
    minY: coordinateAt(column + 1),
    maxY: coordinateAt(column),
  };
}

export function boundsAround(...places: readonly { x: number; y: number }[]): Bounds {
  const xs = places.map(({ x }) => x), ys = places.map(({ y }) => y);
  return { minX: Math.min(...xs), maxX: Math.max(...xs), minY: Math.min(...ys), maxY: Math.max(...ys) };
}

export function widened({ minX, maxX, minY, maxY }: Bounds, margin: number): Bounds {
  return { minX: minX - margin, maxX: maxX + margin, minY: minY - margin, maxY: maxY + margin };
}

/** The first and last of `count` equal strips of a tile that two grid positions, counted from it, span. */
export function stripsBetween(one: number, other: number, count: number): [first: number, last: number] {
  return [
    Math.max(0, Math.floor(Math.min(one, other) * count)),
    Math.min(count - 1, Math.floor(Math.max(one, other) * count)),
  ];
}

/** The tiles of the grid that a rectangle touches, row by row. */
export function tilesIn(bounds: Bounds): Tile[] {
  const first = tileAt(bounds.maxX, bounds.maxY), last = tileAt(bounds.minX, bounds.minY);
  const tiles: Tile[] = [];
  for (let row = Math.max(0, first.row); row <= Math.min(last.row, TILES_PER_SIDE - 1); row++) {
    const lastColumn = Math.min(last.column, TILES_PER_SIDE - 1);
    for (let column = Math.max(0, first.column); column <= lastColumn; column++) tiles.push({ row, column });
  }
  return tiles;
}
