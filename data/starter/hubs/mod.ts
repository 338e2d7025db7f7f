import type { Hub } from "../builders/hubs.ts";
import { ALDERMEN } from "./aldermen.ts";
import { ASHFOOT } from "./ashfoot.ts";
import { BUNTING } from "./bunting_green.ts";
import { CARTERS_HALT } from "./carters_halt.ts";
import { CRAFTS } from "./crafts.ts";
import { GATHERING } from "./gathering.ts";
import { GOODS } from "./goods.ts";
import { HAUNTING } from "./haunting.ts";
import { HUNT } from "./hunt.ts";
import { LAKE_LACKADAY } from "./lake_lackaday.ts";
import { MALTINGS } from "./maltings.ts";
import { MIDDLING } from "./middling.ts";
import { MIDDLING_QUESTS } from "./middling_quests.ts";
import { ROOSTS } from "./roosts.ts";
import { SHOAT_SHOW } from "./shoat_show.ts";
import { SORE_POINT } from "./sore_point.ts";
import { STABLE } from "./stable.ts";
import { TANSY_CAMP } from "./tansy_camp.ts";
import { CLASS_TRAINERS } from "./trainers.ts";
import { UNDERCROFT } from "./undercroft.ts";
import { WILDS } from "./wilds.ts";

export const HUBS: readonly Hub[] = [
  GOODS,
  TANSY_CAMP,
  ASHFOOT,
  WILDS,
  MIDDLING,
  MIDDLING_QUESTS,
  CLASS_TRAINERS,
  LAKE_LACKADAY,
  ALDERMEN,
  CARTERS_HALT,
  UNDERCROFT,
  ROOSTS,
  GATHERING,
  CRAFTS,
  STABLE,
  SORE_POINT,
  SHOAT_SHOW,
  HUNT,
  HAUNTING,
  MALTINGS,
  BUNTING,
];
