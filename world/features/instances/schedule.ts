/** When raids start afresh. */
import { DAY_MS } from "../../../lib/time.ts";
import type { World } from "../../kernel/world.ts";
import { isRaidMap } from "../../rules/places.ts";

/** Every raid's days are counted from this Tuesday, so that a realm need not save its schedule. */
const FIRST_RESET = Date.UTC(2006, 7, 22, 4);

/** Undefined for a map that has no such schedule. */
export function nextRaidReset(world: World, map: number): number | undefined {
  const periodMs = DAY_MS * (world.content.dungeons.get(map)?.resetDays ?? 0);
  if (!periodMs || !isRaidMap(world, map)) return undefined;
  return FIRST_RESET + periodMs * (Math.floor((world.unixMs - FIRST_RESET) / periodMs) + 1);
}
