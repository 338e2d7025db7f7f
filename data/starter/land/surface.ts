/** The height of the valley: a rolling floor with hills, a level camp, and a rim too steep to climb. */
import { clamp, sin } from "../../../lib/math.ts";
import { type Site, siteDistance, SITES } from "./sites.ts";

const FLOOR_HEIGHT = 40;
const CENTRE: Site = { x: 0, y: 0 };
const RIM = { foot: 485, crest: 535, height: 90 };
const CAMP = { levelWithin: 35, wildBeyond: 120 };

const HILLS: readonly (Site & { readonly radius: number; readonly height: number })[] = [
  { ...SITES.hilltop, radius: 130, height: 38 },
  { ...SITES.den, radius: 95, height: 18 },
  { ...SITES.diggings, radius: 75, height: -7 },
  { x: 75, y: -150, radius: 80, height: 20 },
  { x: 290, y: 210, radius: 120, height: 32 },
  { x: 320, y: -200, radius: 110, height: 27 },
  { x: -260, y: 190, radius: 140, height: 30 },
  { x: -350, y: -10, radius: 100, height: -12 },
  { x: -20, y: -350, radius: 100, height: 24 },
];

export function surfaceHeight(x: number, y: number): number {
  const site = { x, y };
  let relief = 3 * sin(x / 47 + y / 83) * sin(y / 53 - x / 101 + 1) + 0.8 * sin(x / 17 + 2) * sin(y / 21);
  for (const hill of HILLS) relief += hill.height * ease(hill.radius, 0, siteDistance(site, hill));
  const wildness = ease(CAMP.levelWithin, CAMP.wildBeyond, siteDistance(site, SITES.camp));
  return FLOOR_HEIGHT + relief * wildness +
    RIM.height * ease(RIM.foot, RIM.crest, siteDistance(site, CENTRE));
}

/** Goes smoothly from 0 to 1 as `value` goes from `from` to `to`. */
function ease(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}
