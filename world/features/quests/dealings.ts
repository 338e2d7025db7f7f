/** Taking a quest, giving it up and handing it in. */
import type { ItemAmount } from "../../../data/content/items.ts";
import type { QuestTemplate } from "../../../data/content/quests.ts";
import type { Player } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import {
  SMSG_QUESTGIVER_QUEST_COMPLETE,
  SMSG_QUESTGIVER_QUEST_INVALID,
  SMSG_QUESTLOG_FULL,
} from "../../protocol/messages/quests.ts";
import { countIn, itemsOf, shownItem } from "../../rules/inventory/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { giveExperience, isAtMaxLevel } from "../progress/api.ts";
import { questNeedsChanged } from "./api.ts";
import { questExperience } from "./experience.ts";
import { isComplete, journalOf, logSlotOf, showLog, undertake, type Undertaking } from "./journal.ts";
import { checkEligible, questsStartedBy } from "./offers.ts";
import { showDetails, showProgress, showReward, type Talk } from "./windows.ts";

export function accept(world: World, { player, quest }: Talk): void {
  const reason = checkEligible(player, quest), slot = journalOf.of(player).log.indexOf(undefined);
  if (reason !== undefined) return world.send(player, SMSG_QUESTGIVER_QUEST_INVALID, { reason });
  if (slot < 0) return world.send(player, SMSG_QUESTLOG_FULL, {});
  const lacking = sourceItems(player, quest, (wanted, held) => wanted - held);
  const refusal = transfer(world, player, (plan) => plan.give(lacking, "npc"));
  if (refusal) reportRefusal(world, player, refusal);
  else setLogSlot(world, player, slot, undertake(quest));
}

export function abandon(world: World, player: Player, slot: number): void {
  const quest = journalOf.of(player).log[slot]?.quest;
  if (!quest) return;
  const refusal = transfer(world, player, (plan) => plan.take(sourceItems(player, quest, Math.min)));
  if (refusal) reportRefusal(world, player, refusal);
  else setLogSlot(world, player, slot, undefined);
}

export function handIn(world: World, talk: Talk, choice: number): void {
  const { player, npc, quest } = talk, chosen = quest.rewardChoices.slice(choice, choice + 1);
  if (!isComplete(player, quest)) return showProgress(world, talk);
  if (chosen.length === 0 && quest.rewardChoices.length > 0) return showReward(world, talk);

  const isAtTop = isAtMaxLevel(world, player);
  const money = quest.rewardMoney + (isAtTop ? quest.rewardMoneyAtMaxLevel : 0);
  const experience = isAtTop ? 0 : questExperience(levelOf(player), quest);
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
  giveExperience(world, player, experience);
  const rewards = quest.rewardItems.map((amount) => shownItem(world, amount));
  world.send(player, SMSG_QUESTGIVER_QUEST_COMPLETE, { quest: quest.id, experience, money, rewards });

  const next = questsStartedBy(world, npc).find(({ id }) => id === quest.nextInChain);
  if (next && checkEligible(player, next) === undefined) showDetails(world, { ...talk, quest: next });
}

/** Some of what the quest hands out, given how many that is and how many the player holds. */
function sourceItems(
  player: Player,
  { sourceItem }: QuestTemplate,
  howMany: (wanted: number, held: number) => number,
): ItemAmount[] {
  if (!sourceItem) return [];
  const count = howMany(sourceItem.count, countIn(itemsOf.of(player), sourceItem.item));
  return count > 0 ? [{ ...sourceItem, count }] : [];
}

function setLogSlot(world: World, player: Player, slot: number, entry: Undertaking | undefined): void {
  journalOf.of(player).log[slot] = entry;
  showLog(player);
  world.emit(questNeedsChanged, player);
}
