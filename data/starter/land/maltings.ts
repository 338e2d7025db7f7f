/** The dungeon's map, which is all cellar. */
import { PartKind } from "../../client/collision.ts";
import { boundsAround, tilesIn } from "../../client/grid.ts";
import { MALTINGS_AREAS, MALTINGS_MAP } from "../ids/maltings.ts";
import { FLOOR, type Interior, trianglesOf } from "./interiors.ts";
import type { Land } from "./land.ts";

/**
 * The way out, the entry and the drayman; packs, and the ends of the patrol's beat; the three bosses as capitals,
 * with the doors that the first two keep; and where their adds come from.
 */
export const CELLARS: Interior = {
  map: MALTINGS_MAP,
  area: MALTINGS_AREAS.cellars,
  north: 40,
  west: 30,
  plan: [
    "  x               ",
    "  .               ",
    " qe..             ",
    " ....             ",
    "  ..              ",
    "  ..              ",
    " ....             ",
    " ..a.        +...+",
    " ....        .....",
    "  ..         ..C..",
    "  .p....p.........",
    "  ................",
    "               1  ",
    "               .  ",
    "              ... ",
    "              ... ",
    " *...*        .b. ",
    " .....        ... ",
    " ..M......c...... ",
    " ................ ",
    " *...*            ",
    "   2              ",
    "   .              ",
    "  ...             ",
    "  ...             ",
    "  .d.             ",
    "  ...             ",
    "   .              ",
    "   .              ",
    " .....            ",
    " .....            ",
    " ..L..            ",
    " =...=            ",
  ],
};

export const MALTINGS_LAND: Land = {
  map: { id: MALTINGS_MAP, name: "The Maltings", directory: "Maltings", kind: 1, area: CELLARS.area },
  tiles: tilesIn(boundsAround({ x: 1, y: 1 }, { x: 2, y: 2 })),
  buildings: [{
    part: { kind: PartKind.INDOORS, area: CELLARS.area, liquid: 0 },
    triangles: trianglesOf(CELLARS),
  }],
  surfaceHeight: () => 0,
  floorHeight: () => FLOOR,
  areaOf: () => CELLARS.area,
  waterLevel: () => undefined,
  isHole: () => true,
};
