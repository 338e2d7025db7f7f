/** Words for writing quests. */
import type { ItemAmount } from "../../content/items.ts";
import { QuestFlag, QuestSpecialFlag, type QuestTemplate } from "../../content/quests.ts";
import { AREAS, MIDDLING_FACTION } from "../ids.ts";
import type { Step } from "./behaviour.ts";

/** Below zero, the entry is a game object's. */
type Party = number;

export interface Quest extends QuestTemplate {
  /** 0 for one that an item begins. */
  readonly from: Party;
  readonly to: Party;
  /** The area trigger that it sends one to. */
  readonly explore?: number;
  readonly onAccept?: readonly Step[];
  readonly onReward?: readonly Step[];
}

interface Recipe extends Partial<Quest> {
  readonly from: Party;
  readonly level: number;
  readonly experience: number;
  readonly details: string;
  /** What to do, and where. Whom to go to afterwards is added when the valley is put together. */
  readonly objectives?: string;
  readonly offerRewardText: string;
}

/** One can take a quest this many levels early. */
const LEVEL_LEAD = 2;
const COPPER_PER_POINT = 0.25;
/** What is open to both sides is done for Middling. All of it together makes one a friend of the town. */
const POINTS_PER_REPUTATION = 5;

export function quest(id: number, title: string, { experience, ...recipe }: Recipe): Quest {
  const isEvent = recipe.endText !== undefined;
  return {
    id,
    title,
    to: recipe.from,
    objectives: "",
    requestItemsText: "",
    zone: AREAS.valley,
    minLevel: Math.max(1, recipe.level - LEVEL_LEAD),
    requiredClasses: 0,
    requiredRaces: 0,
    previousQuest: 0,
    nextInChain: 0,
    requiredKills: [],
    requiredItems: [],
    rewardItems: [],
    rewardChoices: [],
    rewardMoney: Math.round(experience * COPPER_PER_POINT),
    rewardMoneyAtMaxLevel: experience * 6 / 10,
    ...!recipe.requiredRaces &&
      { rewardReputation: [{ faction: MIDDLING_FACTION, amount: experience / POINTS_PER_REPUTATION }] },
    ...!recipe.sourceItem && !recipe.onAccept && { flags: QuestFlag.SHARABLE },
    ...isEvent && { specialFlags: QuestSpecialFlag.NEEDS_EVENT },
    ...recipe,
  };
}

export function oneEach(...items: number[]): ItemAmount[] {
  return items.map((item) => ({ item, count: 1 }));
}

/** The giver hands the item over, and the quest ends where it is handed in. */
export function delivering(item: number): Partial<Quest> {
  return { sourceItem: { item, count: 1 }, requiredItems: oneEach(item) };
}
