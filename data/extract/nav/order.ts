/** Meshes are built outwards from where new characters stand, so that play can begin early. */
import { gridPosition } from "../../client/grid.ts";
import type { MapTile } from "../stored_tiles.ts";

const STARTS = [
  { map: 0, x: -8950, y: -132 }, // humans
  { map: 0, x: -6240, y: 331 }, // dwarves and gnomes
  { map: 0, x: 1676, y: 1678 }, // the undead
  { map: 1, x: -619, y: -4252 }, // orcs and trolls
  { map: 1, x: 10311, y: 832 }, // night elves
  { map: 1, x: -2918, y: -258 }, // tauren
];

/** Maps without a start come last. */
export function startZonesFirst<T extends MapTile>(tiles: readonly T[]): T[] {
  return tiles.toSorted((a, b) => distanceOf(a) - distanceOf(b) || a.map - b.map);
}

function distanceOf({ map, row, column }: MapTile): number {
  const distances = STARTS.filter((start) => start.map === map)
    .map(({ x, y }) =>
      Math.max(Math.abs(gridPosition(x) - row - 0.5), Math.abs(gridPosition(y) - column - 0.5))
    );
  return Math.min(Number.MAX_SAFE_INTEGER, ...distances);
}
