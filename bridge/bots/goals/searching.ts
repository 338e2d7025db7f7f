/** Looking for something that is not in sight. */
import { stepFrom } from "../../../lib/geometry.ts";
import { TAU } from "../../../lib/math.ts";
import { walk } from "../actions/walking.ts";
import type { Bot } from "../bot.ts";
import { inWords, type Spot } from "../knowledge/directions.ts";
import { isCrowded } from "../knowledge/rivals.ts";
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
const QUEUING_MS = [15_000, 30_000] as const;
const ELSEWHERE_MS = [180_000, 420_000] as const;
const CROWDED_OUT_MS = 900_000;
/** On the shelf while a bot makes do with other prey than it wanted. */
export const CROWDED_OUT = "crowded out";
const GLANCE_MS = 1500;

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
      if (end === "arrived" && !isFound()) {
        await (isCrowded(bot) ? queue(bot, key, isFound) : bot.idle(LINGER_MS));
      }
      if (!isFound()) bot.journal.leadsTried.set(key, tried + 1);
      return true;
    },
  };
}

/** Where many are after the same thing, a bot waits its turn for a while, and then tries its luck elsewhere. */
async function queue(bot: Bot, key: string, isFound: () => unknown): Promise<void> {
  const { state, party, random, shelf } = bot, { calls } = party;
  for (const end = state.now() + random.float(...QUEUING_MS); state.now() < end;) {
    await bot.idle(GLANCE_MS);
    if (bot.self.inCombat || party.calls !== calls || isFound()) return;
  }
  shelf.putAgain(key, random.float(...ELSEWHERE_MS));
  shelf.put(CROWDED_OUT, CROWDED_OUT_MS);
}

export function somewhereNear({ random }: Bot, { x, y }: Spot, yards: number): Spot {
  const spot = stepFrom({ x, y, z: 0 }, random.float(0, TAU), yards);
  return { x: spot.x, y: spot.y };
}
