/** What a client is shown of quests. */
import { NpcFlag } from "../../../data/content/creatures.ts";
import type { QuestTemplate } from "../../../data/content/quests.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import type { BodyOf } from "../../protocol/message.ts";
import {
  QuestStatus,
  SMSG_QUEST_QUERY_RESPONSE,
  SMSG_QUESTGIVER_OFFER_REWARD,
  SMSG_QUESTGIVER_QUEST_DETAILS,
  SMSG_QUESTGIVER_QUEST_LIST,
  SMSG_QUESTGIVER_REQUEST_ITEMS,
} from "../../protocol/messages/quests.ts";
import { shownItem } from "../../rules/inventory/state.ts";
import type { Menu } from "../gossip/api.ts";
import { isComplete } from "./journal.ts";
import { offersOf } from "./offers.ts";

/** A player at a creature, about one quest. */
export interface Talk {
  readonly player: Player;
  readonly npc: Unit;
  readonly quest: QuestTemplate;
}

const NO_EMOTE = { delayMs: 0, emote: 0 };
const NOTHING = { entry: 0, count: 0 };
const GOALS = [0, 1, 2, 3];
/** The client's word for a quest that is taken and later handed in. */
const ORDINARY_METHOD = 2;
const MAX_LISTED_QUESTS = 32;

export function addQuestsToMenu(world: World, menu: Menu): void {
  const { player, npc } = menu;
  if (!npc.fields.hasFlag(UnitField.NPC_FLAGS, NpcFlag.QUEST_GIVER)) return;
  const offers = offersOf(world, player, npc).slice(0, MAX_LISTED_QUESTS);
  if (offers.length === 0) return;
  const listed = offers.map(({ quest: { id, level, title }, status }) => ({
    quest: id,
    icon: status,
    level,
    title,
  }));
  const open = (): void => {
    const [{ quest, status }] = offers;
    if (offers.length > 1) {
      const greeting = world.content.npcTexts.get(menu.textId)?.text ?? "";
      world.send(player, SMSG_QUESTGIVER_QUEST_LIST, {
        npc: npc.guid,
        greeting,
        emote: NO_EMOTE,
        quests: listed,
      });
    } else if (status === QuestStatus.AVAILABLE) showDetails(world, { player, npc, quest });
    else showProgress(world, { player, npc, quest }, true);
  };
  menu.quests = { listed, open };
}

export function showDetails(world: World, talk: Talk): void {
  const { details, objectives } = talk.quest;
  world.send(talk.player, SMSG_QUESTGIVER_QUEST_DETAILS, {
    ...heading(talk),
    ...rewardsOf(world, talk.quest),
    details,
    objectives,
    canAccept: true,
  });
}

/** What is still wanted. A finished quest with nothing to hand over goes straight to its reward. */
export function showProgress(world: World, talk: Talk, closesOnCancel: boolean = false): void {
  const { player, quest } = talk, isCompletable = isComplete(player, quest);
  if (isCompletable && (quest.requiredItems.length === 0 || !quest.requestItemsText)) {
    return showReward(world, talk);
  }
  world.send(player, SMSG_QUESTGIVER_REQUEST_ITEMS, {
    ...heading(talk),
    text: quest.requestItemsText,
    emote: NO_EMOTE,
    closesOnCancel,
    money: Math.max(0, -quest.rewardMoney),
    items: quest.requiredItems.map((amount) => shownItem(world, amount)),
    isCompletable,
  });
}

export function showReward(world: World, talk: Talk): void {
  world.send(talk.player, SMSG_QUESTGIVER_OFFER_REWARD, {
    ...heading(talk),
    ...rewardsOf(world, talk.quest),
    text: talk.quest.offerRewardText,
    canFinish: true,
    castSpell: 0,
  });
}

export function describeQuest(world: World, quest: QuestTemplate): BodyOf<typeof SMSG_QUEST_QUERY_RESPONSE> {
  const goals = GOALS.map((goal) => {
    const kill = quest.requiredKills[goal], item = quest.requiredItems[goal];
    return {
      kill: kill ? { entry: kill.creature, count: kill.count } : NOTHING,
      item: item ? shownItem(world, item) : NOTHING,
    };
  });
  return {
    ...quest,
    ...rewardsOf(world, quest),
    quest: quest.id,
    method: ORDINARY_METHOD,
    zoneOrSort: quest.zone,
    type: 0,
    reputationGoals: [],
    moneyAtMaxLevel: quest.rewardMoneyAtMaxLevel,
    sourceItem: quest.sourceItem?.item ?? 0,
    flags: 0,
    mapPoint: { map: 0, x: 0, y: 0, option: 0 },
    endText: "",
    goals,
    goalTexts: [],
  };
}

function heading({ npc, quest }: Talk): { npc: Guid; quest: number; title: string } {
  return { npc: npc.guid, quest: quest.id, title: quest.title };
}

function rewardsOf(
  world: World,
  quest: QuestTemplate,
): Pick<BodyOf<typeof SMSG_QUESTGIVER_OFFER_REWARD>, "choices" | "rewards" | "money" | "spell" | "emotes"> {
  return {
    choices: quest.rewardChoices.map((amount) => shownItem(world, amount)),
    rewards: quest.rewardItems.map((amount) => shownItem(world, amount)),
    money: quest.rewardMoney,
    spell: 0,
    emotes: [],
  };
}
