/** The starter world's maps besides the valley, in a client's files. Each has one model for all its buildings. */
import { PartKind } from "../../../data/client/collision.ts";
import type { RowOf } from "../../../data/client/dbc/file.ts";
import type { BUILDING_AREAS } from "../../../data/client/dbc/places.ts";
import type { Land } from "../../../data/starter/land/land.ts";
import { LANDS } from "../../../data/starter/land/lands.ts";
import { VALLEY } from "../../../data/starter/land/valley.ts";
import { adtFile, type Placement, wdtFile } from "./land.ts";
import { buildingFiles } from "./models.ts";

export const OTHER_LANDS: readonly Land[] = LANDS.filter((land) => land !== VALLEY);

const OPEN_AIR = 0x8008, INTERIOR = 0x2000, WATER = 4;
const FIRST_GROUP = 100;

export function otherLandFiles(): (readonly [string, Uint8Array])[] {
  return OTHER_LANDS.flatMap(({ map: { directory }, tiles, buildings, ...land }) => {
    const stem = `World/Maps/${directory}/${directory}`;
    // Turned half round at the origin, a model has the map's own coordinates.
    const model: Placement = {
      file: `World\\wmo\\${directory}.wmo`,
      at: { x: 0, y: 0, z: 0 },
      angles: [0, 180, 0],
    };
    const liquid = (x: number, y: number) => {
      const level = land.waterLevel(x, y);
      return level === undefined ? undefined : { flag: WATER, level };
    };
    const ground = { height: land.surfaceHeight, area: land.areaOf, isHole: land.isHole, liquid };
    return [
      [`${stem}.wdt`, wdtFile(tiles.map(({ row, column }) => [row, column]))] as const,
      ...tiles.map(({ row, column }) =>
        [
          `${stem}_${column}_${row}.adt`,
          adtFile(row, column, ground, buildings.length > 0 ? [model] : [], []),
        ] as const
      ),
    ];
  });
}

export function otherBuildingFiles(): (readonly [string, Uint8Array])[] {
  return OTHER_LANDS.flatMap(({ map, buildings }) => [
    ...buildingFiles(
      `World/wmo/${map.directory}`,
      map.id,
      buildings.map(({ part, triangles }) => ({
        flags: part.kind === PartKind.INDOORS ? INTERIOR : OPEN_AIR,
        solid: [...triangles],
      })),
    ),
  ]);
}

export function otherRooms(): RowOf<typeof BUILDING_AREAS>[] {
  return OTHER_LANDS.flatMap(({ map, buildings }) =>
    buildings.map(({ part }, i) => (
      { id: 10 * map.id + i, building: map.id, nameSet: 0, group: FIRST_GROUP + i, area: part.area }
    ))
  );
}
