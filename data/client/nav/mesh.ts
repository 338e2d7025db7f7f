/** Detour, in the map's coordinates. All that lives in WebAssembly memory is made and freed here. */
import {
  Detour,
  NavMesh,
  NavMeshParams,
  NavMeshQuery,
  Raw,
  statusFailed,
  statusToReadableString,
  UnsignedCharArray,
} from "recast-navigation";
import { WireError } from "../../../lib/bytes.ts";
import type { Point } from "../../../lib/geometry.ts";
import { MAP_REACH } from "../grid.ts";
import {
  fromRecast,
  MAX_LOADED_PATCHES,
  MAX_POLYGONS_PER_PATCH,
  type NavTile,
  PATCH_SIZE,
  toRecast,
} from "./format.ts";

const MAX_SEARCH_NODES = 16_384;
const MAX_ROUTE_POLYGONS = 2048;
const MAX_ROUTE_CORNERS = 512;

/** A point on the mesh. */
export interface Spot {
  readonly point: Point;
  readonly polygon: number;
}

export interface Corners {
  readonly spots: readonly Spot[];
  readonly arrives: boolean;
}

export interface LoadedPatch {
  readonly data: UnsignedCharArray;
  readonly ref: number;
}

/** The garbage collector does not see into WebAssembly memory, so each mesh says how to free its share. */
const abandoned = new FinalizationRegistry<() => void>((free) => free());

function freeing(mesh: NavMesh, query: NavMeshQuery, patches: Set<LoadedPatch>): () => void {
  return () => {
    query.destroy();
    // The library frees what these two hold, but not themselves.
    for (const { raw } of [query, query.defaultFilter]) Raw.destroy(raw);
    mesh.destroy();
    for (const { data } of patches) data.destroy();
  };
}

export class Mesh {
  readonly #mesh = new NavMesh();
  readonly #query: NavMeshQuery;
  readonly #patches = new Set<LoadedPatch>();

  constructor() {
    const params = NavMeshParams.create({
      orig: toRecast({ x: -MAP_REACH, y: -MAP_REACH, z: 0 }),
      tileWidth: PATCH_SIZE,
      tileHeight: PATCH_SIZE,
      maxTiles: MAX_LOADED_PATCHES,
      maxPolys: MAX_POLYGONS_PER_PATCH,
    });
    const isReady = this.#mesh.initTiled(params);
    Raw.destroy(params.raw);
    if (!isReady) throw new Error("Detour could not make a mesh");
    this.#query = new NavMeshQuery(this.#mesh, { maxNodes: MAX_SEARCH_NODES });
    abandoned.register(this, freeing(this.#mesh, this.#query, this.#patches));
  }

  /** Adds all of a tile's patches, or throws a {@link WireError} and adds none. */
  add(tile: NavTile): LoadedPatch[] {
    const added: LoadedPatch[] = [];
    for (const bytes of tile) {
      const data = new UnsignedCharArray();
      data.copy(bytes);
      const { status, tileRef } = this.#mesh.addTile(data, 0, 0);
      if (statusFailed(status)) {
        data.destroy();
        this.remove(added);
        throw new WireError(`holds a patch that Detour refuses (${statusToReadableString(status)})`);
      }
      const patch = { data, ref: tileRef };
      added.push(patch);
      this.#patches.add(patch);
    }
    return added;
  }

  remove(patches: readonly LoadedPatch[]): void {
    for (const patch of patches) {
      this.#mesh.removeTile(patch.ref);
      patch.data.destroy();
      this.#patches.delete(patch);
    }
  }

  /** The nearest spot among the polygons whose bounds come within `across` on the map and `upOrDown`. */
  nearest(point: Point, across: number, upOrDown: number): Spot | undefined {
    const halfExtents = toRecast({ x: across, y: across, z: upOrDown });
    const { nearestRef, nearestPoint } = this.#query.findNearestPoly(toRecast(point), { halfExtents });
    return nearestRef ? { point: fromRecast(nearestPoint), polygon: nearestRef } : undefined;
  }

  /** Whether one can walk straight from a spot to a place, on whichever floor that leads to. */
  isClear(from: Spot, to: Point): boolean {
    const { success, t } = this.#query.raycast(from.polygon, toRecast(from.point), toRecast(to));
    return success && t >= 1;
  }

  /** The turning points of a way between two spots, or of one that ends as near as it can. */
  corners(from: Spot, to: Spot): Corners {
    const start = toRecast(from.point), goal = toRecast(to.point);
    const { polys } = this.#query.findPath(from.polygon, to.polygon, start, goal, {
      maxPathPolys: MAX_ROUTE_POLYGONS,
    });
    const lastPolygon = polys.get(polys.size - 1), isReached = lastPolygon === to.polygon;
    const end = isReached ? goal : this.#query.closestPointOnPoly(lastPolygon, goal).closestPoint;
    const { status, straightPath, straightPathFlags, straightPathRefs, straightPathCount } = this.#query
      .findStraightPath(start, end, polys, { maxStraightPathPoints: MAX_ROUTE_CORNERS });
    const spots = Array.from({ length: straightPathCount }, (_, i) => ({
      point: fromRecast({
        x: straightPath.get(3 * i),
        y: straightPath.get(3 * i + 1),
        z: straightPath.get(3 * i + 2),
      }),
      polygon: straightPathRefs.get(i),
    }));
    for (const array of [polys, straightPath, straightPathFlags, straightPathRefs]) array.destroy();
    return { spots, arrives: isReached && (status & Detour.DT_BUFFER_TOO_SMALL) === 0 };
  }
}
