/** Every scenario of the scripts for imported content. They run on stand-ins alone, and on the corpus's rows. */
import { DEADMINES } from "./deadmines.ts";
import { ESCORTS } from "./escorts.ts";
import { ONYXIAS_LAIR } from "./onyxia.ts";
import { SHADOWFANG_KEEP } from "./shadowfang_keep.ts";
import { WAILING_CAVERNS } from "./wailing_caverns.ts";
import { ZONE_EVENTS } from "./zone_events.ts";

export { playThrough } from "./play.ts";
export const SCENARIOS = [DEADMINES, WAILING_CAVERNS, SHADOWFANG_KEEP, ONYXIAS_LAIR, ESCORTS, ZONE_EVENTS]
  .flat();
