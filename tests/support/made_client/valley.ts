/** The starter valley in a client's files. What it lacks, such as a sea and furniture, lies on the plateau beyond its rim. */
import type { Point } from "../../../lib/geometry.ts";
import { boxTriangles, type Triangle } from "../../../data/client/collision.ts";
import { BUILDING_AREAS, OBJECT_DISPLAYS } from "../../../data/client/dbc/places.ts";
import type { ClientTables } from "../../../data/client/tables.ts";
import { byId } from "../../../data/client/tables_file.ts";
import { GATE_SHAPE } from "../../../data/starter/builders/objects.ts";
import { starterTables } from "../../../data/starter/client_tables.ts";
import { AREAS } from "../../../data/starter/ids.ts";
import { INTERIORS, isHole, trianglesOf } from "../../../data/starter/land/interiors.ts";
import { RUINS } from "../../../data/starter/land/ruins.ts";
import { areaOf } from "../../../data/starter/land/sites.ts";
import { surfaceHeight, waterLevel } from "../../../data/starter/land/surface.ts";
import { dbcFiles, writeDbc } from "./dbc.ts";
import { adtFile, type Land, type Placement, wdtFile } from "./land.ts";
import { buildingFiles, cameraFile, propFile } from "./models.ts";
import { OTHER_LANDS, otherBuildingFiles, otherLandFiles, otherRooms } from "./other_lands.ts";

export const DUNGEON_MAP = 36;
/** The centres of things on the plateau, which is about 130 yards high. */
export const PLATEAU = {
  pond: { x: -450, y: -450, z: 140 },
  sea: { x: -450, y: 450, z: 150 },
  hole: { x: 462.5, y: -454.2, z: 130 },
  /** 20 yards square, with a floor at this height, a door to the north and a pool of magma. */
  hut: { x: 460, y: 460, z: 140 },
};
export const MISSING_MODEL = "World\\Made\\Lost.mdx";

const TILES = [[31, 31], [31, 32], [32, 31], [32, 32]] as const;
/** The valley's, the four that the cellar touches, and those of the starter world's other maps. */
export const TILE_COUNT = TILES.length + 4 + OTHER_LANDS.flatMap(({ tiles }) => tiles).length;
const OPEN_AIR = 0x8008, INTERIOR = 0x2000, ANTIPORTAL = 0x400_0000, MAGMA = 6;
const HUT_ID = 2, INTERIORS_ID = 3;
const RUINS_AT = { x: 130, y: 5, z: 40 }, RUINS_TURN = 30;

const isNear = (x: number, y: number, to: Point, reach: number) =>
  Math.abs(x - to.x) < reach && Math.abs(y - to.y) < reach;
const LAND: Land = {
  height: surfaceHeight,
  area: areaOf,
  isHole: (x, y) => isHole(x, y) || isNear(x, y, PLATEAU.hole, 4),
  liquid(x, y) {
    if (isNear(x, y, PLATEAU.sea, 10)) return { flag: 8, level: PLATEAU.sea.z, isDeep: true };
    const level = isNear(x, y, PLATEAU.pond, 10) ? PLATEAU.pond.z : waterLevel(x, y);
    return level === undefined ? undefined : { flag: 4, level };
  },
};

/** The standing stones are ten triangles each, of which the first has two opposite corners of the top. */
const STONES = RUINS.filter(([{ x }]) => x < 0).filter((_, i) => i % 10 === 0)
  .map(([a, , c]): Placement => ({
    file: "World\\Made\\Stone.MDX",
    at: { x: (a.x + c.x) / 2, y: (a.y + c.y) / 2, z: a.z },
    angles: [0, 90, 0],
    scale: 2,
  }));
const BUILDINGS: Placement[] = [
  { file: "World\\wmo\\Ruins.wmo", at: RUINS_AT, angles: [0, RUINS_TURN, 0] },
  { file: "World\\wmo\\Hut.wmo", at: PLATEAU.hut, angles: [0, 180, 0], propSet: 2 },
  // Turned half round at the origin, a model has the map's own coordinates.
  { file: "World\\wmo\\Interiors.wmo", at: { x: 0, y: 0, z: 0 }, angles: [0, 180, 0] },
];

function box(
  minX: number,
  maxX: number,
  minY: number,
  maxY: number,
  bottom: number,
  top: number,
): Triangle[] {
  return boxTriangles({ minX, maxX, minY, maxY }, bottom, top);
}

/** A model's own x points south, until it is turned. */
function intoRuins({ x, y, z }: Point): Point {
  const angle = -(180 + RUINS_TURN) * Math.PI / 180, north = x - RUINS_AT.x, west = y - RUINS_AT.y;
  return {
    x: north * Math.cos(angle) - west * Math.sin(angle),
    y: north * Math.sin(angle) + west * Math.cos(angle),
    z: z - RUINS_AT.z,
  };
}

export function valleyTables(tables: ClientTables = starterTables()): ClientTables {
  const dungeon = { id: DUNGEON_MAP, directory: "Cellar", name: "The Cellar", kind: 1, area: 0 };
  return {
    ...tables,
    maps: byId([...starterTables().maps.values(), dungeon]),
    cinematics: byId([{ id: 1, cameras: [2] }]),
    cinematicCameras: byId([{
      id: 2,
      model: "Cameras\\FlyBy.mdx",
      x: 10,
      y: 20,
      z: 60,
      orientation: 1.570796,
    }]),
  };
}

export function tableFiles(tables: ClientTables, locale = 0): Map<string, Uint8Array> {
  const rooms = [
    { id: 1, building: HUT_ID, nameSet: 0, group: 100, area: AREAS.den },
    { id: 2, building: HUT_ID, nameSet: 0, group: -1, area: AREAS.camp },
    ...INTERIORS.map(({ area }, i) => ({
      id: 3 + i,
      building: INTERIORS_ID,
      nameSet: 0,
      group: 100 + i,
      area,
    })),
    ...otherRooms(),
  ];
  const displays = [{ id: GATE_SHAPE.id, model: "World\\Made\\Gate.mdx" }, {
    id: 1,
    model: "World\\Made\\Unsold.mdx",
  }];
  const files = dbcFiles(tables, locale).set(BUILDING_AREAS.file, writeDbc(BUILDING_AREAS, rooms))
    .set(OBJECT_DISPLAYS.file, writeDbc(OBJECT_DISPLAYS, displays));
  return new Map([...files].map(([name, bytes]) => [`DBFilesClient/${name}`, bytes]));
}

export function landFiles(): Map<string, Uint8Array> {
  const props = [...STONES, { ...STONES[0], file: MISSING_MODEL }];
  return new Map([
    ["World/Maps/Harrowdell/Harrowdell.wdt", wdtFile(TILES)],
    ...TILES.map(([row, column]) =>
      [
        `World/Maps/Harrowdell/Harrowdell_${column}_${row}.adt`,
        adtFile(row, column, LAND, BUILDINGS, props),
      ] as const
    ),
    ["World/Maps/Cellar/Cellar.wdt", wdtFile([], { ...BUILDINGS[1], angles: [0, 0, 0], propSet: 1 })],
    ...otherLandFiles(),
  ]);
}

export function modelFiles(): Map<string, Uint8Array> {
  const flight = [{ timeMs: 0, x: 0, y: 0, z: 0 }, { timeMs: 5000, x: 100, y: 0, z: -10 }];
  return new Map([
    ["WORLD/MADE/STONE.M2", propFile(box(-1, 1, -1, 1, -19, 0))],
    ["world/made/bench.m2", propFile(box(0, 2, -0.25, 0.25, 0, 0.5))],
    ["World/Made/Gate.m2", propFile(box(-0.25, 0.25, -5, 5, 0, 8))],
    ["Cameras/FlyBy.m2", cameraFile({ x: 1, y: 0, z: 0 }, flight)],
  ]);
}

export function wmoFiles(): Map<string, Uint8Array> {
  const wall = RUINS.filter(([{ x }]) => x > 0).map((
    [a, b, c],
  ): Triangle => [intoRuins(a), intoRuins(b), intoRuins(c)]);
  const walls = [[-10, -9, -10, 10], [-10, 10, -10, -9], [-10, 10, 9, 10], [9, 10, -10, -1.5], [
    9,
    10,
    1.5,
    10,
  ]]
    .flatMap(([minX, maxX, minY, maxY]) => box(minX, maxX, minY, maxY, 0, 6));
  /** A quarter turn and twice the size: it reaches 4 yards along y, and is 1 high. */
  const bench = (x: number) => ({
    file: "World\\Made\\Bench.mdl",
    position: { x, y: 4, z: 0 },
    rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2],
    scale: 2,
  });
  return new Map([
    ...otherBuildingFiles(),
    ...buildingFiles("World/wmo/RUINS", 1, [{ flags: OPEN_AIR, solid: wall }]),
    ...buildingFiles(
      "World/wmo/interiors",
      INTERIORS_ID,
      INTERIORS.map((interior) => ({ flags: INTERIOR, solid: trianglesOf(interior) })),
    ),
    ...buildingFiles("World/wmo/hut", HUT_ID, [
      {
        flags: INTERIOR,
        solid: [...box(-10, 10, -10, 10, -1, 0), ...walls],
        detail: box(2, 2.1, -9, 9, 0, 6),
        pool: { corner: { x: -8, y: -8, z: 0.5 }, kind: MAGMA },
      },
      { flags: OPEN_AIR, solid: [...box(10, 20, -10, 10, -1, 0), ...box(-10, 10, -10, 10, 6, 7)] },
      { flags: ANTIPORTAL, solid: box(4, 4.1, -9, 9, 0, 6) },
    ], [[bench(-6)], [bench(-3)], [bench(0)]]),
  ]);
}
