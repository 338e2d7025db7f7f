/** Where things lie in the valley. x is north, y is west, and the four tiles meet at 0, 0. */
import { AREAS } from "../ids.ts";

export interface Site {
  readonly x: number;
  readonly y: number;
  /** By default the valley's. */
  readonly map?: number;
}

export const SITES = {
  camp: { x: -10, y: 10 },
  start: { x: -20, y: 15 },
  warden: { x: -10, y: 15 },
  trader: { x: -18, y: 29 },
  graveyard: { x: -65, y: 50 },
  /** The neutral level 1 beasts. */
  meadow: { x: -20, y: -45 },
  /** On the camp's side of the wall, by its west end. */
  lookout: { x: 105, y: 60 },
  /** On either side of the wall's middle: 20 yards apart, and out of each other's sight. */
  southOfWall: { x: 120, y: 0 },
  northOfWall: { x: 140, y: 0 },
  /** The hostile creatures of level 2, and beyond them those of level 3. */
  diggings: { x: 220, y: 10 },
  deepDiggings: { x: 325, y: 10 },
  /** The creature that no new character survives. */
  den: { x: 20, y: 270 },
  hilltop: { x: -190, y: -170 },

  /** The Horde's camp, with its own prey of level 1 and enemies of levels 2 and 3. */
  ashfoot: { x: -130, y: 380 },
  hordeStart: { x: -140, y: 380 },
  cinderFlats: { x: -130, y: 440 },
  watchPost: { x: -5, y: 400 },
  warren: { x: 90, y: 410 },
  deepWarren: { x: 190, y: 365 },

  /** The town square. */
  town: { x: -190, y: 80 },
  inn: { x: -221, y: 96 },
  reeds: { x: -215, y: -25 },
  tuskerHill: { x: -280, y: 215 },
  westWolves: { x: 290, y: 220 },
  eastWolves: { x: 310, y: -210 },

  /** The island in the middle of the lake. */
  island: { x: -360, y: -10 },
  jetty: { x: -285, y: 15 },
  slopShore: { x: -400, y: 100 },
  arrears: { x: -160, y: -325 },
  halt: { x: 20, y: -265 },
  tollgate: { x: 175, y: -335 },
  outpost: { x: -335, y: -270 },
  caveMouth: { x: -378, y: -308 },
  /** Before the dungeon's porch. */
  maltings: { x: 135, y: 196 },
} as const satisfies Record<string, Site>;

/** The ruined wall runs from west to east, with a tower at either end. */
export const WALL = { x: 130, west: 70, east: -70 } as const;

export function siteDistance(a: Site, b: Site): number {
  const dx = a.x - b.x, dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function offset({ x, y, map }: Site, north: number, west: number): Site {
  return { x: x + north, y: y + west, ...map && { map } };
}

const NAMED_GROUND: readonly (readonly [area: number, centre: Site, radius: number])[] = [
  [AREAS.camp, SITES.camp, 38],
  [AREAS.meadow, SITES.meadow, 50],
  [AREAS.diggings, SITES.diggings, 65],
  [AREAS.diggings, SITES.deepDiggings, 65],
  [AREAS.wall, { x: WALL.x, y: 0 }, 90],
  [AREAS.den, SITES.den, 55],
  [AREAS.ashfoot, SITES.ashfoot, 85],
  [AREAS.warren, SITES.warren, 65],
  [AREAS.warren, SITES.deepWarren, 65],
  [AREAS.town, SITES.town, 65],
  [AREAS.lake, SITES.island, 100],
  [AREAS.stones, SITES.hilltop, 60],
  [AREAS.arrears, SITES.arrears, 90],
  [AREAS.halt, SITES.halt, 40],
  [AREAS.tollgate, SITES.tollgate, 90],
];

export function areaOf(x: number, y: number): number {
  return NAMED_GROUND.find(([, centre, radius]) => siteDistance({ x, y }, centre) <= radius)?.[0] ??
    AREAS.valley;
}
