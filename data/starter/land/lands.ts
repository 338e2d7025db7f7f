import { GREEN } from "./green.ts";
import type { Land } from "./land.ts";
import { SORE_POINT_LAND } from "./sore_point.ts";
import { MALTINGS_LAND } from "./maltings.ts";
import { VALLEY } from "./valley.ts";

export const LANDS: readonly Land[] = [
  VALLEY,
  MALTINGS_LAND,
  SORE_POINT_LAND,
  GREEN,
];
