import type { ItemAmount } from "../items.ts";
import type { QuestTemplate } from "../quests.ts";
import { type Row, series, type Source } from "./source.ts";

const NEEDS_EVENT = 0x2;

/** A quest with an objective that the world cannot count is left out, or it would be a reward for nothing. */
export function loadQuests(
  source: Source,
  items: ReadonlyMap<number, unknown>,
): Promise<Map<number, QuestTemplate>> {
  return source.byKey("quest_template", "entry", (row): QuestTemplate | undefined => {
    const isCountable = series(4, (n) =>
      row.number(`ReqCreatureOrGOId${n}`) < 0 || row.number(`ReqSpellCast${n}`)).length === 0;
    if (!isCountable || row.number("SpecialFlags") & NEEDS_EVENT || row.number("RepObjectiveFaction")) {
      return source.leaveOut("quest with an objective other than talking, killing or collecting");
    }
    const quest = readQuest(row), { sourceItem, requiredItems, rewardItems, rewardChoices } = quest;
    const named = [...requiredItems, ...rewardItems, ...rewardChoices, ...sourceItem ? [sourceItem] : []];
    return named.every(({ item }) =>
        items.has(item)
      )
      ? quest
      : source.leaveOut("quest with an item that has no template");
  });
}

/** Quest ids by creature entry. */
export function loadQuestGivers(
  source: Source,
  table: string,
  quests: ReadonlyMap<number, unknown>,
): Promise<Map<number, number[]>> {
  return source.grouped(
    table,
    "id",
    (row) => quests.has(row.number("quest")) ? row.number("quest") : undefined,
  );
}

function readQuest(row: Row): QuestTemplate {
  const amounts = (most: number, prefix: string): readonly ItemAmount[] =>
    series(
      most,
      (n) =>
        row.number(`${prefix}Id${n}`) > 0 &&
        { item: row.number(`${prefix}Id${n}`), count: Math.max(1, row.number(`${prefix}Count${n}`)) },
    );
  const sourceItem = row.number("SrcItemId");
  return {
    id: row.number("entry"),
    title: row.text("Title"),
    details: row.text("Details"),
    objectives: row.text("Objectives"),
    requestItemsText: row.text("RequestItemsText"),
    offerRewardText: row.text("OfferRewardText"),
    zone: row.number("ZoneOrSort"),
    level: row.number("QuestLevel"),
    minLevel: row.number("MinLevel"),
    requiredClasses: row.number("RequiredClasses"),
    requiredRaces: row.number("RequiredRaces"),
    previousQuest: row.number("PrevQuestId"),
    nextInChain: row.number("NextQuestInChain"),
    sourceItem: sourceItem ? { item: sourceItem, count: Math.max(1, row.number("SrcItemCount")) } : undefined,
    requiredKills: series(
      4,
      (n) =>
        row.number(`ReqCreatureOrGOId${n}`) > 0 &&
        { creature: row.number(`ReqCreatureOrGOId${n}`), count: row.number(`ReqCreatureOrGOCount${n}`) },
    ),
    requiredItems: amounts(4, "ReqItem"),
    rewardItems: amounts(4, "RewItem"),
    rewardChoices: amounts(6, "RewChoiceItem"),
    rewardMoney: row.number("RewOrReqMoney"),
    rewardMoneyAtMaxLevel: row.number("RewMoneyMaxLevel"),
  };
}
