/** What all goals have in common. */
import type { Place } from "../../sdk/mod.ts";
import { goThrough } from "../actions/portals.ts";
import { walkUpTo } from "../actions/walking.ts";
import type { Bot } from "../bot.ts";
import type { Spot } from "../knowledge/directions.ts";

/** The next part of a plan. */
export interface Step {
  readonly what: string;
  readonly why: string;
  /** False where it cannot be done, which shelves its goal. */
  run(): Promise<boolean>;
}

export interface Goal {
  /** The same from one decision to the next. */
  readonly key: string;
  readonly what: string;
  readonly why: string;
  /** In yards: the way there, less what it is worth going out of one's way for. The cheapest goal wins. */
  readonly cost: number;
  /** Where it is done, for an errand that one call settles. */
  readonly at?: Place;
  /** Changes whenever the goal comes nearer. */
  readonly progress?: string | number;
  plan(): Step;
}

/** Walks up to someone or something, and does a deed there. */
export function visit(
  bot: Bot,
  whom: { guid: string; pos: Spot },
  what: string,
  why: string,
  deed: () => Promise<boolean>,
): Step {
  return {
    what,
    why,
    async run(): Promise<boolean> {
      const end = await walkUpTo(bot, whom, `to ${what}`);
      return end === "arrived" ? await deed() : end === "diverted";
    },
  };
}

/** Back through the portal by which it came to this map. */
export function goingOut(bot: Bot, doorway: Spot, why: string): Step {
  return {
    what: "go to the way out",
    why: "we came in there",
    run: async () => await goThrough(bot, doorway, why) !== "blocked",
  };
}
