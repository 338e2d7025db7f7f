/** The places that are fought over in Arathi Basin and Alterac Valley, and the world states that tell of them. */
import type { Point } from "../../lib/geometry.ts";
import type { BySide, Side } from "./sides.ts";

export interface Stronghold {
  readonly name: string;
  readonly kind: "base" | "graveyard" | "tower" | "mine";
  /** Where its banner or its master stands, to the yard. */
  readonly at: Point;
  readonly firstHolder?: Side;
  /** The safe location to which its holder's dead go. */
  readonly graveyard?: number;
  /** One of these world states is 1 at a time. A mine falls with no claim. */
  readonly states: {
    readonly neutral?: number;
    readonly held: BySide<number>;
    readonly claimed?: BySide<number>;
  };
}

export interface StrongholdField {
  readonly map: number;
  /** Those with a banner come first, in the order of their spawn events. */
  readonly strongholds: readonly Stronghold[];
  /** The world states that count each side's resources, or its reinforcements. */
  readonly score: BySide<number>;
}

type Spot = readonly [x: number, y: number, z: number];
type Pair = readonly [alliance: number, horde: number];

export const ARATHI_BASIN = {
  map: 529,
  strongholds: [
    base("Stables", [1167, 1200, -57], 895, 1842, 1767),
    base("Blacksmith", [977, 1047, -45], 894, 1846, 1782),
    base("Farm", [806, 874, -56], 893, 1845, 1772),
    base("Lumber Mill", [856, 1149, 11], 897, 1844, 1792),
    base("Gold Mine", [1147, 848, -111], 896, 1843, 1787),
  ],
  score: { alliance: 1776, horde: 1777 },
  basesHeld: { alliance: 1779, horde: 1778 },
  scoreToWin: 1780,
  scoreToWarn: 1955,
} as const;

export const ALTERAC_VALLEY = {
  map: 30,
  strongholds: [
    graveyard("Stormpike Aid Station", [639, -32, 46], 751, "alliance", [1325, 1327], [1326, 1328]),
    graveyard("Stormpike Graveyard", [669, -294, 30], 689, "alliance", [1333, 1334], [1335, 1336]),
    graveyard("Stonehearth Graveyard", [78, -405, 47], 729, "alliance", [1302, 1301], [1304, 1303]),
    graveyard("Snowfall Graveyard", [-203, -113, 78], 169, undefined, [1341, 1342], [1343, 1344], 1966),
    graveyard("Iceblood Graveyard", [-612, -396, 61], 749, "horde", [1346, 1347], [1348, 1349]),
    graveyard("Frostwolf Graveyard", [-1082, -347, 55], 690, "horde", [1337, 1338], [1339, 1340]),
    graveyard("Frostwolf Relief Hut", [-1402, -307, 89], 750, "horde", [1329, 1330], [1331, 1332]),
    tower("Dun Baldar South Bunker", [554, -79, 52], "alliance", [1361, 1370], [1375, 1378]),
    tower("Dun Baldar North Bunker", [674, -143, 64], "alliance", [1362, 1371], [1374, 1379]),
    tower("Icewing Bunker", [203, -360, 56], "alliance", [1363, 1372], [1376, 1380]),
    tower("Stonehearth Bunker", [-152, -442, 40], "alliance", [1364, 1373], [1377, 1381]),
    tower("Iceblood Tower", [-572, -263, 75], "horde", [1368, 1385], [1390, 1395]),
    tower("Tower Point", [-769, -364, 91], "horde", [1367, 1384], [1389, 1394]),
    tower("East Frostwolf Tower", [-1303, -317, 114], "horde", [1366, 1383], [1388, 1393]),
    tower("West Frostwolf Tower", [-1298, -267, 114], "horde", [1365, 1382], [1387, 1392]),
    mine("Irondeep Mine", [864, -444, 51], [1358, 1359], 1360),
    mine("Coldtooth Mine", [-851, -92, 69], [1355, 1356], 1357),
  ],
  score: { alliance: 3127, horde: 3128 },
  scoreShown: { alliance: 3134, horde: 3133 },
} as const;

export function strongholdFieldOn(map: number): StrongholdField | undefined {
  return [ARATHI_BASIN, ALTERAC_VALLEY].find((field) => field.map === map);
}

/** Its four other states follow one another. */
function base(name: string, at: Spot, graveyard: number, neutral: number, first: number): Stronghold {
  const states = { neutral, held: sides([first, first + 1]), claimed: sides([first + 2, first + 3]) };
  return { name, kind: "base", at: point(at), graveyard, states };
}

function graveyard(
  name: string,
  at: Spot,
  graveyard: number,
  firstHolder: Side | undefined,
  held: Pair,
  claimed: Pair,
  neutral?: number,
): Stronghold {
  const states = { neutral, held: sides(held), claimed: sides(claimed) };
  return { name, kind: "graveyard", at: point(at), graveyard, firstHolder, states };
}

/** One that the other side holds is a ruin. */
function tower(name: string, at: Spot, firstHolder: Side, held: Pair, claimed: Pair): Stronghold {
  return {
    name,
    kind: "tower",
    at: point(at),
    firstHolder,
    states: { held: sides(held), claimed: sides(claimed) },
  };
}

function mine(name: string, at: Spot, held: Pair, neutral: number): Stronghold {
  return { name, kind: "mine", at: point(at), states: { neutral, held: sides(held) } };
}

function point([x, y, z]: Spot): Point {
  return { x, y, z };
}

function sides([alliance, horde]: Pair): BySide<number> {
  return { alliance, horde };
}
