import type { Piece } from "../../client/collision.ts";
import type { Tile } from "../../client/grid.ts";
import type { ClientRow } from "../../client/tables.ts";

/** One map of the starter world, as functions of a place on it. */
export interface Land {
  readonly map: ClientRow<"maps">;
  readonly tiles: readonly Tile[];
  readonly buildings: readonly Piece[];
  surfaceHeight(x: number, y: number): number;
  /** Where something stands: on a building's floor if there is one, and otherwise on the surface. */
  floorHeight(x: number, y: number): number;
  areaOf(x: number, y: number): number;
  waterLevel(x: number, y: number): number | undefined;
  isHole(x: number, y: number): boolean;
}
