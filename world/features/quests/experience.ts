import type { QuestTemplate } from "../../../data/content/quests.ts";
import { clamp } from "../../../lib/math.ts";

/** The copper that stands for one point, for a quest up to level 60 and for each level above. */
const COPPER_PER_POINT = [0.6, 1.2, 2.4, 3.6, 4.8, 6];
const LAST_ORDINARY_LEVEL = 60;
const FULL_REWARD_LEVEL_GAP = 5;
/** For each level by which the player is past that gap. */
const SHARES = [1, 0.8, 0.6, 0.4, 0.2, 0.1];

/** Worked in 32-bit floats, as CMaNGOS does, since the rounding up shows the difference. */
export function questExperience(
  playerLevel: number,
  quest: Pick<QuestTemplate, "level" | "rewardMoneyAtMaxLevel">,
): number {
  const step = (table: number[], index: number): number =>
    Math.fround(table[clamp(index, 0, table.length - 1)]);
  const full = Math.fround(
    quest.rewardMoneyAtMaxLevel / step(COPPER_PER_POINT, quest.level - LAST_ORDINARY_LEVEL),
  );
  return Math.ceil(Math.fround(full * step(SHARES, playerLevel - quest.level - FULL_REWARD_LEVEL_GAP)));
}
