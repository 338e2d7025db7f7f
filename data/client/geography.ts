/** The shape of the land, as the world and the bridge both see it. Every call is synchronous. */
import type { Point } from "../../lib/geometry.ts";

export type Route =
  /** Two points or more, from the start, on the ground. An incomplete route ends as near as it can get. */
  | { readonly status: "complete" | "incomplete"; readonly points: readonly Point[] }
  | { readonly status: "no_mesh" | "start_off_mesh" | "target_off_mesh" };

export interface MapGeography {
  /** The height of the floor that someone at this point would stand on; undefined where none is known. */
  groundHeight(point: Point): number | undefined;
  /** The id in the area table; 0 where none is known. */
  areaAt(point: Point): number;
  /** Whether no building or rock lies between two points. As in vanilla, hills hide nothing. */
  isInSight(from: Point, to: Point): boolean;
  findRoute(from: Point, to: Point): Route;
}

export interface Geography {
  /** A map without data answers too: it has no ground, no areas, no walls and no mesh. */
  map(mapId: number): MapGeography;
}
