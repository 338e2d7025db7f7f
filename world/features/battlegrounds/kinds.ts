import { FLAG_FIELDS } from "../../../data/client/battlegrounds.ts";
import { alteracValley } from "./alterac_valley/mod.ts";
import { arathiBasin } from "./arathi_basin/mod.ts";
import { captureTheFlag } from "./capture_the_flag/mod.ts";
import type { BattleKind } from "./match.ts";

/** Every battleground that has rules. Nobody can queue for another. */
export const BATTLE_KINDS: readonly BattleKind[] = [
  ...FLAG_FIELDS.map(captureTheFlag),
  arathiBasin,
  alteracValley,
];
