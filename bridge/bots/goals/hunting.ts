/** Choosing what to kill, and killing for experience alone. */
import { flatDistance } from "../../../lib/geometry.ts";
import type { Place, UnitView } from "../../sdk/mod.ts";
import { isRested, rest } from "../actions/resting.ts";
import { type Bot, leastBy } from "../bot.ts";
import { fight } from "../fighting/fight.ts";
import type { Kind } from "../knowledge/atlas.ts";
import { isOverwhelming } from "../knowledge/danger.ts";
import { isSpokenFor } from "../knowledge/rivals.ts";
import type { Goal, Step } from "./goal.ts";
import { CROWDED_OUT, search } from "./searching.ts";

/** Within this of an enemy, others notice a fight or a passer-by. */
const NOTICE_YARDS = 18;
/** What each such neighbour is worth avoiding, in yards. */
const NEIGHBOUR_COST = 30;
const PREY_LEVELS = { below: 3, above: 0, aboveInACrowd: 2 } as const;
const PROWLING = "prowl";
/** Dearer than any errand within a zone. */
export const GRINDING_COST = 1500;

/** The easiest to take alone. */
export function choosePrey(bot: Bot, isWanted: (creature: UnitView) => unknown): UnitView | undefined {
  const prey = bot.creatures((each) =>
    each.attackable && !isOverwhelming(bot, each) && !each.tappedByOther && !bot.shelf.has(each.guid) &&
    isWanted(each)
  ).filter((each) => !isSpokenFor(bot, each));
  const hostiles = prey.length > 1 ? hostilesOf(bot) : [];
  return leastBy(prey, ({ pos, guid }) => {
    const neighbours = hostiles.filter((other) =>
      other.guid !== guid && flatDistance(other.pos, pos) < NOTICE_YARDS
    );
    return bot.distanceTo(pos) + NEIGHBOUR_COST * neighbours.length;
  });
}

/** An enemy that would join in on the way there, or once there. */
export function guardOf(bot: Bot, { guid, pos }: { guid: string; pos: Place }): UnitView | undefined {
  const way = bot.distanceTo(pos);
  return bot.nearest(
    hostilesOf(bot).filter((other) => {
      const here = bot.distanceTo(other.pos), there = flatDistance(other.pos, pos);
      const isTooStrong = other.elite || other.level > bot.self.level + 2;
      return other.guid !== guid && !isTooStrong && !bot.shelf.has(other.guid) && here < way &&
        here + there < way + NOTICE_YARDS;
    }),
  );
}

export function attack(bot: Bot, wanted: UnitView, why: string): Step {
  const guard = guardOf(bot, wanted), foe = guard ?? wanted;
  return {
    what: `kill ${foe.name}`,
    why: guard ? `it stands in the way to ${wanted.name}` : why,
    async run(): Promise<boolean> {
      if ((foe.elite || foe.level > bot.self.level) && !isRested(bot)) await rest(bot);
      if (bot.attackers().length === 0) await fight(bot, foe);
      return true;
    },
  };
}

export function* grindingGoals(bot: Bot): Iterable<Goal> {
  const haunts = bot.atlas.hauntsOf((kind) => isPrey(bot, kind));
  if (haunts.length === 0 || (bot.shelf.has(PROWLING) && !preyInSight(bot))) return;
  yield {
    key: "grind",
    what: "hunt for experience",
    why: "no quest is within our powers",
    cost: GRINDING_COST,
    progress: bot.self.xp,
    plan(): Step {
      const prey = preyInSight(bot);
      if (prey) return attack(bot, prey, "it gives experience");
      const leads = haunts.toSorted((a, b) => bot.distanceTo(a) - bot.distanceTo(b));
      return search(bot, { key: PROWLING, what: "prey", leads, isFound: () => preyInSight(bot) });
    },
  };
}

export function preyInSight(bot: Bot): UnitView | undefined {
  return choosePrey(bot, (example) => isPrey(bot, { ...bot.atlas.kindOf(example), example }));
}

function isPrey({ self: { level }, shelf }: Bot, { example, isWorthless }: Kind): boolean {
  const above = shelf.has(CROWDED_OUT) ? PREY_LEVELS.aboveInACrowd : PREY_LEVELS.above;
  return example.type === "unit" && example.attackable && !example.elite && !isWorthless &&
    example.roles.length === 0 && example.level >= level - PREY_LEVELS.below &&
    example.level <= level + above;
}

function hostilesOf(bot: Bot): UnitView[] {
  return bot.creatures(({ attackable, reaction }) => attackable && reaction === "hostile");
}
