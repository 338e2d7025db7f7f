/** Going where we have not been. */
import { walk } from "../actions/walking.ts";
import type { Bot } from "../bot.ts";
import { inWords } from "../knowledge/directions.ts";
import type { Goal, Step } from "./goal.ts";
import { GRINDING_COST, preyInSight } from "./hunting.ts";
import { CROWDED_OUT, somewhereNear } from "./searching.ts";

const LEG_YARDS = 130;
const DIRECTIONS_CONSIDERED = 6;
/** After each leg, the chance in a hundred of hunting for a while instead. */
const TIRING_CHANCE = 20;
const TIRED_MS = 240_000;

/** With no quest in the log or in prospect, a bot explores and hunts by turns. */
export function* exploringGoals(bot: Bot): Iterable<Goal> {
  const isInProspect = [...bot.journal.deferred.values()].some((level) => level > bot.self.level);
  if (bot.state.questLog.length === 0 && !isInProspect) yield exploring(bot);
}

/** Also what is left when every other goal is shelved. */
export function exploring(bot: Bot): Goal {
  return {
    key: "explore",
    what: "explore",
    why: "no work is known of",
    cost: GRINDING_COST - 1,
    progress: inWords(bot.self.pos),
    plan: () => nextLeg(bot),
  };
}

/** Whether it explores only because its quests' prey is all taken. */
function wantsPrey({ shelf, state }: Bot): boolean {
  return shelf.has(CROWDED_OUT) && state.questLog.length > 0 && !shelf.has("grind");
}

function nextLeg(bot: Bot): Step {
  const spots = Array.from(
    { length: DIRECTIONS_CONSIDERED },
    () => somewhereNear(bot, bot.self.pos, LEG_YARDS),
  );
  const fresh = spots.find((each) => !bot.atlas.hasVisited(each)), spot = fresh ?? spots[0];
  return {
    what: `go to ${inWords(spot)}`,
    why: fresh ? "it is new ground" : "it leads elsewhere",
    async run(): Promise<boolean> {
      await walk(bot, spot, "to see what is there", { until: () => wantsPrey(bot) && preyInSight(bot) });
      if (bot.random.chance(TIRING_CHANCE)) bot.shelf.put("explore", TIRED_MS);
      return true;
    },
  };
}
