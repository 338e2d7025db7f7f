/** Taking a quest, giving it up and handing it in. */
import type { ItemAmount } from "../../../data/content/items.ts";
import type { QuestTemplate } from "../../../data/content/quests.ts";
import type { Player } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import {
  QuestFailure,
  SMSG_QUESTGIVER_QUEST_COMPLETE,
  SMSG_QUESTGIVER_QUEST_INVALID,
  SMSG_QUESTLOG_FULL,
} from "../../protocol/messages/quests.ts";
import type { Plan } from "../../rules/inventory/plan.ts";
import { countIn, countWithBank, findOwned, itemsOf, shownItem } from "../../rules/inventory/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { atMoneyRate, atRate, ratesOf } from "../../rules/rates.ts";
import { giveExperience, isAtMaxLevel } from "../progress/api.ts";
import { questAccepted, questConsidered, questRewarded } from "./api.ts";
import { watchDeadline } from "./credit.ts";
import { checkEligible, isEligible } from "./eligibility.ts";
import { questExperience } from "./experience.ts";
import {
  journalOf,
  logSlotOf,
  noteProgress,
  undertake,
  type Undertaking,
  undertakingsOf,
} from "./journal.ts";
import { canHandIn, type Giver } from "./offers.ts";
import { showDetails, showProgress, showReward, type Talk } from "./windows.ts";

export function accept(world: World, talk: Talk): void {
  const { player, giver, quest } = talk;
  takeUp(world, talk, () => world.emit(questAccepted, { player, quest, giver: giver.entity }));
}

/** Puts the quest in the log, and starts none of its scripts. */
export function takeUp(world: World, { player, giver, quest }: Talk, onTaken?: () => void): void {
  const reason = checkEligible(world, player, quest) ?? checkTimed(player, quest),
    slot = journalOf.of(player).log.indexOf(undefined);
  if (reason !== undefined) return world.send(player, SMSG_QUESTGIVER_QUEST_INVALID, { reason });
  if (slot < 0) return world.send(player, SMSG_QUESTLOG_FULL, {});
  if (questConsidered.isRefusedIn(world, player, { quest })) return;
  const lacking = sourceItems(quest, (item, wanted) => wanted - countWithBank(itemsOf.of(player), item));
  const refusal = transfer(world, player, (plan) => {
    spendStarter(plan, giver, quest);
    return plan.give(lacking, "npc");
  });
  if (refusal) return reportRefusal(world, player, refusal);
  enterInLog(world, player, slot, quest);
  onTaken?.();
}

export function enterInLog(world: World, player: Player, slot: number, quest: QuestTemplate): void {
  const entry = undertake(quest, {
    deadlineMs: quest.limitSeconds ? world.unixMs + 1000 * quest.limitSeconds : undefined,
  });
  setLogSlot(world, player, slot, entry);
  watchDeadline(world, player, entry);
}

function checkTimed(player: Player, { limitSeconds }: QuestTemplate): number | undefined {
  const isHurried = undertakingsOf(player).some(({ deadlineMs, hasFailed }) => deadlineMs && !hasFailed);
  return limitSeconds && isHurried ? QuestFailure.ONLY_ONE_TIMED : undefined;
}

/** An item that begins a quest is used up, unless the quest has a use for it. */
function spendStarter(plan: Plan, { guid }: Giver, { sourceItem, requiredItems }: QuestTemplate): void {
  const position = findOwned(plan.items, guid);
  if (position === undefined || plan.contentsOf(position).length > 0) return;
  const { entry } = plan.items.get(position)!;
  if (![sourceItem, ...requiredItems].some((each) => each?.item === entry)) plan.lift(position, 1);
}

export function abandon(world: World, player: Player, slot: number): void {
  const quest = journalOf.of(player).log[slot]?.quest;
  if (!quest) return;
  const held = sourceItems(quest, (item, given) => Math.min(given, countIn(itemsOf.of(player), item)));
  const refusal = transfer(world, player, (plan) => plan.take(held));
  if (refusal) reportRefusal(world, player, refusal);
  else setLogSlot(world, player, slot, undefined);
}

export function handIn(world: World, talk: Talk, choice: number): void {
  const { player, giver, quest } = talk, chosen = quest.rewardChoices.slice(choice, choice + 1);
  if (!canHandIn(world, player, quest)) return showProgress(world, talk);
  if (chosen.length === 0 && quest.rewardChoices.length > 0) return showReward(world, talk);

  const isAtTop = isAtMaxLevel(world, player);
  const money = atMoneyRate(world, quest.rewardMoney) +
    (isAtTop ? atMoneyRate(world, quest.rewardMoneyAtMaxLevel) : 0);
  const due = isAtTop ? 0 : atRate(questExperience(levelOf(player), quest), ratesOf(world).questExperience);
  const refusal = transfer(
    world,
    player,
    (plan) =>
      plan.take(quest.requiredItems) || plan.give([...chosen, ...quest.rewardItems], "npc") ||
      plan.earn(money),
  );
  if (refusal) {
    reportRefusal(world, player, refusal);
    return showReward(world, talk);
  }
  journalOf.of(player).rewarded.add(quest.id);
  setLogSlot(world, player, logSlotOf(player, quest.id), undefined);
  const experience = giveExperience(world, player, due, "quest");
  const rewards = quest.rewardItems.map((amount) => shownItem(world, amount));
  world.send(player, SMSG_QUESTGIVER_QUEST_COMPLETE, { quest: quest.id, experience, money, rewards });
  world.emit(questRewarded, { player, quest, giver: giver.entity });

  const next = giver.starts.find(({ id }) => id === quest.nextInChain);
  if (next && isEligible(world, player, next)) showDetails(world, { ...talk, quest: next });
}

/** Some of what the quest hands out, given how many that is. */
function sourceItems(
  { sourceItem }: QuestTemplate,
  howMany: (item: number, count: number) => number,
): ItemAmount[] {
  if (!sourceItem) return [];
  const count = howMany(sourceItem.item, sourceItem.count);
  return count > 0 ? [{ ...sourceItem, count }] : [];
}

/** An instant quest has no slot. */
function setLogSlot(world: World, player: Player, slot: number, entry: Undertaking | undefined): void {
  if (slot >= 0) journalOf.of(player).log[slot] = entry;
  noteProgress(world, player);
}
