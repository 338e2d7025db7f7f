/** The Ahn'Qiraj war effort. No table holds these figures: CMaNGOS has them in its code. */
import type { Pile, Supply, WarEffort } from "../war_effort.ts";

/** Each supply has two quests, of which the second repeats, and they are numbered in turn. */
type Row = readonly [name: string, firstQuest: number, goal: number, state: number, goalState: number];

/** In the order in which the database numbers each side's piles. */
const ALLIANCE: readonly (readonly Row[])[] = [
  [
    ["Light Leather", 8511, 180_000, 2060, 2061],
    ["Medium Leather", 8513, 110_000, 2063, 2064],
    ["Thick Leather", 8515, 40_000, 2069, 2071],
  ],
  [
    ["Linen Bandages", 8517, 800_000, 2076, 2077],
    ["Silk Bandages", 8520, 600_000, 2082, 2083],
    ["Runecloth Bandages", 8522, 200_000, 2088, 2090],
  ],
  [
    ["Copper Bars", 8492, 45_000, 1997, 1998],
    ["Iron Bars", 8494, 28_000, 2002, 2003],
    ["Thorium Bars", 8499, 24_000, 2011, 2012],
  ],
  [
    ["Rainbow Fin Albacore", 8524, 14_000, 2092, 2093],
    ["Roast Raptor", 8526, 20_000, 2098, 2099],
    ["Spotted Yellowtail", 8528, 8500, 2101, 2103],
  ],
  [
    ["Stranglekelp", 8503, 33_000, 2047, 2048],
    ["Purple Lotus", 8505, 13_000, 2053, 2055],
    ["Arthas' Tears", 8509, 20_000, 2057, 2058],
  ],
];
const HORDE: readonly (readonly Row[])[] = [
  [
    ["Heavy Leather", 8588, 60_000, 2066, 2067],
    ["Thick Leather", 8590, 40_000, 2070, 2071],
    ["Rugged Leather", 8600, 60_000, 2073, 2074],
  ],
  [
    ["Peacebloom", 8549, 96_000, 2021, 2020],
    ["Firebloom", 8580, 19_000, 2050, 2051],
    ["Purple Lotus", 8582, 13_000, 2054, 2055],
  ],
  [
    ["Wool Bandages", 8604, 250_000, 2079, 2080],
    ["Mageweave Bandages", 8607, 250_000, 2085, 2086],
    ["Runecloth Bandages", 8609, 200_000, 2089, 2090],
  ],
  [
    ["Lean Wolf Steaks", 8611, 10_000, 2095, 2096],
    ["Spotted Yellowtail", 8613, 8500, 2102, 2103],
    ["Baked Salmon", 8615, 10_000, 2105, 2106],
  ],
  [
    ["Copper Bars", 8532, 45_000, 2018, 1998],
    ["Tin Bars", 8542, 22_000, 2005, 2006],
    ["Mithril Bars", 8545, 18_000, 2008, 2009],
  ],
];

const CAPITALS: readonly number[] = [1497, 1519, 1537, 1637, 1638, 1657];
const FIRST_PILE_SPAWN = { alliance: 155_000, horde: 155_500 } as const;

export const AHN_QIRAJ: WarEffort = {
  name: "The Ahn'Qiraj war effort",
  zones: CAPITALS,
  events: [120, 121, 122, 123, 124],
  supplies: [...suppliesOf("Alliance", ALLIANCE), ...suppliesOf("Horde", HORDE)],
  piles: [...pilesOf(FIRST_PILE_SPAWN.alliance, ALLIANCE), ...pilesOf(FIRST_PILE_SPAWN.horde, HORDE)],
  transportDays: 5,
  daysLeftState: 2113,
  gong: { quest: 8743, tidings: [11427, 11432] },
  warHours: 10,
  champions: [
    { entry: 15742, greeting: 11426, event: 125 },
    { entry: 15741, greeting: 11424, event: 126 },
    { entry: 15740, greeting: 11425, event: 127 },
  ],
};

function suppliesOf(side: string, piles: readonly (readonly Row[])[]): Supply[] {
  return piles.flat().map(([name, quest, goal, state, goalState]) => ({
    name: `${side} ${name}`,
    quests: [quest, quest + 1],
    goal,
    state,
    goalState,
  }));
}

/** The spawns of each tier are numbered ten above those of the one below. */
function pilesOf(firstSpawn: number, piles: readonly (readonly Row[])[]): Pile[] {
  return piles.map((rows, pile) => ({
    supplies: rows.map(([, , , state]) => state),
    tiers: [1, 2, 3, 4, 5].map((tier) => firstSpawn + 10 * tier + pile),
  }));
}
