/** The shape of the land, as the world and the bridge both see it. Every call is synchronous. */
import type { Point } from "../../lib/geometry.ts";
import type { Liquid } from "./liquid.ts";

export type Route =
  /** Two points or more, from the start, on the ground. An incomplete route ends as near as it can get. */
  | { readonly status: "complete" | "incomplete"; readonly points: readonly Point[] }
  | { readonly status: "no_mesh" | "start_off_mesh" | "target_off_mesh" };

export type Obstacles = "buildings" | "all";

export interface MapGeography {
  /** The height of the floor that someone at this point would stand on; undefined where none is known. */
  groundHeight(point: Point): number | undefined;
  /** The id in the area table, of a room or else of the land; 0 where none is known. */
  areaAt(point: Point): number;
  /** What covers the floor beneath this point. The point itself may be above its surface. */
  liquidAt(point: Point): Liquid | undefined;
  /** Whether the floor beneath is that of a room, where nobody may ride. */
  isIndoors(point: Point): boolean;
  /**
   * Whether no building lies between two points. As in vanilla, hills hide nothing, and spells pass through
   * props such as trees and fences. Those count among "all" obstacles.
   */
  isInSight(from: Point, to: Point, obstacles?: Obstacles): boolean;
  findRoute(from: Point, to: Point): Route;
}

export interface Geography {
  /** A map without data answers too: it has no ground, no areas, no walls and no mesh. */
  map(mapId: number): MapGeography;
}
