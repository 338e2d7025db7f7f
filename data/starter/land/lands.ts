import type { Land } from "./land.ts";
import { SORE_POINT_LAND } from "./sore_point.ts";
import { VALLEY } from "./valley.ts";

export const LANDS: readonly Land[] = [
  VALLEY,
  SORE_POINT_LAND,
];
