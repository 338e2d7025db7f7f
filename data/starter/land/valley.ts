import { IN_THE_OPEN, PartKind } from "../../client/collision.ts";
import { boundsAround, tilesIn } from "../../client/grid.ts";
import { floorHeight, INTERIORS, isHole, trianglesOf } from "./interiors.ts";
import type { Land } from "./land.ts";
import { RUINS } from "./ruins.ts";
import { areaOf } from "./sites.ts";
import { surfaceHeight, waterLevel } from "./surface.ts";

export const VALLEY: Land = {
  map: { id: 0, name: "Harrowdell", directory: "Harrowdell", kind: 0, area: 0 },
  tiles: tilesIn(boundsAround({ x: -1, y: -1 }, { x: 1, y: 1 })),
  buildings: [
    { part: IN_THE_OPEN, triangles: RUINS },
    ...INTERIORS.map((interior) => ({
      part: { kind: PartKind.INDOORS, area: interior.area, liquid: 0 },
      triangles: trianglesOf(interior),
    })),
  ],
  surfaceHeight,
  floorHeight: (x, y) => floorHeight({ x, y }) ?? surfaceHeight(x, y),
  areaOf,
  waterLevel,
  isHole,
};
