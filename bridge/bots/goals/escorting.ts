/** Seeing someone safely on their way. */
import type { QuestLogEntry, UnitView } from "../../sdk/mod.ts";
import { walk } from "../actions/walking.ts";
import type { Bot } from "../bot.ts";
import { fight } from "../fighting/fight.ts";
import type { Errand } from "../knowledge/journal.ts";
import type { Step } from "./goal.ts";

const AT_HEEL_YARDS = 4;
const LAGGING_YARDS = 10;
const GLANCE_MS = 1500;

export function escort(bot: Bot, { questId }: QuestLogEntry, { giverGuid = "" }: Errand): Step {
  const ward = bot.creature(giverGuid);
  if (!ward) {
    return {
      what: "abandon the escort",
      why: "the ward is lost",
      run: async () => (await bot.sdk.questAbandon(questId)).ok,
    };
  }
  const threat = (): UnitView | undefined =>
    bot.nearest(bot.creatures(({ attackable, targetGuid }) => attackable && targetGuid === ward.guid));
  const foe = threat();
  return {
    what: foe ? `defend ${ward.name}` : `follow ${ward.name}`,
    why: foe ? `${foe.name} is attacking` : "the ward must not be left alone",
    async run(): Promise<boolean> {
      if (foe) await fight(bot, foe);
      else if (bot.distanceTo(ward.pos) < LAGGING_YARDS) await bot.idle(GLANCE_MS);
      else await walk(bot, ward.pos, "to keep up", { within: AT_HEEL_YARDS, until: threat });
      return true;
    },
  };
}
