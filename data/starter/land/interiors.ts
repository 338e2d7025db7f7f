/** The inn, the cave and other rooms, drawn as plans with north at the top. */
import type { Triangle } from "../../client/collision.ts";
import { TILE_SIZE } from "../../client/grid.ts";
import { AREAS } from "../ids.ts";
import { MALTINGS_AREAS } from "../ids/maltings.ts";
import type { Site } from "./sites.ts";
import { FLOOR_HEIGHT, surfaceHeight } from "./surface.ts";

export interface Interior {
  /** By default the valley's. */
  readonly map?: number;
  readonly area: number;
  /** Of the plan's top left corner, in cells from 0, 0. */
  readonly north: number;
  readonly west: number;
  /** A space is rock or wall, `^` is the way in, and all else is floor. Letters mark what stands there. */
  readonly plan: readonly string[];
}

type Cell = readonly [row: number, column: number];

/** The size of the smallest hole that land can have. */
const CELL_YARDS = TILE_SIZE / 64;
export const FLOOR = FLOOR_HEIGHT + 0.25;
const CEILING = FLOOR + 8;
const NO_FLOOR = " ^";
/** A cell's corners, anticlockwise seen from above, and the neighbour beyond the side that each begins. */
const CORNERS: readonly Cell[] = [[0, 0], [1, 0], [1, 1], [0, 1]];
const NEIGHBOURS: readonly Cell[] = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/** Its innkeeper and chairs. */
export const INN: Interior = {
  area: AREAS.inn,
  north: -24,
  west: 13,
  plan: [
    " ^ ",
    "c.c",
    "c.c",
    ".I.",
  ],
};

/** Spinners, glowcaps, the Doorwarden with his door and chest, the deep hall and the Dowager. */
export const CAVE: Interior = {
  area: AREAS.cave,
  north: -45,
  west: -33,
  plan: [
    "   ^^             ",
    "   ..             ",
    "   ..             ",
    "   ..             ",
    "   ..             ",
    "   .s             ",
    "   ....g          ",
    "   g..s...s..g    ",
    "   .....  .....   ",
    "  .s..g.  g..s.   ",
    "  .....   ....... ",
    "  g.s..    s..g.s ",
    "   ..        ..   ",
    "   ..        ..   ",
    " ..W..     g.!... ",
    "   +       ...... ",
    "  .C.      ....Dg ",
    "  ...      ...... ",
  ],
};

/** It leads nowhere but to the dungeon's portal, so nobody walks into that on the way elsewhere. */
export const PORCH: Interior = {
  area: MALTINGS_AREAS.porch,
  north: 16,
  west: 25,
  plan: [
    " ^ ",
    " . ",
    " x ",
  ],
};

/** Those of the valley. */
export const INTERIORS: readonly Interior[] = [INN, CAVE, PORCH];

/** The middle of each cell with this mark, to the yard. */
export function marked(interior: Interior, mark: string): Site[] {
  return cellsOf(interior).filter((cell) => markAt(interior, cell) === mark).map(([row, column]) => {
    const { x, y } = siteAt(interior, [row + 0.5, column + 0.5]);
    return { x: Math.round(x), y: Math.round(y), ...interior.map && { map: interior.map } };
  });
}

/** The height of the floor, for a place that is indoors. */
export function floorHeight(site: Site): number | undefined {
  return INTERIORS.some((interior) => isFloor(interior, cellAt(interior, site))) ? FLOOR : undefined;
}

/** The land is cut away where it would block a passage. */
export function isHole(x: number, y: number): boolean {
  return INTERIORS.some((interior) => {
    const cell = cellAt(interior, { x, y });
    if (!isFloor(interior, cell)) return false;
    const heights = cornersOf(interior, cell).map(({ x, y }) => surfaceHeight(x, y));
    return Math.max(...heights) > FLOOR && Math.min(...heights) < CEILING;
  });
}

/** Floors, walls and ceilings, all facing inwards, so that nobody can stand on a roof. */
export function trianglesOf(interior: Interior): Triangle[] {
  const quads = cellsOf(interior).flatMap((cell) => {
    const [floor, ceiling] = [FLOOR, CEILING].map((z) =>
      cornersOf(interior, cell).map((site) => ({ ...site, z }))
    );
    const walls = NEIGHBOURS.flatMap(([down, right], side) => {
      const next = (side + 1) % CORNERS.length,
        isWalled = markAt(interior, [cell[0] + down, cell[1] + right]) === " ";
      return isWalled ? [[floor[side], ceiling[side], ceiling[next], floor[next]]] : [];
    });
    return [floor, ceiling.toReversed(), ...walls];
  });
  return quads.flatMap(([a, b, c, d]): Triangle[] => [[a, b, c], [a, c, d]]);
}

function cellsOf(interior: Interior): Cell[] {
  return interior.plan.flatMap((line, row) => [...line].map((_, column): Cell => [row, column]))
    .filter((cell) => isFloor(interior, cell));
}

function markAt({ plan }: Interior, [row, column]: Cell): string {
  return plan[row]?.[column] ?? " ";
}

function isFloor(interior: Interior, cell: Cell): boolean {
  return !NO_FLOOR.includes(markAt(interior, cell));
}

function cornersOf(interior: Interior, [row, column]: Cell): Site[] {
  return CORNERS.map(([down, right]) => siteAt(interior, [row + down, column + right]));
}

function siteAt({ north, west }: Interior, [row, column]: Cell): Site {
  return { x: (north - row) * CELL_YARDS, y: (west - column) * CELL_YARDS };
}

function cellAt({ north, west }: Interior, { x, y }: Site): Cell {
  return [Math.floor(north - x / CELL_YARDS), Math.floor(west - y / CELL_YARDS)];
}
