/** Talking to creatures, and quests. */
import {
  bool32,
  bool8,
  cString,
  f32,
  i32,
  list,
  mapped,
  repeated,
  struct,
  trailing,
  u32,
  u8,
  unused,
} from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

/** The mark over a quest giver's head, and the icon beside a quest in its menu. */
export const QuestStatus = {
  NONE: 0,
  TOO_LOW_LEVEL: 1,
  CHAT: 2,
  INCOMPLETE: 3,
  REWARD_REPEATABLE: 4,
  AVAILABLE: 5,
  REWARD_OLD: 6,
  REWARD: 7,
} as const;

export const QuestFailure = {
  REQUIREMENTS_NOT_MET: 0,
  LOW_LEVEL: 1,
  INVENTORY_FULL: 4,
  WRONG_RACE: 6,
  ONLY_ONE_TIMED: 12,
  ALREADY_ON: 13,
  DUPLICATE_ITEM: 17,
  MISSING_ITEMS: 20,
  NOT_ENOUGH_MONEY: 22,
} as const;

export const GossipIcon = {
  CHAT: 0,
  VENDOR: 1,
  FLIGHTS: 2,
  TRAINER: 3,
  SPIRIT_HEALER: 4,
  INNKEEPER: 5,
  BANKER: 6,
  AUCTIONEER: 6,
  GUILD_MASTER: 7,
  TABARD_DESIGNER: 8,
  BATTLEGROUND: 9,
} as const;
export const MAX_GOSSIP_OPTIONS = 32;

const listedQuest = struct({ quest: u32, icon: u32, level: u32, title: cString });
const shownItems = list(u32, struct({ entry: u32, count: u32, displayId: u32 }));
const amount = struct({ entry: u32, count: u32 });
const NO_AMOUNT = { entry: 0, count: 0 };
const delayedEmote = struct({ delayMs: u32, emote: u32 });
const aboutQuest = { npc: guid, quest: u32 };

export const CMSG_GOSSIP_HELLO = fromClient("CMSG_GOSSIP_HELLO", { npc: guid });
export const SMSG_GOSSIP_MESSAGE = fromServer("SMSG_GOSSIP_MESSAGE", {
  npc: guid,
  textId: u32,
  options: list(u32, struct({ id: u32, icon: u8, asksForText: bool8, text: cString })),
  quests: list(u32, listedQuest),
});
export const CMSG_GOSSIP_SELECT_OPTION = fromClient("CMSG_GOSSIP_SELECT_OPTION", {
  npc: guid,
  option: u32,
  text: trailing(cString),
});
export const SMSG_GOSSIP_COMPLETE = fromServer("SMSG_GOSSIP_COMPLETE", {});

export const CMSG_NPC_TEXT_QUERY = fromClient("CMSG_NPC_TEXT_QUERY", { textId: u32, npc: guid });
export const SMSG_NPC_TEXT_UPDATE = fromServer("SMSG_NPC_TEXT_UPDATE", {
  textId: u32,
  variants: repeated(
    8,
    struct({
      probability: f32,
      maleText: cString,
      femaleText: cString,
      language: u32,
      emotes: repeated(3, delayedEmote, { delayMs: 0, emote: 0 }),
    }),
    { probability: 0, maleText: "", femaleText: "", language: 0, emotes: [] },
  ),
});

export const CMSG_QUESTGIVER_STATUS_QUERY = fromClient("CMSG_QUESTGIVER_STATUS_QUERY", { npc: guid });
export const SMSG_QUESTGIVER_STATUS = fromServer("SMSG_QUESTGIVER_STATUS", { npc: guid, status: u32 });
export const CMSG_QUESTGIVER_HELLO = fromClient("CMSG_QUESTGIVER_HELLO", { npc: guid });
export const CMSG_QUESTGIVER_CANCEL = fromClient("CMSG_QUESTGIVER_CANCEL", {});
export const SMSG_QUESTGIVER_QUEST_LIST = fromServer("SMSG_QUESTGIVER_QUEST_LIST", {
  npc: guid,
  greeting: cString,
  emote: delayedEmote,
  quests: list(u8, listedQuest),
});

export const CMSG_QUESTGIVER_QUERY_QUEST = fromClient("CMSG_QUESTGIVER_QUERY_QUEST", aboutQuest);
export const SMSG_QUESTGIVER_QUEST_DETAILS = fromServer("SMSG_QUESTGIVER_QUEST_DETAILS", {
  ...aboutQuest,
  title: cString,
  details: cString,
  objectives: cString,
  canAccept: bool32,
  choices: shownItems,
  rewards: shownItems,
  money: i32,
  spell: u32,
  emotes: list(u32, struct({ emote: u32, delayMs: u32 })),
});
export const CMSG_QUESTGIVER_ACCEPT_QUEST = fromClient("CMSG_QUESTGIVER_ACCEPT_QUEST", aboutQuest);
export const SMSG_QUESTGIVER_QUEST_INVALID = fromServer("SMSG_QUESTGIVER_QUEST_INVALID", { reason: u32 });
export const SMSG_QUESTGIVER_QUEST_FAILED = fromServer("SMSG_QUESTGIVER_QUEST_FAILED", {
  quest: u32,
  reason: u32,
});
export const SMSG_QUESTLOG_FULL = fromServer("SMSG_QUESTLOG_FULL", {});
export const CMSG_QUESTLOG_REMOVE_QUEST = fromClient("CMSG_QUESTLOG_REMOVE_QUEST", { slot: u8 });
export const CMSG_QUESTLOG_SWAP_QUEST = fromClient("CMSG_QUESTLOG_SWAP_QUEST", { first: u8, second: u8 });

export const CMSG_QUESTGIVER_COMPLETE_QUEST = fromClient("CMSG_QUESTGIVER_COMPLETE_QUEST", aboutQuest);
export const SMSG_QUESTGIVER_REQUEST_ITEMS = fromServer("SMSG_QUESTGIVER_REQUEST_ITEMS", {
  ...aboutQuest,
  title: cString,
  text: cString,
  emote: delayedEmote,
  closesOnCancel: bool32,
  money: u32,
  items: shownItems,
  unknown1: unused(u32, 2),
  isCompletable: mapped(u32, (flags) => flags !== 0, (isCompletable) => isCompletable ? 3 : 0),
  unknown2: unused(u32, 4),
  unknown3: unused(u32, 8),
});
export const CMSG_QUESTGIVER_REQUEST_REWARD = fromClient("CMSG_QUESTGIVER_REQUEST_REWARD", aboutQuest);
export const SMSG_QUESTGIVER_OFFER_REWARD = fromServer("SMSG_QUESTGIVER_OFFER_REWARD", {
  ...aboutQuest,
  title: cString,
  text: cString,
  canFinish: bool32,
  emotes: list(u32, delayedEmote),
  choices: shownItems,
  rewards: shownItems,
  money: i32,
  spell: u32,
  castSpell: u32,
});
export const CMSG_QUESTGIVER_CHOOSE_REWARD = fromClient("CMSG_QUESTGIVER_CHOOSE_REWARD", {
  ...aboutQuest,
  choice: u32,
});
export const SMSG_QUESTGIVER_QUEST_COMPLETE = fromServer("SMSG_QUESTGIVER_QUEST_COMPLETE", {
  quest: u32,
  unknown: unused(u32, 3),
  experience: u32,
  money: i32,
  rewards: list(u32, amount),
});

export const SMSG_QUESTUPDATE_ADD_KILL = fromServer("SMSG_QUESTUPDATE_ADD_KILL", {
  quest: u32,
  entry: u32,
  count: u32,
  required: u32,
  victim: guid,
});
/** The count is of those just gained. */
export const SMSG_QUESTUPDATE_ADD_ITEM = fromServer("SMSG_QUESTUPDATE_ADD_ITEM", { entry: u32, count: u32 });
export const SMSG_QUESTUPDATE_COMPLETE = fromServer("SMSG_QUESTUPDATE_COMPLETE", { quest: u32 });
export const SMSG_QUESTUPDATE_FAILED = fromServer("SMSG_QUESTUPDATE_FAILED", { quest: u32 });
export const SMSG_QUESTUPDATE_FAILEDTIMER = fromServer("SMSG_QUESTUPDATE_FAILEDTIMER", { quest: u32 });

/** Set in the entry of a goal that is a game object. */
export const GAME_OBJECT_BIT = 0x8000_0000;

export const CMSG_QUEST_QUERY = fromClient("CMSG_QUEST_QUERY", { quest: u32 });
export const SMSG_QUEST_QUERY_RESPONSE = fromServer("SMSG_QUEST_QUERY_RESPONSE", {
  quest: u32,
  method: u32,
  level: u32,
  zoneOrSort: i32,
  type: u32,
  reputationGoals: repeated(2, struct({ faction: u32, value: i32 }), { faction: 0, value: 0 }),
  nextInChain: u32,
  money: i32,
  moneyAtMaxLevel: u32,
  spell: u32,
  sourceItem: u32,
  flags: u32,
  rewards: repeated(4, amount, NO_AMOUNT),
  choices: repeated(6, amount, NO_AMOUNT),
  mapPoint: struct({ map: u32, x: f32, y: f32, option: u32 }),
  title: cString,
  objectives: cString,
  details: cString,
  endText: cString,
  goals: repeated(4, struct({ kill: amount, item: amount }), { kill: NO_AMOUNT, item: NO_AMOUNT }),
  goalTexts: repeated(4, cString, ""),
});
