/** The loop of decisions: a reflex if one fires, and else the next step towards the cheapest goal. */
import { lookAround } from "./actions/walking.ts";
import { type Bot, leastBy } from "./bot.ts";
import { tradingGoals, trainingGoals } from "./goals/errands.ts";
import type { Goal } from "./goals/goal.ts";
import { exploringGoal, grindingGoals } from "./goals/hunting.ts";
import { objectiveGoals } from "./goals/objectives.ts";
import { handInGoals, offerGoals } from "./goals/quest_givers.ts";
import { chooseReflex } from "./reflexes.ts";

const GOALS: readonly ((bot: Bot) => Iterable<Goal>)[] = [
  handInGoals,
  offerGoals,
  objectiveGoals,
  trainingGoals,
  tradingGoals,
  grindingGoals,
];
/** How much cheaper another goal must be to take over, in yards. */
const LOYALTY = 80;
const SHELVED_MS = { failed: 30_000, stuck: 120_000, died: 240_000 } as const;
/** A goal is stuck once it has had this long without coming nearer. */
const PATIENCE_MS = 360_000;
/** Whatever goes wrong, a bot decides no more often than this. */
const SHORTEST_TURN_MS = 200;

export class Brain {
  #pursuit?: { readonly key: string; readonly progress: Goal["progress"]; readonly since: number };
  #level = 0;

  constructor(private readonly bot: Bot) {}

  async takeTurn(): Promise<void> {
    const { state, sdk } = this.bot, startedAt = state.now();
    await this.#decide();
    const rest = startedAt + SHORTEST_TURN_MS - state.now();
    if (rest > 0) await sdk.events.until(() => false, { timeout: rest });
  }

  async #decide(): Promise<void> {
    const { bot } = this, { mind } = bot;
    lookAround(bot);
    if (bot.self.level !== this.#level) bot.shelf.clear();
    this.#level = bot.self.level;
    if (!bot.self.alive) this.#giveUp(SHELVED_MS.died);
    const reflex = chooseReflex(bot);
    if (reflex) {
      mind.decide("reflex", reflex.what, reflex.why);
      await reflex.run();
      return mind.drop("reflex");
    }
    const goal = this.#chooseGoal();
    mind.decide("goal", goal.what, goal.why);
    if (this.#isStuckOn(goal)) {
      bot.journal.timesStuck++;
      mind.decide("reflex", `set aside ${goal.what}`, "it has come no nearer for minutes");
      return this.#giveUp(SHELVED_MS.stuck);
    }
    mind.drop("reflex");
    const step = goal.plan();
    mind.decide("plan", step.what, step.why);
    if (!await step.run()) this.#giveUp(SHELVED_MS.failed);
  }

  #chooseGoal(): Goal {
    const { bot } = this,
      open = GOALS.flatMap((source) => [...source(bot)]).filter(({ key }) => !bot.shelf.has(key));
    return leastBy(open, ({ key, cost }) => key === this.#pursuit?.key ? cost - LOYALTY : cost) ??
      exploringGoal(bot);
  }

  #isStuckOn({ key, progress }: Goal): boolean {
    const now = this.bot.state.now(), pursuit = this.#pursuit;
    if (pursuit?.key === key && pursuit.progress === progress) return now - pursuit.since > PATIENCE_MS;
    this.#pursuit = { key, progress, since: now };
    return false;
  }

  #giveUp(firstMs: number): void {
    if (this.#pursuit) this.bot.shelf.putAgain(this.#pursuit.key, firstMs);
    this.#pursuit = undefined;
  }
}
