/** Makes navigation meshes with Recast. Only the programs that prepare data import this. */
import * as recast from "recast-navigation";
import type { Point } from "../../../lib/geometry.ts";
import { COLLISION_FORMAT } from "../collision.ts";
import type { DataFiles } from "../files.ts";
import { type Bounds, boundsOf, MAP_REACH, type Tile, tilesIn, widened } from "../grid.ts";
import { Solids } from "../solids.ts";
import { forEachTerrainTriangle, TERRAIN_FORMAT } from "../terrain.ts";
import { readTile } from "../tile_file.ts";
import {
  MAX_POLYGONS_PER_PATCH,
  type NavTile,
  PATCH_SIZE,
  PATCHES_PER_SIDE,
  PATCHES_PER_TILE,
  toRecast,
} from "./format.ts";

/** Raise this with any change to what is built, so that meshes kept on disk are made again. */
export const NAV_BUILD_REVISION = 1;

// A walker, in yards and degrees.
const WALKER_HEIGHT = 1.6;
const WALKER_RADIUS = 0.5;
const WALKER_STEP = 1;
const MAX_SLOPE = 50;
/** Recast takes a rise of more than a step within two cells for a ledge: twice the tangent of the slope. */
const CLIMB_PER_CELL = 2.4;

/** Cells of a yard do for land on which nothing stands. */
const OPEN_LAND_CELLS = 128;
const CELL_HEIGHT = 0.25;
const BORDER_CELLS = 3;
const MIN_ISLAND_AREA = 60;
const MERGED_REGION_AREA = 400;
const MAX_EDGE_LENGTH = 24;
const MAX_EDGE_ERROR_CELLS = 1.1;
const CORNERS_PER_POLYGON = 6;
const HEIGHT_SAMPLE_SPACING = 6;
const MAX_HEIGHT_ERROR = 0.5;
const WALKABLE_FLAG = 1;
const GROUND_AREA = 0;
const CHEQUER_AREA = 1;
const CHEQUERS_PER_SIDE = 8;

/** The walker's measures in cells, and where a patch lies. */
interface Plan {
  readonly bounds: Bounds;
  readonly cellsPerPatch: number;
  readonly cell: number;
  readonly height: number;
  readonly climb: number;
  readonly radius: number;
  readonly border: number;
}

/**
 * Builds from the terrain and collision files of a tile and its neighbours, so write those first. The cost
 * grows with the square of `cellsPerPatch`: 128 makes cells of a yard, for open land; doors need about 500.
 * Patches of bare land never get more than 128.
 */
export async function buildNavTile(
  files: DataFiles,
  mapId: number,
  tile: Tile,
  cellsPerPatch: number,
): Promise<NavTile> {
  await recast.init();
  const { minX, minY } = boundsOf(tile);
  const sources = tilesIn(widened(boundsOf(tile), PATCH_SIZE)).map((near) => {
    const collision = readTile(files, COLLISION_FORMAT, mapId, near);
    const terrain = readTile(files, TERRAIN_FORMAT, mapId, near);
    return { near, terrain, solids: collision && new Solids(near, collision) };
  });
  const patches: Uint8Array[] = [];
  for (let i = 0; i < PATCHES_PER_TILE; i++) {
    const x = minX + Math.floor(i / PATCHES_PER_SIDE) * PATCH_SIZE,
      y = minY + i % PATCHES_PER_SIDE * PATCH_SIZE;
    const bounds = { minX: x, maxX: x + PATCH_SIZE, minY: y, maxY: y + PATCH_SIZE };
    const coarse = planPatch(bounds, Math.min(cellsPerPatch, OPEN_LAND_CELLS));
    const reach = widened(bounds, coarse.border * coarse.cell), corners: Point[] = [];
    let isBare = true;
    for (const { near, terrain, solids } of sources) {
      if (terrain) forEachTerrainTriangle(terrain, near, reach, (a, b, c) => corners.push(a, b, c));
      for (const triangle of solids?.trianglesIn(reach) ?? []) {
        corners.push(...triangle);
        isBare = false;
      }
    }
    const plan = isBare ? coarse : planPatch(bounds, cellsPerPatch);
    const patch = corners.length > 0 ? buildPatch(plan, corners) : undefined;
    if (patch) patches.push(patch);
  }
  return patches;
}

function planPatch(bounds: Bounds, cellsPerPatch: number): Plan {
  const cell = PATCH_SIZE / cellsPerPatch, radius = Math.ceil(WALKER_RADIUS / cell);
  return {
    bounds,
    cellsPerPatch,
    cell,
    height: Math.ceil(WALKER_HEIGHT / CELL_HEIGHT),
    climb: Math.ceil(Math.max(WALKER_STEP, CLIMB_PER_CELL * cell) / CELL_HEIGHT),
    radius,
    border: radius + BORDER_CELLS,
  };
}

/** Undefined where nothing is walkable. A patch with too many polygons is made again, coarser. */
function buildPatch(plan: Plan, corners: readonly Point[]): Uint8Array | undefined {
  using held = new DisposableStack();
  const context = held.adopt(new recast.RecastBuildContext(false), destroy);
  const field = held.adopt(recast.allocHeightfield(), recast.freeHeightfield);
  const floors = held.adopt(recast.allocCompactHeightfield(), recast.freeCompactHeightfield);
  const contours = held.adopt(recast.allocContourSet(), recast.freeContourSet);
  const polygons = held.adopt(recast.allocPolyMesh(), recast.freePolyMesh);
  const heights = held.adopt(recast.allocPolyMeshDetail(), recast.freePolyMeshDetail);
  const { cell, height, climb, radius, border } = plan;
  const minIsland = Math.round(MIN_ISLAND_AREA / (cell * cell));
  const merged = Math.round(MERGED_REGION_AREA / (cell * cell));
  const maxEdge = Math.round(MAX_EDGE_LENGTH / cell), splitWalls = recast.Recast.RC_CONTOUR_TESS_WALL_EDGES;

  rasterise(context, plan, corners, field);
  recast.filterLowHangingWalkableObstacles(context, climb, field);
  recast.filterLedgeSpans(context, height, climb, field);
  recast.filterWalkableLowHeightSpans(context, height, field);
  must("find floors", recast.buildCompactHeightfield(context, height, climb, field, floors));
  must("keep clear of walls", recast.erodeWalkableArea(context, radius, floors));
  chequer(context, plan.bounds, floors);
  must("measure floors", recast.buildDistanceField(context, floors));
  must("divide floors", recast.buildRegions(context, floors, border, minIsland, merged));
  must(
    "trace floors",
    recast.buildContours(context, floors, MAX_EDGE_ERROR_CELLS, maxEdge, contours, splitWalls),
  );
  must("make polygons", recast.buildPolyMesh(context, contours, CORNERS_PER_POLYGON, polygons));
  if (polygons.npolys() === 0) return undefined;
  if (polygons.npolys() > MAX_POLYGONS_PER_PATCH && plan.cellsPerPatch > OPEN_LAND_CELLS) {
    return buildPatch(planPatch(plan.bounds, plan.cellsPerPatch - OPEN_LAND_CELLS), corners);
  }
  must(
    "sample heights",
    recast.buildPolyMeshDetail(context, polygons, floors, HEIGHT_SAMPLE_SPACING, MAX_HEIGHT_ERROR, heights),
  );
  return packPatch(plan, polygons, heights);
}

function rasterise(
  context: recast.RecastBuildContext,
  { bounds, cell, cellsPerPatch, border, climb }: Plan,
  corners: readonly Point[],
  field: recast.RecastHeightfield,
): void {
  using held = new DisposableStack();
  const vertices = held.adopt(new recast.VerticesArray(), destroy);
  const triangles = held.adopt(new recast.TrianglesArray(), destroy);
  const areas = held.adopt(new recast.TriangleAreasArray(), destroy);
  const count = corners.length / 3, coordinates = new Float32Array(3 * corners.length);
  corners.forEach((corner, i) => coordinates.set(recastTuple(corner), 3 * i));
  vertices.copy(coordinates);
  triangles.copy([...corners.keys()]);
  areas.resize(count);

  const { minX, maxX, minY, maxY } = widened(bounds, border * cell), side = cellsPerPatch + 2 * border;
  const low = recastTuple({
    x: minX,
    y: minY,
    z: corners.reduce((z, each) => Math.min(z, each.z), Infinity) - 1,
  });
  const high = recastTuple({
    x: maxX,
    y: maxY,
    z: corners.reduce((z, each) => Math.max(z, each.z), -Infinity) + 1,
  });
  must(
    "make a height field",
    recast.createHeightfield(context, field, side, side, low, high, cell, CELL_HEIGHT),
  );
  recast.markWalkableTriangles(context, MAX_SLOPE, vertices, corners.length, triangles, count, areas);
  must(
    "rasterise",
    recast.rasterizeTriangles(context, vertices, corners.length, triangles, areas, count, field, climb),
  );
}

/**
 * Detour measures a way by the middles of polygon edges, so among huge polygons it picks the wrong way round a
 * wall. No polygon spans two areas, so a chequerboard of areas keeps them small.
 */
function chequer(
  context: recast.RecastBuildContext,
  bounds: Bounds,
  floors: recast.RecastCompactHeightfield,
): void {
  const side = PATCH_SIZE / CHEQUERS_PER_SIDE, half = (side - floors.cs()) / 2;
  for (let row = 0; row < CHEQUERS_PER_SIDE; row++) {
    for (let column = row % 2; column < CHEQUERS_PER_SIDE; column += 2) {
      const x = bounds.minX + (row + 0.5) * side, y = bounds.minY + (column + 0.5) * side;
      const low = recastTuple({ x: x - half, y: y - half, z: floors.bmin().y });
      const high = recastTuple({ x: x + half, y: y + half, z: floors.bmax().y });
      recast.markBoxArea(context, low, high, CHEQUER_AREA, floors);
    }
  }
}

function packPatch(
  plan: Plan,
  polygons: recast.RecastPolyMesh,
  heights: recast.RecastPolyMeshDetail,
): Uint8Array {
  using held = new DisposableStack();
  for (let i = 0; i < polygons.npolys(); i++) {
    polygons.setFlags(i, WALKABLE_FLAG);
    polygons.setAreas(i, GROUND_AREA);
  }
  const params = held.adopt(new recast.NavMeshCreateParams(), destroy);
  params.setPolyMeshCreateParams(polygons);
  params.setPolyMeshDetailCreateParams(heights);
  params.setWalkableHeight(WALKER_HEIGHT);
  params.setWalkableRadius(WALKER_RADIUS);
  params.setWalkableClimb(plan.climb * CELL_HEIGHT);
  params.setCellSize(plan.cell);
  params.setCellHeight(CELL_HEIGHT);
  params.setBuildBvTree(true);
  params.setTileX(Math.round((plan.bounds.minY + MAP_REACH) / PATCH_SIZE));
  params.setTileY(Math.round((plan.bounds.minX + MAP_REACH) / PATCH_SIZE));
  const { success, navMeshData } = recast.createNavMeshData(params);
  held.adopt(navMeshData, destroy);
  must("pack a patch", success);
  return navMeshData.toTypedArray();
}

function recastTuple(point: Point): recast.Vector3Tuple {
  const { x, y, z } = toRecast(point);
  return [x, y, z];
}

function destroy(resource: { destroy(): void }): void {
  resource.destroy();
}

function must(step: string, succeeded: boolean): void {
  if (!succeeded) throw new Error(`Recast could not ${step}`);
}
