/** The height of the valley: a rolling floor with hills, level clearings, a lake, and a rim too steep to climb. */
import { clamp, sin } from "../../../lib/math.ts";
import { type Site, siteDistance, SITES } from "./sites.ts";

export const FLOOR_HEIGHT = 40;
export const LAKE_LEVEL = 35;

const CENTRE: Site = { x: 0, y: 0 };
const RIM = { foot: 505, crest: 533, height: 90 };
const LAKE = { shore: 75, deepWithin: 35, depth: 7 };
const ISLAND = { foot: 22, top: 6, height: 10 };

const HILLS: readonly (Site & { readonly radius: number; readonly height: number })[] = [
  { ...SITES.hilltop, radius: 130, height: 38 },
  { ...SITES.den, radius: 95, height: 18 },
  { ...SITES.diggings, radius: 75, height: -7 },
  { x: 75, y: -150, radius: 80, height: 20 },
  { x: 290, y: 210, radius: 120, height: 32 },
  { x: 320, y: -200, radius: 110, height: 27 },
  { ...SITES.tuskerHill, radius: 120, height: 26 },
  { x: -20, y: -350, radius: 100, height: 24 },
];

const CLEARINGS: readonly (Site & Readonly<Record<"height" | "levelWithin" | "wildBeyond", number>>)[] = [
  { ...SITES.island, height: LAKE_LEVEL + 1, levelWithin: 85, wildBeyond: 125 },
  { ...SITES.camp, height: FLOOR_HEIGHT, levelWithin: 35, wildBeyond: 120 },
  { ...SITES.ashfoot, height: FLOOR_HEIGHT, levelWithin: 35, wildBeyond: 100 },
  { ...SITES.town, height: FLOOR_HEIGHT, levelWithin: 58, wildBeyond: 100 },
  { ...SITES.caveMouth, height: FLOOR_HEIGHT, levelWithin: 55, wildBeyond: 100 },
  { ...SITES.maltings, height: FLOOR_HEIGHT, levelWithin: 32, wildBeyond: 55 },
];

export function surfaceHeight(x: number, y: number): number {
  const site = { x, y }, fromIsland = siteDistance(site, SITES.island);
  let height = FLOOR_HEIGHT + 3 * sin(x / 47 + y / 83) * sin(y / 53 - x / 101 + 1) +
    0.8 * sin(x / 17 + 2) * sin(y / 21);
  for (const hill of HILLS) height += hill.height * ease(hill.radius, 0, siteDistance(site, hill));
  for (const clearing of CLEARINGS) {
    const wildness = ease(clearing.levelWithin, clearing.wildBeyond, siteDistance(site, clearing));
    height = clearing.height + (height - clearing.height) * wildness;
  }
  return height - LAKE.depth * ease(LAKE.shore, LAKE.deepWithin, fromIsland) +
    ISLAND.height * ease(ISLAND.foot, ISLAND.top, fromIsland) +
    RIM.height * ease(RIM.foot, RIM.crest, siteDistance(site, CENTRE));
}

/** The height of the water's surface, where there is any. Near the shore it lies beneath the land. */
export function waterLevel(x: number, y: number): number | undefined {
  return siteDistance({ x, y }, SITES.island) < LAKE.shore ? LAKE_LEVEL : undefined;
}

/** Goes smoothly from 0 to 1 as `value` goes from `from` to `to`. */
function ease(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}
