import type { EventData, OfferedQuest } from "../contract/events.ts";
import type { Guid } from "../contract/view.ts";
import type { Heard } from "./game.ts";

/** The window that a creature opens when spoken to. */
export interface Menu {
  readonly text?: string;
  readonly options: EventData["SMSG_GOSSIP_MESSAGE"]["options"];
  readonly quests: readonly OfferedQuest[];
}

/** A giver with one quest skips its list and shows that quest, which is read here as a list of one. */
export function menuIn(heard: Heard, guid: Guid): Menu | undefined {
  const isTheirs = (window: { guid: Guid }): boolean => window.guid === guid;
  const gossip = heard.first("SMSG_GOSSIP_MESSAGE", isTheirs);
  if (gossip) return { text: gossip.text, options: gossip.options, quests: gossip.quests };
  const list = heard.first("SMSG_QUESTGIVER_QUEST_LIST", isTheirs);
  if (list) return { text: list.greeting, options: [], quests: list.quests };
  const offered = heard.first("SMSG_QUESTGIVER_QUEST_DETAILS", isTheirs);
  const only = offered ?? heard.first("SMSG_QUESTGIVER_REQUEST_ITEMS", isTheirs) ??
    heard.first("SMSG_QUESTGIVER_OFFER_REWARD", isTheirs);
  if (!only) return undefined;
  const { questId, title } = only;
  return {
    options: [],
    quests: [{ questId, title, state: offered ? "available" : "active", icon: 0, level: 0 }],
  };
}
