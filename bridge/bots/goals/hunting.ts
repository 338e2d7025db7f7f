/** Choosing what to kill, and killing for experience alone. */
import { flatDistance } from "../../../lib/geometry.ts";
import type { Place, UnitView } from "../../sdk/mod.ts";
import { isRested, rest } from "../actions/resting.ts";
import { walk } from "../actions/walking.ts";
import { type Bot, leastBy } from "../bot.ts";
import { fight } from "../fighting/fight.ts";
import type { Kind } from "../knowledge/atlas.ts";
import { inWords } from "../knowledge/directions.ts";
import type { Goal, Step } from "./goal.ts";
import { search, somewhereNear } from "./searching.ts";

/** Within this of an enemy, others notice a fight or a passer-by. */
const NOTICE_YARDS = 18;
/** What each such neighbour is worth avoiding, in yards. */
const NEIGHBOUR_COST = 30;
const PREY_LEVELS = { below: 3, above: 0 } as const;
const COST = { grinding: 1500, exploring: 3000 } as const;
const EXPLORING_YARDS = 130;
const DIRECTIONS_CONSIDERED = 6;

/** The easiest to take alone. */
export function choosePrey(bot: Bot, isWanted: (creature: UnitView) => unknown): UnitView | undefined {
  const prey = bot.creatures((each) =>
    each.attackable && !each.tappedByOther && !bot.shelf.has(each.guid) && isWanted(each)
  );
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
  const { level, xp } = bot.self;
  const isPrey = ({ example, isWorthless }: Kind): boolean =>
    example.type === "unit" && example.attackable && !example.elite && !isWorthless &&
    example.roles.length === 0 &&
    example.level >= level - PREY_LEVELS.below && example.level <= level + PREY_LEVELS.above;
  const find = (): UnitView | undefined =>
    choosePrey(bot, (example) => isPrey({ ...bot.atlas.kindOf(example), example }));
  const haunts = bot.atlas.hauntsOf(isPrey);
  if (haunts.length > 0) {
    yield {
      key: "grind",
      what: "hunt for experience",
      why: "no quest is within our powers",
      cost: COST.grinding,
      progress: xp,
      plan(): Step {
        const prey = find();
        if (prey) return attack(bot, prey, "it gives experience");
        const leads = haunts.toSorted((a, b) => bot.distanceTo(a) - bot.distanceTo(b));
        return search(bot, { key: "grind", what: "prey", leads, isFound: find });
      },
    };
  }
}

/** Always there, so that a bot is never without a goal. */
export function exploringGoal(bot: Bot): Goal {
  return {
    key: "explore",
    what: "explore",
    why: "nothing else is known to do",
    cost: COST.exploring,
    plan(): Step {
      const spots = Array.from(
        { length: DIRECTIONS_CONSIDERED },
        () => somewhereNear(bot, bot.self.pos, EXPLORING_YARDS),
      );
      const fresh = spots.find((each) => !bot.atlas.hasVisited(each)), spot = fresh ?? spots[0];
      return {
        what: `go to ${inWords(spot)}`,
        why: fresh ? "it is new ground" : "it leads elsewhere",
        run: async () => await walk(bot, spot, "to see what is there") !== "blocked",
      };
    },
  };
}

function hostilesOf(bot: Bot): UnitView[] {
  return bot.creatures(({ attackable, reaction }) => attackable && reaction === "hostile");
}
