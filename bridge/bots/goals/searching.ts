/** Looking for something that is not in sight. */
import { stepFrom } from "../../../lib/geometry.ts";
import { TAU } from "../../../lib/math.ts";
import { walk } from "../actions/walking.ts";
import type { Bot } from "../bot.ts";
import { inWords, type Spot } from "../knowledge/directions.ts";
import type { Step } from "./goal.ts";

export interface Search {
  readonly key: string;
  readonly what: string;
  /** Likeliest first. */
  readonly leads: readonly Spot[];
  /** How near to go to each. */
  readonly within?: number;
  isFound(): unknown;
}

const NEAR_YARDS = 30;
const CASTING_ABOUT_YARDS = 70;
/** What was killed or taken comes back in time. */
const LINGER_MS = 4000;

/** Tries each lead in turn, then somewhere near the first, and begins again. */
export function search(bot: Bot, { key, what, leads, within = NEAR_YARDS, isFound }: Search): Step {
  const tried = bot.journal.leadsTried.get(key) ?? 0, lead = leads.at(tried % (leads.length + 1));
  const spot = lead ?? somewhereNear(bot, leads[0] ?? bot.self.pos, CASTING_ABOUT_YARDS);
  return {
    what: `look for ${what} at ${inWords(spot)}`,
    why: lead ? "it was told of or seen there" : "no lead is left",
    async run(): Promise<boolean> {
      const end = await walk(bot, spot, `to look for ${what}`, { within, until: isFound });
      if (end === "diverted") return true;
      if (end === "arrived" && !isFound()) await bot.idle(LINGER_MS);
      if (!isFound()) bot.journal.leadsTried.set(key, tried + 1);
      return true;
    },
  };
}

export function somewhereNear({ random }: Bot, { x, y }: Spot, yards: number): Spot {
  const spot = stepFrom({ x, y, z: 0 }, random.float(0, TAU), yards);
  return { x: spot.x, y: spot.y };
}
