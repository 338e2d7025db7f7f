/** Words for writing world events. */
import type { WorldEvent } from "../../content/world_events.ts";
import type { Site } from "../land/sites.ts";
import type { Placement } from "./spawns.ts";

export interface Prop {
  readonly entry: number;
  readonly site: Site;
}

/** An event, with what it brings written in place. */
export interface Occasion extends Omit<WorldEvent, "brings" | "removes"> {
  readonly creatures?: readonly Placement[];
  readonly objects?: readonly Prop[];
}

/** Above those of all that is always there. */
const FIRST_SPAWN_ID = 100_001;
const SPAWNS_PER_EVENT = 100;

/** Of an event's creatures, or of its objects. Saved realms hold these, so add to the end of each list. */
export function eventSpawnId(event: number, index: number): number {
  return FIRST_SPAWN_ID + (event - 1) * SPAWNS_PER_EVENT + index;
}
