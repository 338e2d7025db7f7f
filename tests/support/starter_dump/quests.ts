import type { Content } from "../../../data/content/content.ts";
import type { ItemAmount } from "../../../data/content/items.ts";
import { QUEST_TRAIT_COLUMNS, type QuestEmote, type QuestTemplate } from "../../../data/content/quests.ts";
import { flattened, numbered, type Row, type Tables, traitCells } from "./cells.ts";

export function questTables(content: Content): Tables {
  const relation = (id: number, quest: number): Row => ({ id, quest });
  return {
    quest_template: [...content.quests.values()].map((quest) => ({
      ...questRow(quest),
      StartScript: content.questScripts.get(quest.id)?.start ?? 0,
      CompleteScript: content.questScripts.get(quest.id)?.end ?? 0,
    })),
    creature_questrelation: flattened(content.questStarters, relation),
    creature_involvedrelation: flattened(content.questEnders, relation),
    gameobject_questrelation: flattened(content.objectQuestStarters, relation),
    gameobject_involvedrelation: flattened(content.objectQuestEnders, relation),
    areatrigger_involvedrelation: flattened(content.explorationQuests, relation),
  };
}

function questRow(quest: QuestTemplate): Row {
  const amounts = (count: number, prefix: string, list: readonly ItemAmount[]): Row =>
    numbered(
      count,
      (index, n) => ({
        [`${prefix}Id${n}`]: list[index]?.item ?? 0,
        [`${prefix}Count${n}`]: list[index]?.count ?? 0,
      }),
    );
  const emotes = (prefix: string, list: readonly QuestEmote[] = []): Row =>
    numbered(
      4,
      (index, n) => ({
        [`${prefix}${n}`]: list[index]?.emote ?? 0,
        [`${prefix}Delay${n}`]: list[index]?.delayMs ?? 0,
      }),
    );
  return {
    entry: quest.id,
    ZoneOrSort: quest.zone,
    MinLevel: quest.minLevel,
    QuestLevel: quest.level,
    RequiredClasses: quest.requiredClasses,
    RequiredRaces: quest.requiredRaces,
    Method: quest.isInstant ? 0 : 2,
    EndText: quest.endText ?? "",
    ...traitCells(quest, QUEST_TRAIT_COLUMNS),
    PrevQuestId: quest.previousQuest,
    NextQuestInChain: quest.nextInChain,
    SrcItemId: quest.sourceItem?.item ?? 0,
    SrcItemCount: quest.sourceItem?.count ?? 0,
    Title: quest.title,
    Details: quest.details,
    Objectives: quest.objectives,
    OfferRewardText: quest.offerRewardText,
    RequestItemsText: quest.requestItemsText,
    ...amounts(4, "ReqItem", quest.requiredItems),
    ...amounts(
      4,
      "ReqCreatureOrGO",
      quest.requiredKills.map(({ creature, count }) => ({ item: creature, count })),
    ),
    ...numbered(
      4,
      (index, n) => ({
        [`ReqSpellCast${n}`]: quest.requiredKills[index]?.spell ?? 0,
        [`ObjectiveText${n}`]: quest.requiredKills[index]?.text ?? "",
      }),
    ),
    ...amounts(4, "ReqSource", quest.neededDrops ?? []),
    ...emotes("DetailsEmote", quest.detailsEmotes),
    ...emotes("OfferRewardEmote", quest.rewardEmotes),
    ...numbered(
      5,
      (index, n) => ({
        [`RewRepFaction${n}`]: quest.rewardReputation?.[index]?.faction ?? 0,
        [`RewRepValue${n}`]: quest.rewardReputation?.[index]?.amount ?? 0,
      }),
    ),
    ...amounts(6, "RewChoiceItem", quest.rewardChoices),
    ...amounts(4, "RewItem", quest.rewardItems),
    RewFactionFlags: (quest.rewardReputation ?? []).reduce(
      (mask, each, i) => mask | Number(each.staysWithFaction ?? 0) << i,
      0,
    ),
    RewOrReqMoney: quest.rewardMoney,
    RewMoneyMaxLevel: quest.rewardMoneyAtMaxLevel,
  };
}
