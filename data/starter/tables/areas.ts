import type { Area } from "../../client/tables.ts";
import { AREAS } from "../ids.ts";
import { STARTER_MAP } from "../places.ts";

export const AREA_ROWS: readonly Area[] = [
  { id: AREAS.valley, name: "Harrowdell", map: STARTER_MAP, parent: 0 },
  part(AREAS.camp, "Tansy Camp"),
  part(AREAS.meadow, "Turnip Meadow"),
  part(AREAS.wall, "The Old Wall"),
  part(AREAS.diggings, "The Diggings"),
  part(AREAS.den, "Gnarlpaw's Knoll"),
];

function part(id: number, name: string): Area {
  return { id, name, map: STARTER_MAP, parent: AREAS.valley };
}
