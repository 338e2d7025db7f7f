/** The loop of decisions: a reflex if one fires, and else the next step towards the cheapest goal. */
import { unlessBetweenMaps } from "./actions/portals.ts";
import { lookAround, walk } from "./actions/walking.ts";
import { enlistingGoals, takeBattleTurn } from "./battle/mod.ts";
import { type Bot, leastBy } from "./bot.ts";
import type { Ambition } from "./calling.ts";
import { DELVING, delvingGoals, dungeonGoals } from "./goals/delving.ts";
import { tradingGoals, trainingGoals } from "./goals/errands.ts";
import { exploring, exploringGoals } from "./goals/exploring.ts";
import { FOLLOWING, following, isOnTheWay } from "./goals/following.ts";
import type { Goal } from "./goals/goal.ts";
import { grindingGoals } from "./goals/hunting.ts";
import { objectiveGoals } from "./goals/objectives.ts";
import { handInGoals, offerGoals } from "./goals/quest_givers.ts";
import { somewhereNear } from "./goals/searching.ts";
import { strayGoals } from "./goals/straying.ts";
import { chooseReflex } from "./reflexes/mod.ts";
import type { Reflex } from "./reflexes/reflex.ts";
import { Watchdog } from "./watchdog.ts";

type GoalSource = (bot: Bot) => Iterable<Goal>;

const GOALS: readonly GoalSource[] = [
  handInGoals,
  offerGoals,
  objectiveGoals,
  trainingGoals,
  tradingGoals,
  exploringGoals,
  grindingGoals,
];
/** An ambition's first goal comes before all others, and before following. With none, the bot levels. */
const PURSUITS: Readonly<Record<Ambition, GoalSource>> = {
  level: (bot) => [...dungeonGoals(bot), ...strayGoals(bot)],
  dungeon: delvingGoals,
  battle: enlistingGoals,
};
/** What a follower sees to, where the leader stops beside it. */
const ERRANDS: typeof GOALS = [handInGoals, trainingGoals, tradingGoals];
/** How much cheaper another goal must be to take over, in yards. */
const LOYALTY = 80;
const SHELVED_MS = { failed: 30_000, stuck: 120_000, died: 240_000 } as const;
const SHAKE_LOOSE_YARDS = 30;
/** Whatever goes wrong, a bot decides no more often than this. */
const SHORTEST_TURN_MS = 200;

export class Brain {
  readonly #watchdog: Watchdog;
  #level = 0;

  constructor(private readonly bot: Bot) {
    this.#watchdog = new Watchdog(bot);
  }

  async takeTurn(): Promise<void> {
    const { state, sdk } = this.bot, startedAt = state.now();
    await this.#decide().catch((error) => unlessBetweenMaps(this.bot, error));
    const rest = startedAt + SHORTEST_TURN_MS - state.now();
    if (rest > 0) await sdk.events.until(() => false, { timeout: rest });
  }

  async #decide(): Promise<void> {
    const { bot } = this, { mind } = bot;
    if (bot.self.battle) {
      this.#watchdog.reset();
      return await takeBattleTurn(bot, bot.self.battle);
    }
    lookAround(bot);
    if (bot.self.level !== this.#level) bot.shelf.clear();
    this.#level = bot.self.level;
    if (!bot.self.alive) this.#giveUp(SHELVED_MS.died);
    // To stand about is no fault in a follower, nor in a leader who waits for the party or fights a boss.
    if (this.#watchdog.pursued === DELVING) this.#watchdog.reset();
    if (bot.party.leader && this.#watchdog.pursued === FOLLOWING) this.#watchdog.reset();
    const reflex = this.#watchdog.isAtStandstill()
      ? this.#unstick("nothing has happened for too long")
      : chooseReflex(bot);
    if (reflex) return await this.#obey(reflex);
    const goal = this.#chooseGoal();
    mind.decide("goal", goal.what, goal.why);
    if (this.#watchdog.isFruitless(goal)) {
      return await this.#obey(this.#unstick("the goal has come no nearer for minutes"));
    }
    const step = goal.plan();
    mind.decide("plan", step.what, step.why);
    if (!await step.run()) this.#giveUp(SHELVED_MS.failed);
  }

  async #obey({ what, why, run }: Reflex): Promise<void> {
    this.bot.mind.decide("reflex", what, why);
    await run();
    this.bot.mind.drop("reflex");
  }

  #chooseGoal(): Goal {
    const { bot } = this, { guide } = bot.party;
    const [pursuit] = PURSUITS[bot.calling.ambition ?? "level"](bot);
    if (pursuit) return pursuit;
    if (guide && bot.self.dungeon) return following(bot, guide);
    const open = (guide ? ERRANDS : GOALS).flatMap((source) => [...source(bot)])
      .filter(({ key }) => !bot.shelf.has(key));
    if (guide) return open.find((goal) => isOnTheWay(bot, guide, goal)) ?? following(bot, guide);
    return leastBy(open, ({ key, cost }) => key === this.#watchdog.pursued ? cost - LOYALTY : cost) ??
      exploring(bot);
  }

  #unstick(why: string): Reflex {
    const { bot } = this;
    return {
      what: "get unstuck",
      why,
      run: () => {
        bot.journal.timesStuck++;
        this.#giveUp(SHELVED_MS.stuck);
        return walk(bot, somewhereNear(bot, bot.self.pos, SHAKE_LOOSE_YARDS), "to begin afresh");
      },
    };
  }

  #giveUp(firstMs: number): void {
    const { pursued } = this.#watchdog;
    if (pursued) this.bot.shelf.putAgain(pursued, firstMs);
    this.#watchdog.reset();
  }
}
