/** Bunting Green: a hollow with a walled yard at either end. Turned half round, it is the same. */
import { clamp } from "../../../lib/math.ts";
import { BUNTING_GREEN } from "../../client/battlegrounds.ts";
import { boxTriangles, IN_THE_OPEN } from "../../client/collision.ts";
import { boundsAround, tileAt } from "../../client/grid.ts";
import { type Side, SIDES } from "../../client/sides.ts";
import { GREEN_IDS } from "../ids/battlegrounds.ts";
import type { Land } from "./land.ts";
import type { Site } from "./sites.ts";

const CENTRE = 266;
const FLOOR_HEIGHT = 40;
const RIM = { length: 130, width: 70, across: 20, height: 60 };
const WALL = { bottom: FLOOR_HEIGHT - 5, top: FLOOR_HEIGHT + 6 };

/** So far from the middle towards a side's own end, and to its left as it faces the other. */
export function onGreen(side: Side, back: number, left: number): Site {
  const turn = side === "alliance" ? 1 : -1;
  return { x: CENTRE - turn * back, y: CENTRE + turn * left, map: BUNTING_GREEN.map };
}

/** Each by two opposite corners: the yard's back, its flanks, its front with two gateways, and two hayricks. */
const BLOCKS: readonly (readonly [back: number, left: number, back: number, left: number])[] = [
  [118, -22, 116, 22],
  [116, 20, 80, 22],
  [116, -22, 80, -20],
  [82, 14, 80, 20],
  [82, -6, 80, 6],
  [82, -20, 80, -14],
  [48, 18, 40, 30],
  [22, -26, 14, -16],
];

function surfaceHeight(x: number, y: number): number {
  const beyond = Math.max(Math.abs(x - CENTRE) - RIM.length, Math.abs(y - CENTRE) - RIM.width);
  return FLOOR_HEIGHT + RIM.height * clamp(beyond / RIM.across, 0, 1);
}

export const GREEN: Land = {
  map: {
    id: BUNTING_GREEN.map,
    name: "Bunting Green",
    directory: "BuntingGreen",
    kind: 3,
    area: GREEN_IDS.area,
  },
  tiles: [tileAt(CENTRE, CENTRE)],
  buildings: [{
    part: IN_THE_OPEN,
    triangles: SIDES.flatMap((side) =>
      BLOCKS.flatMap(([back, left, front, right]) =>
        boxTriangles(
          boundsAround(onGreen(side, back, left), onGreen(side, front, right)),
          WALL.bottom,
          WALL.top,
        )
      )
    ),
  }],
  surfaceHeight,
  floorHeight: surfaceHeight,
  areaOf: () => GREEN_IDS.area,
  waterLevel: () => undefined,
  isHole: () => false,
};
