/** In a battleground a bot puts all else aside, and plays for its side. */
import type { BattleView } from "../../sdk/mod.ts";
import type { Bot } from "../bot.ts";
import type { Step } from "../goals/goal.ts";
import { nextFlagStep, postOf } from "./flag_play.ts";
import { attack, catchBreath, enemiesWithin, goTo, heal, standBy } from "./skirmish.ts";

export { answerTheCall, enlistingGoals } from "./enlisting.ts";

const WAVE_PATIENCE_MS = 35_000;
const LOOK_AT_SCORES_MS = 3000;
const FAILED_STEP_MS = 500;
const YARDS = { brawl: 40, heel: 8 } as const;

export async function takeBattleTurn(bot: Bot, battle: BattleView): Promise<void> {
  const { mind } = bot, post = battle.flags && postOf(bot);
  mind.decide("goal", `win ${battle.name}`, post ? `it plays as ${post}` : "it fights beside its side");
  const step = interlude(bot, battle) ?? (post ? nextFlagStep(bot, battle, post) : brawl(bot));
  mind.decide("plan", step.what, step.why);
  if (!await step.run()) await bot.idle(FAILED_STEP_MS);
}

function interlude(bot: Bot, { phase }: BattleView): Step | undefined {
  const { sdk, self, journal } = bot;
  if (phase === "over") {
    const run = (): Promise<boolean> =>
      bot.idle(LOOK_AT_SCORES_MS).then(sdk.leaveBattle).then(({ ok }) => ok);
    return { what: "leave", why: "the battle is over", run };
  }
  if (!self.alive) {
    return {
      what: "wait for the wave",
      why: "dead",
      async run(): Promise<boolean> {
        if (!self.ghost) journal.deaths++;
        return (await sdk.awaitWave({ timeout: WAVE_PATIENCE_MS })).ok;
      },
    };
  }
  if (phase === "preparing") return standBy(bot, "the gates are shut");
}

/** Where it knows nothing of the objective, it keeps by its leader and fights what comes. */
function brawl(bot: Bot): Step {
  const { party } = bot, { leader } = party;
  return heal(bot) ?? attack(bot, enemiesWithin(bot, YARDS.brawl), "it is of the other side") ??
    catchBreath(bot) ??
    goTo(
      bot,
      leader && party.placeOf(leader),
      YARDS.heel,
      "follow the leader",
      "a side is stronger together",
    ) ??
    standBy(bot, "no enemy is near");
}
