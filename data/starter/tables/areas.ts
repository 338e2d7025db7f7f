import type { Area } from "../../client/tables.ts";
import { AREAS } from "../ids.ts";
import { STARTER_MAP } from "../places.ts";

/** Past the bits that reveal parts of a client's own maps. */
const FIRST_EXPLORATION_BIT = 2000;

const NAMES: readonly (readonly [id: number, name: string])[] = [
  [AREAS.valley, "Harrowdell"],
  [AREAS.camp, "Tansy Camp"],
  [AREAS.meadow, "Turnip Meadow"],
  [AREAS.wall, "The Old Wall"],
  [AREAS.diggings, "The Diggings"],
  [AREAS.den, "Gnarlpaw's Knoll"],
];

export const AREA_ROWS: readonly Area[] = NAMES.map(([id, name], i) => ({
  id,
  name,
  map: STARTER_MAP,
  parent: id === AREAS.valley ? 0 : AREAS.valley,
  explorationBit: FIRST_EXPLORATION_BIT + i,
  level: 0,
  flags: 0,
  factionGroupMask: 0,
}));
