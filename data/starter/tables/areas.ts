import type { Area } from "../../client/tables.ts";
import { Territory } from "../../client/territory.ts";
import type { WeatherChances } from "../../content/outdoors.ts";
import { AREAS } from "../ids.ts";
import { STARTER_MAP } from "../places.ts";

/** Past the bits that reveal parts of a client's own maps. */
const FIRST_EXPLORATION_BIT = 2000;

/** Finding one that has a level gives experience. */
const NAMES: readonly (readonly [id: number, name: string, level?: number])[] = [
  [AREAS.valley, "Harrowdell"],
  [AREAS.camp, "Tansy Camp"],
  [AREAS.meadow, "Turnip Meadow"],
  [AREAS.wall, "The Old Wall"],
  [AREAS.diggings, "The Diggings"],
  [AREAS.den, "Gnarlpaw's Knoll"],
  [AREAS.ashfoot, "Ashfoot Camp"],
  [AREAS.warren, "The Warren"],
  [AREAS.town, "Middling", 3],
  [AREAS.inn, "The Tolerable Arms"],
  [AREAS.lake, "Lake Lackaday", 5],
  [AREAS.stones, "The Aldermen", 6],
  [AREAS.arrears, "The Arrears", 7],
  [AREAS.halt, "Carter's Halt", 7],
  [AREAS.tollgate, "The Tollgate", 8],
  [AREAS.cave, "The Undercroft", 9],
];

const ALLOWS_DUELS = 0x40;

export const AREA_ROWS: readonly Area[] = NAMES.map(([id, name, level = 0], i) => ({
  id,
  name,
  map: STARTER_MAP,
  parent: id === AREAS.valley ? 0 : AREAS.valley,
  explorationBit: FIRST_EXPLORATION_BIT + i,
  level,
  flags: ALLOWS_DUELS,
  factionGroupMask: Territory.SANCTUARY,
}));

/** From spring to winter. */
export const VALLEY_WEATHER: readonly WeatherChances[] = [
  { rain: 30, snow: 0, storm: 0 },
  { rain: 10, snow: 0, storm: 0 },
  { rain: 35, snow: 0, storm: 0 },
  { rain: 10, snow: 25, storm: 0 },
];
