import { between, flatDistance, type Point } from "../../../lib/geometry.ts";
import type { Route } from "../geography.ts";
import { boundsAround, isOnGrid, type Tile, TILE_SIZE, tileAt, tilesIn, widened } from "../grid.ts";
import { TileCache } from "../tile_cache.ts";
import { drape, type GroundHeight } from "./drape.ts";
import { MAX_LOADED_PATCHES, type NavTile, PATCHES_PER_TILE } from "./format.ts";
import { type LoadedPatch, Mesh, type Spot } from "./mesh.ts";

/** A farther target gets an incomplete route. Even on a diagonal, this much fits in the loaded tiles. */
const MAX_ROUTE_REACH = 2000;
/** How far to the side of its ends a route can count on finding tiles. */
const DETOUR_MARGIN = TILE_SIZE / 2;
/** An end this near to the mesh counts as on it: the mesh keeps clear of walls, and players do not. */
const SNAP_REACH = 5;
const ANY_HEIGHT = 10_000;
/** Heights at one place that differ by less belong to the same floor. */
const SAME_FLOOR = 2.5;
/** Detour's floats are single: a spot this near to the point asked for is that point. */
const ROUNDING = 0.01;
/** A tile beside a route may be sea, or not built yet. Asking the disk for it each time cost as much as the route. */
const ROUTES_BEFORE_RETRY = 100;

/** Reads a tile and hands it to `add`, whose answer it returns; undefined if there is no sound tile. */
export type NavLoader = <T>(tile: Tile, add: (patches: NavTile) => T) => T | undefined;

/** Routes over one map. */
export class Router {
  #mesh: Mesh | undefined;
  readonly #tiles: TileCache<readonly LoadedPatch[]>;

  constructor(load: NavLoader, private readonly groundHeight: GroundHeight) {
    this.#tiles = new TileCache({
      // A new tile is added before the oldest goes.
      capacity: MAX_LOADED_PATCHES / PATCHES_PER_TILE - 1,
      retryAfter: ROUTES_BEFORE_RETRY,
      load: (tile) => load(tile, (patches) => (this.#mesh ??= new Mesh()).add(patches)),
      drop: (patches) => this.#mesh?.remove(patches),
    });
  }

  findRoute(from: Point, to: Point): Route {
    const hasTile = this.#tiles.insistOn(tileAt(from.x, from.y)) !== undefined, mesh = this.#mesh;
    if (!hasTile || !mesh) return { status: "no_mesh" };
    if (!isOnGrid(tileAt(to.x, to.y))) return { status: "target_off_mesh" };
    const length = flatDistance(from, to), isFar = length > MAX_ROUTE_REACH;
    const aim = isFar ? between(from, to, MAX_ROUTE_REACH / length) : to;
    this.#tiles.insistOn(tileAt(aim.x, aim.y));
    for (const tile of tilesIn(widened(boundsAround(from, aim), DETOUR_MARGIN))) this.#tiles.get(tile);

    const start = this.#snap(mesh, from, SNAP_REACH);
    if (!start) return { status: "start_off_mesh" };
    const goal = this.#snap(mesh, aim, isFar ? DETOUR_MARGIN : SNAP_REACH);
    if (!goal) return { status: "target_off_mesh" };

    const direct = this.#shortcut(mesh, start, goal.point);
    const { spots, arrives } = direct ? { spots: [], arrives: true } : mesh.corners(start, goal);
    const points = direct ?? this.#walk(mesh, start, spots.slice(1));
    const origin = this.#onGround(from);
    const lead = flatDistance(origin, start.point) > 0 || points.length === 0 ? [origin] : [];
    return {
      status: arrives && !isFar ? "complete" : "incomplete",
      points: [...lead, start.point, ...points],
    };
  }

  #onGround({ x, y, z }: Point): Point {
    return { x, y, z: this.groundHeight({ x, y, z }) ?? z };
  }

  #snap(mesh: Mesh, rough: Point, reach: number): Spot | undefined {
    const point = this.#onGround(rough);
    for (const upOrDown of [SNAP_REACH, ANY_HEIGHT]) {
      const spot = mesh.nearest(point, reach, upOrDown);
      const offset = spot ? flatDistance(spot.point, point) : Infinity;
      if (!spot || offset > reach) continue;
      const place = offset < ROUNDING ? { ...point, z: spot.point.z } : spot.point;
      return { point: this.#onGround(place), polygon: spot.polygon };
    }
    return undefined;
  }

  /** Detour bends a route at the corners of large polygons too, so a corner that can be cut is left out. */
  #walk(mesh: Mesh, start: Spot, corners: readonly Spot[]): Point[] {
    const points: Point[] = [];
    let here = start;
    for (let next = 0; next < corners.length; next++) {
      let leg = drape(here.point, corners[next].point, this.groundHeight);
      while (next + 1 < corners.length) {
        const longer = this.#shortcut(mesh, here, corners[next + 1].point);
        if (!longer) break;
        leg = longer;
        next++;
      }
      here = { point: this.#onGround(corners[next].point), polygon: corners[next].polygon };
      points.push(...leg.slice(0, -1), here.point);
    }
    return points;
  }

  #shortcut(mesh: Mesh, from: Spot, to: Point): Point[] | undefined {
    if (!mesh.isClear(from, to)) return undefined;
    const leg = drape(from.point, to, this.groundHeight);
    return Math.abs(leg[leg.length - 1].z - to.z) < SAME_FLOOR ? leg : undefined;
  }
}
