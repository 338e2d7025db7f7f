import type { ItemAmount } from "../items.ts";
import { QUEST_TRAIT_COLUMNS, type QuestEmote, type QuestTemplate } from "../quests.ts";
import { type Row, series, type Source } from "./source.ts";
import { loadStrayQuests } from "./world_events.ts";

const INSTANT_METHOD = 0;

export async function loadQuests(
  source: Source,
  items: ReadonlyMap<number, unknown>,
): Promise<Map<number, QuestTemplate>> {
  const strays = await loadStrayQuests(source);
  return source.byKey("quest_template", "entry", (row): QuestTemplate | undefined => {
    if (strays.has(row.number("entry"))) return source.leaveOut("quest of a missing world event");
    const quest = readQuest(row), { sourceItem, requiredItems, rewardItems, rewardChoices } = quest;
    const named = [...requiredItems, ...rewardItems, ...rewardChoices, ...sourceItem ? [sourceItem] : []];
    return named.every(({ item }) => items.has(item))
      ? quest
      : source.leaveOut("quest with an item that has no template");
  });
}

/** Quest ids by the id of a creature, game object or area trigger. */
export function loadQuestGivers(
  source: Source,
  table: string,
  quests: ReadonlyMap<number, unknown>,
): Promise<Map<number, number[]>> {
  return source.grouped(
    table,
    "id",
    (row) =>
      quests.has(row.number("quest")) ? row.number("quest") : source.leaveOut(`${table} row without a quest`),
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
  const emotes = (prefix: string): readonly QuestEmote[] | undefined =>
    unlessEmpty(
      series(4, (n) =>
        row.number(`${prefix}${n}`) &&
        { emote: row.number(`${prefix}${n}`), delayMs: row.number(`${prefix}Delay${n}`) }),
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
        row.number(`ReqCreatureOrGOId${n}`) && {
          creature: row.number(`ReqCreatureOrGOId${n}`),
          count: row.number(`ReqCreatureOrGOCount${n}`),
          spell: row.number(`ReqSpellCast${n}`) || undefined,
          text: row.text(`ObjectiveText${n}`) || undefined,
          column: n - 1,
        },
    ).map(({ column, ...goal }, place) => column === place ? goal : { ...goal, column }),
    requiredItems: amounts(4, "ReqItem"),
    rewardItems: amounts(4, "RewItem"),
    rewardChoices: amounts(6, "RewChoiceItem"),
    rewardMoney: row.number("RewOrReqMoney"),
    rewardMoneyAtMaxLevel: row.number("RewMoneyMaxLevel"),
    neededDrops: unlessEmpty(
      series(4, (n) =>
        row.number(`ReqSourceId${n}`) &&
        { item: row.number(`ReqSourceId${n}`), count: row.number(`ReqSourceCount${n}`) }),
    ),
    endText: row.text("EndText") || undefined,
    isInstant: row.has("Method") && row.number("Method") === INSTANT_METHOD || undefined,
    detailsEmotes: emotes("DetailsEmote"),
    rewardEmotes: emotes("OfferRewardEmote"),
    rewardReputation: unlessEmpty(
      series(5, (n) =>
        row.number(`RewRepFaction${n}`) &&
        {
          faction: row.number(`RewRepFaction${n}`),
          amount: row.number(`RewRepValue${n}`),
          ...row.number("RewFactionFlags") & 1 << n - 1 ? { staysWithFaction: true } : {},
        }),
    ),
    ...row.stated(QUEST_TRAIT_COLUMNS),
  };
}

function unlessEmpty<T>(list: readonly T[]): readonly T[] | undefined {
  return list.length > 0 ? list : undefined;
}
