/** Getting into a battleground. */
import { walk } from "../actions/walking.ts";
import type { Bot } from "../bot.ts";
import { type Goal, visit } from "../goals/goal.ts";
import { hasRole } from "../knowledge/atlas.ts";
import { directionsIn, mentions } from "../knowledge/directions.ts";
import type { Reflex } from "../reflexes/reflex.ts";

const KEY = "enlist";
const REFUSED_MS = 5000;

/** Any bot that is invited goes, as it is when its leader has queued the party. */
export function answerTheCall(bot: Bot): Reflex | undefined {
  const invitation = bot.self.battleQueues?.find(({ status }) => status === "invited");
  if (!invitation || bot.self.battle || bot.shelf.has("call")) return undefined;
  return {
    what: `enter ${invitation.name}`,
    why: "it is invited",
    async run(): Promise<void> {
      if (!(await bot.sdk.enterBattle({ battleground: invitation.map })).ok) {
        bot.shelf.put("call", REFUSED_MS);
      }
    },
  };
}

/** While it waits in a queue, or knows of no battlemaster, it levels. */
export function* enlistingGoals(bot: Bot): Iterable<Goal> {
  if (bot.self.battleQueues || bot.shelf.has(KEY)) return;
  const master = bot.nearest(bot.atlas.known((each) => hasRole(each, "battlemaster")));
  const hearsay = directionsIn(bot.calling.briefing).filter(({ words }) => mentions(words, "battlemaster"));
  const rumour = bot.nearest(hearsay.map((pos) => ({ pos })))?.pos;
  const goal = { key: KEY, what: "queue for a battleground", why: "it is out for battle", cost: 0 };
  if (master) {
    const queue = async (): Promise<boolean> => (await bot.sdk.queueForBattle(master)).ok;
    yield {
      ...goal,
      plan: () => visit(bot, master, `see ${master.seen.name}`, "a battlemaster takes names", queue),
    };
  } else if (rumour) {
    const run = async (): Promise<boolean> =>
      await walk(bot, rumour, "to find a battlemaster") === "diverted" ||
      bot.creatures(({ roles }) => roles.includes("battlemaster")).length > 0;
    yield { ...goal, plan: () => ({ what: "look for a battlemaster", why: "the briefing says where", run }) };
  }
}
