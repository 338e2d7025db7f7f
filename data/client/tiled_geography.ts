/** {@link Geography} over tile files, which are read when they are first needed. */
import { init as initRecast } from "recast-navigation";
import { WireError } from "../../lib/bytes.ts";
import { messageOf } from "../../lib/errors.ts";
import type { Point } from "../../lib/geometry.ts";
import { COLLISION_FORMAT, PartKind } from "./collision.ts";
import type { DataFiles } from "./files.ts";
import type { Geography, MapGeography, Obstacles, Route } from "./geography.ts";
import { boundsAround, type Tile, tileAt, tilesIn } from "./grid.ts";
import { type Liquid, liquidOf } from "./liquid.ts";
import { NAV_FORMAT } from "./nav/format.ts";
import { Router } from "./nav/router.ts";
import { type Level, Solids } from "./solids.ts";
import { type Terrain, TERRAIN_FORMAT, terrainArea, terrainHeight, terrainLiquid } from "./terrain.ts";
import { TileCache } from "./tile_cache.ts";
import { damagedFile, readTile, tileFileName, type TileFormat } from "./tile_file.ts";

/** A floor this far above someone's feet is still the one they stand on. */
const STEP_UP = 2;
const CACHE = { capacity: 128, retryAfter: 1000 };

/** Hears once of each tile that cannot be used. Play goes on as if that tile were missing. */
export type ReportFault = (message: string) => void;

let recastStarted: Promise<void> | undefined;

export async function openGeography(files: DataFiles, report: ReportFault): Promise<Geography> {
  // Two calls that overlap would each make a module, and the second would orphan the first one's meshes.
  await (recastStarted ??= initRecast());
  const maps = new Map<number, TiledMap>();
  return {
    map(mapId: number): MapGeography {
      const map = maps.get(mapId) ?? new TiledMap(files, mapId, report);
      maps.set(mapId, map);
      return map;
    },
  };
}

class TiledMap implements MapGeography {
  readonly #reported = new Set<string>();
  readonly #terrain = new TileCache<Terrain>({
    ...CACHE,
    load: (tile) => this.#load(TERRAIN_FORMAT, tile, (terrain) => terrain),
  });
  readonly #solids = new TileCache<Solids>({
    ...CACHE,
    load: (tile) => this.#load(COLLISION_FORMAT, tile, (collision) => new Solids(tile, collision)),
  });
  readonly #router = new Router(
    (tile, add) => this.#load(NAV_FORMAT, tile, add),
    (point) => this.groundHeight(point),
  );

  constructor(
    private readonly files: DataFiles,
    private readonly mapId: number,
    private readonly report: ReportFault,
  ) {}

  /** The highest floor at or below the feet; for someone beneath them all, the lowest. */
  groundHeight({ x, y, z }: Point): number | undefined {
    const land = this.#landHeight(x, y), levels = this.#levelsAt(x, y);
    if (levels.length === 0) return land;
    const floors = levels.filter(({ part }) => part.kind !== PartKind.LIQUID).map(({ height }) => height);
    if (land !== undefined) floors.push(land);
    if (floors.length === 0) return undefined;
    const below = floors.filter((floor) => floor <= z + STEP_UP);
    return below.length > 0 ? Math.max(...below) : Math.min(...floors);
  }

  areaAt(point: Point): number {
    const { x, y } = point, terrain = this.#terrain.get(tileAt(x, y));
    return this.#roomAt(point)?.part.area || (terrain ? terrainArea(terrain, x, y) : 0);
  }

  liquidAt(point: Point): Liquid | undefined {
    const { x, y, z } = point, room = this.#roomAt(point);
    const pool = room &&
      this.#levelsAt(x, y).find(({ part, partNumber }) =>
        part.kind === PartKind.LIQUID && partNumber === room.partNumber + 1
      );
    const terrain = this.#terrain.get(tileAt(x, y));
    const isUnderground = z + STEP_UP < (this.#landHeight(x, y) ?? -Infinity);
    const liquid = pool
      ? liquidOf(pool.part.liquid, pool.height)
      : terrain && !isUnderground
      ? terrainLiquid(terrain, x, y)
      : undefined;
    return liquid && liquid.level > (this.groundHeight(point) ?? -Infinity) ? liquid : undefined;
  }

  isIndoors(point: Point): boolean {
    return this.#roomAt(point)?.part.kind === PartKind.INDOORS;
  }

  isInSight(from: Point, to: Point, obstacles: Obstacles = "buildings"): boolean {
    return !tilesIn(boundsAround(from, to)).some((tile) =>
      this.#solids.get(tile)?.blocks(from, to, obstacles)
    );
  }

  findRoute(from: Point, to: Point): Route {
    return this.#router.findRoute(from, to);
  }

  #landHeight(x: number, y: number): number | undefined {
    const terrain = this.#terrain.get(tileAt(x, y));
    return terrain && terrainHeight(terrain, x, y);
  }

  #levelsAt(x: number, y: number): readonly Level[] {
    return this.#solids.get(tileAt(x, y))?.levelsAt(x, y) ?? [];
  }

  /** The highest floor of a building at or below the feet, unless land lies between. */
  #roomAt({ x, y, z }: Point): Level | undefined {
    let room: Level | undefined;
    for (const level of this.#levelsAt(x, y)) {
      const isFloor = level.part.kind === PartKind.INDOORS || level.part.kind === PartKind.OUTDOORS;
      if (isFloor && level.height <= z + STEP_UP && level.height > (room?.height ?? -Infinity)) room = level;
    }
    const land = room && this.#landHeight(x, y);
    return land !== undefined && land > room!.height && land <= z + STEP_UP ? undefined : room;
  }

  #load<Stored, T>(format: TileFormat<Stored>, tile: Tile, use: (stored: Stored) => T): T | undefined {
    try {
      const stored = readTile(this.files, format, this.mapId, tile);
      return stored === undefined ? undefined : use(stored);
    } catch (error) {
      const path = this.files.describe(tileFileName(format, this.mapId, tile));
      const fault = error instanceof WireError ? damagedFile(path, error.message) : error;
      if (!this.#reported.has(path)) this.report(messageOf(fault));
      this.#reported.add(path);
      return undefined;
    }
  }
}
