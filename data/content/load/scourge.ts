/** The Scourge Invasion. No table holds these figures: CMaNGOS has them in its code. */
import type { Pose } from "../../../lib/geometry.ts";
import type { Front, Invasion } from "../invasion.ts";

const EASTERN_KINGDOMS = 0, KALIMDOR = 1;
const Minion = { GHOUL: 16141, GHOST: 16298, SKELETON: 16299 } as const;
const Rare = { GHOUL: 14697, GHOST: 16379, SKELETON: 16380 } as const;
const FINDER = 16356;
const STORMWIND_GATE = pose(-8578.15, 886.382, 87.3148, 0.586275);

type FrontRow = readonly [
  name: string,
  zone: number,
  map: number,
  event: number,
  necropolises: number,
  attackState: number,
  remainingState: number,
  herald: Pose,
];

const FRONTS: readonly FrontRow[] = [
  ["Azshara", 16, KALIMDOR, 92, 2, 2260, 2279, pose(3273.75, -4276.98, 125.509, 5.44543)],
  ["Blasted Lands", 4, EASTERN_KINGDOMS, 93, 2, 2261, 2280, pose(-11429.3, -3327.82, 7.73628, 1.0821)],
  ["Burning Steppes", 46, EASTERN_KINGDOMS, 95, 2, 2262, 2281, pose(-8229.53, -1118.11, 144.012, 6.17846)],
  [
    "Eastern Plaguelands",
    139,
    EASTERN_KINGDOMS,
    94,
    2,
    2264,
    2282,
    pose(2014.55, -4934.52, 73.9846, 0.06981),
  ],
  ["Tanaris", 440, KALIMDOR, 91, 3, 2263, 2283, pose(-8352.68, -3972.68, 10.0753, 2.14675)],
  ["Winterspring", 618, KALIMDOR, 90, 3, 2259, 2284, pose(7736.56, -4033.75, 696.327, 5.51524)],
];

export const SCOURGE: Invasion = {
  name: "The Scourge Invasion",
  event: 17,
  battlesWonState: 2219,
  milestones: [{ battles: 50, events: [96] }, { battles: 100, events: [97] }, {
    battles: 150,
    events: [98, 99],
  }],
  lullMinutes: [45, 60],
  fronts: FRONTS.map(frontOf),
  herald: {
    entry: 16995,
    onArrival: [13121, 13125],
    meanwhile: [13122, 13123, 13124, 13126],
    onDefeat: [13163, 13164, 13165],
  },
  necropolis: {
    heart: 16421,
    parts: { creature: [16386, 16398, 16401], gameObject: [181154, 181215, 181223, 181373, 181374] },
  },
  camps: {
    circle: 181136,
    parts: { creature: [FINDER], gameObject: [181173, 181174, 181191, 181192, 181193, 181194] },
    post: FINDER,
    garrisons: [
      { common: [Minion.GHOST, Minion.GHOUL], rare: [Rare.GHOST, Rare.GHOUL] },
      { common: [Minion.GHOST, Minion.SKELETON], rare: [Rare.GHOST, Rare.SKELETON] },
      { common: [Minion.GHOUL, Minion.SKELETON], rare: [Rare.GHOUL, Rare.SKELETON] },
    ],
    shard: 16136,
    damagePerMinion: 15,
    crackedShard: 16172,
    cultist: 16230,
    cultists: 4,
    shadow: 16143,
    taunts: [12243, 12420, 12421, 12422],
    price: { item: 22484, count: 8, offer: 12112 },
    chant: 28078,
    blessing: 28681,
  },
  cities: [
    {
      name: "Stormwind",
      zone: 1519,
      map: EASTERN_KINGDOMS,
      gates: [{ ...STORMWIND_GATE, path: 2 }, { ...STORMWIND_GATE, path: 3 }],
      prize: 16431,
      ruler: { entry: 1748, thanks: 12318 },
    },
    {
      name: "Undercity",
      zone: 1497,
      map: EASTERN_KINGDOMS,
      gates: [
        { ...pose(1595.87, 440.539, -46.3349, 2.28207), path: 1 },
        { ...pose(1659.2, 265.988, -62.1788, 3.64283), path: 0 },
      ],
      prize: 16531,
      ruler: { entry: 10181, thanks: 12331 },
    },
  ],
  raid: {
    leaders: [16382, 16394],
    cries: [12325, 12326, 12327, 12328, 12329, 12330, 12342, 12343],
    escort: 16383,
    escorts: [5, 9],
  },
};

function frontOf(
  [name, zone, map, event, necropolises, attackState, remainingState, herald]: FrontRow,
): Front {
  return { name, zone, map, event, necropolises, attackState, remainingState, herald };
}

function pose(x: number, y: number, z: number, orientation: number): Pose {
  return { x, y, z, orientation };
}
