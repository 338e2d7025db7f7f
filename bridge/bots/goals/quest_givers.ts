/** Taking quests, and handing them in. */
import type { ItemStack, Outcome, QuestLogEntry } from "../../sdk/mod.ts";
import { gainFrom } from "../actions/gear.ts";
import { isRested, rest } from "../actions/resting.ts";
import { stageOf, walk } from "../actions/walking.ts";
import { type Bot, leastBy } from "../bot.ts";
import { type Acquaintance, hasRole } from "../knowledge/atlas.ts";
import { directionsIn, mentionOf } from "../knowledge/directions.ts";
import { type Goal, type Step, visit } from "./goal.ts";
import { search } from "./searching.ts";

/** A quest is taken and worked on once it is no more than this many levels above ours. */
const LEVELS_AHEAD = 1;
const WORTH = { offer: 60, handIn: 30, haste: 2000, rounds: -900 } as const;
const ASK_AGAIN_MS = 120_000;
/** Someone who is to be escorted may have a few words to say first. */
const SETTING_OFF_MS = 8000;
const SIGHT_YARDS = 60;

export function isWithinPowers({ self }: Bot, level: number = 0): boolean {
  return level <= self.level + LEVELS_AHEAD;
}

/** Whether a clock is running, or someone is being escorted. */
export function isHurried(bot: Bot): boolean {
  return bot.state.questLog.some((quest) => isUrgent(bot, quest));
}

export function isUrgent({ journal }: Bot, { questId, endsAt, complete, failed }: QuestLogEntry): boolean {
  return !failed && (endsAt !== undefined || (!complete && Boolean(journal.errands.get(questId)?.isEscort)));
}

export function* offerGoals(bot: Bot): Iterable<Goal> {
  for (const giver of bot.atlas.known((each) => hasRole(each, "questGiver"))) {
    const { seen, pos, guid } = giver, distance = bot.distanceTo(pos);
    if (!isWithinPowers(bot, bot.journal.deferred.get(guid))) continue;
    const hasOffer = seen.type === "gameObject" ? seen.forQuest : seen.questGiver === "available";
    if (hasOffer && (!giver.onlyRepeats || distance < SIGHT_YARDS)) {
      yield {
        key: `ask ${guid}`,
        what: `take quests from ${seen.name}`,
        why: "there is one on offer",
        cost: distance - WORTH.offer,
        plan: () =>
          visit(bot, giver, `ask ${seen.name}`, "only the giver can say", () => takeQuests(bot, giver)),
      };
    } else if (giver.seenAtStage < stageOf(bot)) {
      yield {
        key: `call on ${guid}`,
        what: `call on ${seen.name}`,
        why: "there may be new work",
        cost: distance - WORTH.rounds,
        plan: () => lookIn(bot, giver),
      };
    }
  }
}

export function* handInGoals(bot: Bot): Iterable<Goal> {
  for (const quest of bot.state.questLog) {
    const { questId, title } = quest;
    if (quest.failed) {
      const run = async (): Promise<boolean> => (await bot.sdk.questAbandon(questId)).ok;
      const step = { what: "abandon it", why: "it can then be taken again", run };
      yield {
        key: `drop ${questId}`,
        what: `drop "${title}"`,
        why: "it has failed",
        cost: -WORTH.haste,
        plan: () => step,
      };
    }
    if (!quest.complete || quest.failed) continue;
    const ender = likelyEnder(bot, quest),
      leads = directionsIn(`${quest.details} ${quest.summary}`).reverse();
    const place = ender?.pos ?? leads[0] ?? bot.self.pos, key = `hand in ${questId}`;
    if (!ender && !isWithinPowers(bot, quest.level)) continue;
    yield {
      key,
      what: `hand in "${title}"`,
      why: "it is complete",
      at: ender?.pos,
      cost: bot.distanceTo(place) - (isUrgent(bot, quest) ? WORTH.haste : WORTH.handIn),
      plan: () =>
        ender
          ? visit(
            bot,
            ender,
            `report to ${ender.seen.name}`,
            "the quest seems to end there",
            () => handIn(bot, quest, ender),
          )
          : search(bot, { key, what: "whoever takes it", leads, isFound: () => likelyEnder(bot, quest) }),
    };
  }
}

/** Takes a quest, and notes where it was and what came with it. */
export async function noteTaken(
  bot: Bot,
  giverGuid: string | undefined,
  accept: () => Promise<Outcome<string, { questId: number }>>,
): Promise<QuestLogEntry | undefined> {
  const before = bot.carried.map(({ guid }) => guid), taken = await accept();
  if (!taken.ok) return undefined;
  const toolIds = bot.carried.filter(({ guid }) => !before.includes(guid)).map(({ itemId }) => itemId);
  bot.journal.errands.set(taken.questId, { giverGuid, takenAt: bot.self.pos, toolIds });
  return bot.state.quest(taken.questId);
}

function lookIn(bot: Bot, giver: Acquaintance): Step {
  return {
    what: `look for ${giver.seen.name}'s mark`,
    why: "it shows from afar",
    async run(): Promise<boolean> {
      const end = await walk(bot, giver.pos, "that is where the giver was", { within: SIGHT_YARDS });
      if (end === "arrived") giver.seenAtStage = stageOf(bot);
      return end !== "blocked";
    },
  };
}

/** One at a time, since taking one may close another or begin an escort. */
async function takeQuests(bot: Bot, giver: Acquaintance): Promise<boolean> {
  const { sdk, journal } = bot, list = await sdk.questsAvailableFrom(giver);
  const offers = list.ok ? list.quests.filter(({ questId }) => !journal.finished.has(questId)) : [];
  const offer = leastBy(offers, ({ level }) => level);
  giver.onlyRepeats = list.ok && list.quests.length > 0 && !offer;
  if (!offer) return false;
  if (!isWithinPowers(bot, offer.level)) {
    journal.deferred.set(giver.guid, offer.level);
    return true;
  }
  if (!isRested(bot)) await rest(bot);
  bot.mind.decide("action", `accept "${offer.title}"`, `it is of level ${offer.level}`);
  const quest = await noteTaken(bot, giver.guid, () => sdk.acceptQuestFrom(giver, offer.questId));
  if (quest?.objectives.some(({ kind, done }) => kind === "event" && !done)) {
    const setsOff = await sdk.events.until(() => bot.creature(giver.guid)?.moving, {
      timeout: SETTING_OFF_MS,
    });
    journal.errands.get(quest.questId)!.isEscort = Boolean(setsOff);
  }
  return quest !== undefined || journal.finished.has(offer.questId);
}

/** Whoever the text names last; failing that, someone whose mark says so. */
function likelyEnder(bot: Bot, { questId, summary }: QuestLogEntry): Acquaintance | undefined {
  const untried = bot.atlas.known((each) =>
    hasRole(each, "questGiver") && !bot.shelf.has(`ends ${questId} ${each.guid}`)
  );
  const named = untried.filter(({ seen }) => mentionOf(seen.name, summary) >= 0);
  const marked = untried.filter(({ seen, guid }) =>
    bot.inSight(guid) && seen.type === "unit" && seen.questGiver === "reward"
  );
  const giver = untried.filter(({ guid }) =>
    guid === bot.journal.errands.get(questId)?.giverGuid && directionsIn(summary).length === 0
  );
  return leastBy(named, ({ seen }) => -mentionOf(seen.name, summary)) ?? bot.nearest(marked) ?? giver[0];
}

async function handIn(bot: Bot, { questId, title }: QuestLogEntry, ender: Acquaintance): Promise<boolean> {
  bot.mind.decide("action", `hand in "${title}"`, `${ender.seen.name} is at hand`);
  const offer = await bot.sdk.questRewards(ender, questId);
  const result = offer.ok
    ? await bot.sdk.turnInQuest(ender, questId, bestChoice(bot, offer.choiceRewards))
    : offer;
  if (result.ok) {
    bot.journal.finished.add(questId);
    bot.journal.errands.delete(questId);
  } else if (result.status === "wrong_questgiver") {
    bot.shelf.putAgain(`ends ${questId} ${ender.guid}`, ASK_AGAIN_MS);
  }
  return result.ok || result.status === "wrong_questgiver";
}

/** The greatest gain, or with none, what sells best. */
function bestChoice(bot: Bot, choices: readonly ItemStack[]): number {
  const best = leastBy(choices.filter((item) => gainFrom(bot, item) > 0), (item) => -gainFrom(bot, item)) ??
    leastBy(choices, ({ sellPrice = 0 }) => -sellPrice);
  return best ? choices.indexOf(best) : 0;
}
