/** Stepping out of harm's way. */
import { walk } from "../actions/walking.ts";
import type { Bot } from "../bot.ts";
import { harmAt, harmToLeave, NO_WAY_OUT, refugesRound } from "../knowledge/harm.ts";
import type { Reflex } from "./reflex.ts";

const STEPS_YARDS = [2, 4, 6, 8, 10, 12, 16, 20];
const NO_WAY_OUT_MS = 1500;

export function stepOut(bot: Bot): Reflex | undefined {
  const harm = harmToLeave(bot);
  return harm && {
    what: `step out of ${harm.name}`,
    why: "it does harm",
    async run(): Promise<void> {
      // The nearest refuge may lie in a wall.
      for (const refuge of refugesRound(bot, bot.self.pos, STEPS_YARDS)) {
        const end = await walk(bot, refuge, "it is safe there", { heedless: true });
        if (end === "diverted" || !harmAt(bot)) return;
      }
      bot.shelf.put(NO_WAY_OUT, NO_WAY_OUT_MS);
    },
  };
}
