/** What a client is shown of quests. */
import { NpcFlag } from "../../../data/content/creatures.ts";
import { QuestFlag, type QuestTemplate } from "../../../data/content/quests.ts";
import type { Player } from "../../kernel/entity.ts";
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
import { atMoneyRate } from "../../rules/rates.ts";
import type { Menu } from "../gossip/api.ts";
import { shownEntry } from "./credit.ts";
import { canHandIn, type Giver, giverOf, offersOf } from "./offers.ts";

/** A player at a giver, about one quest. */
export interface Talk {
  readonly player: Player;
  readonly giver: Giver;
  readonly quest: QuestTemplate;
}

const NO_EMOTE = { delayMs: 0, emote: 0 };
const NOTHING = { entry: 0, count: 0 };
const GOALS = [0, 1, 2, 3];
const Method = { INSTANT: 0, ORDINARY: 2 } as const;
const MAX_LISTED_QUESTS = 32;

export function addQuestsToMenu(world: World, menu: Menu): void {
  const { player, npc } = menu;
  if (!npc.fields.hasFlag(UnitField.NPC_FLAGS, NpcFlag.QUEST_GIVER)) return;
  menu.quests = questMenu(world, player, giverOf(world, npc), world.content.npcTexts.get(menu.textId)?.text);
}

export function questMenu(world: World, player: Player, giver: Giver, greeting: string = ""): Menu["quests"] {
  const offers = offersOf(world, player, giver).slice(0, MAX_LISTED_QUESTS);
  if (offers.length === 0) return undefined;
  const listed = offers.map(({ quest: { id, level, title }, status }) => ({
    quest: id,
    icon: status,
    level,
    title,
  }));
  const open = (): void => {
    const [{ quest, status }] = offers;
    if (offers.length > 1) {
      world.send(player, SMSG_QUESTGIVER_QUEST_LIST, {
        npc: giver.guid,
        greeting,
        emote: NO_EMOTE,
        quests: listed,
      });
    } else if (status === QuestStatus.AVAILABLE) showDetails(world, { player, giver, quest });
    else showProgress(world, { player, giver, quest }, true);
  };
  return { listed, open };
}

export function showDetails(world: World, talk: Talk): void {
  const { details, objectives } = talk.quest;
  world.send(talk.player, SMSG_QUESTGIVER_QUEST_DETAILS, {
    ...heading(talk),
    ...promisesOf(world, talk.quest),
    emotes: talk.quest.detailsEmotes ?? [],
    details,
    objectives,
    canAccept: true,
  });
}

/** What is still wanted. A finished quest with nothing to hand over goes straight to its reward. */
export function showProgress(world: World, talk: Talk, closesOnCancel: boolean = false): void {
  const { player, quest } = talk, isCompletable = canHandIn(world, player, quest);
  if (isCompletable && (quest.requiredItems.length === 0 || !quest.requestItemsText)) {
    return showReward(world, talk);
  }
  world.send(player, SMSG_QUESTGIVER_REQUEST_ITEMS, {
    ...heading(talk),
    text: quest.requestItemsText,
    emote: { delayMs: 0, emote: (isCompletable ? quest.completeEmote : quest.incompleteEmote) ?? 0 },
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
    castSpell: talk.quest.rewardSpellCast ?? 0,
    emotes: talk.quest.rewardEmotes ?? [],
  });
}

export function describeQuest(world: World, quest: QuestTemplate): BodyOf<typeof SMSG_QUEST_QUERY_RESPONSE> {
  const goals = GOALS.map((goal) => {
    const kill = quest.requiredKills[goal], item = quest.requiredItems[goal];
    return {
      kill: kill ? { entry: shownEntry(kill.creature), count: kill.count } : NOTHING,
      item: item ? shownItem(world, item) : NOTHING,
    };
  });
  return {
    ...quest,
    ...promisesOf(world, quest),
    quest: quest.id,
    method: quest.isInstant ? Method.INSTANT : Method.ORDINARY,
    zoneOrSort: quest.zone,
    type: quest.type ?? 0,
    reputationGoals: [{ faction: quest.goalFaction ?? 0, value: quest.goalReputation ?? 0 }],
    moneyAtMaxLevel: quest.rewardMoneyAtMaxLevel,
    sourceItem: quest.sourceItem?.item ?? 0,
    flags: quest.flags ?? 0,
    mapPoint: {
      map: quest.pointMap ?? 0,
      x: quest.pointX ?? 0,
      y: quest.pointY ?? 0,
      option: quest.pointOption ?? 0,
    },
    endText: quest.endText ?? "",
    goals,
    goalTexts: quest.requiredKills.map(({ text = "" }) => text),
  };
}

function heading({ giver, quest }: Talk): { npc: Guid; quest: number; title: string } {
  return { npc: giver.guid, quest: quest.id, title: quest.title };
}

type Rewards = Pick<BodyOf<typeof SMSG_QUESTGIVER_OFFER_REWARD>, "choices" | "rewards" | "money" | "spell">;

function rewardsOf(world: World, quest: QuestTemplate): Rewards {
  return {
    choices: quest.rewardChoices.map((amount) => shownItem(world, amount)),
    rewards: quest.rewardItems.map((amount) => shownItem(world, amount)),
    money: atMoneyRate(world, quest.rewardMoney),
    spell: quest.rewardSpell ?? 0,
  };
}

/** What is told of the rewards before the quest is done. */
function promisesOf(world: World, quest: QuestTemplate): Rewards {
  const rewards = rewardsOf(world, quest);
  return (quest.flags ?? 0) & QuestFlag.HIDDEN_REWARDS
    ? { ...rewards, choices: [], rewards: [], money: 0 }
    : rewards;
}
