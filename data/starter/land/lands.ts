import type { Land } from "./land.ts";
import { VALLEY } from "./valley.ts";

export const LANDS: readonly Land[] = [
  VALLEY,
];
