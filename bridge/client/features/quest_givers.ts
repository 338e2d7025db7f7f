/** Taking quests and handing them in, and the marks over those who give them. */
import { PlayerField, QUEST_LOG_SLOTS, QUEST_LOG_STRIDE, UnitField } from "../../../world/protocol/fields.ts";
import { type Guid, HighGuid, highOf } from "../../../world/protocol/guid.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { QuestRewards } from "../../contract/events.ts";
import type { QuestMarker } from "../../contract/view.ts";
import type { Actions, Game } from "../game.ts";
import { verdict } from "../reasons.ts";
import { Lookup } from "../view/lookup.ts";
import { offeredQuests, personalise } from "./dialogue.ts";
import { useGameObject } from "./game_objects.ts";

const QUEST_GIVER_FLAG = 0x2;
/** By `QuestStatus`. */
const MARKERS: readonly QuestMarker[] = [
  "none",
  "unavailable",
  "chat",
  "incomplete",
  "reward",
  "available",
  "reward",
  "reward",
];

type Names = `quest_${"list" | "details" | "accept" | "complete" | "request_reward" | "choose_reward"}`;

export function questGivers(game: Game): Actions<Names> {
  trackMarkers(game);
  relayDialogues(game);
  game.relay("SMSG_QUESTGIVER_QUEST_COMPLETE", ({ quest, experience, money, rewards }) => (
    { questId: quest, xp: experience, money, rewards: rewards.map((item) => game.templates.stack(item)) }
  ));
  game.relay("SMSG_QUESTGIVER_QUEST_INVALID", ({ reason }) => verdict(m.QuestFailure, reason));
  game.relay(
    "SMSG_QUESTGIVER_QUEST_FAILED",
    ({ quest, reason }) => ({ questId: quest, ...verdict(m.QuestFailure, reason) }),
  );
  game.relay("SMSG_QUESTLOG_FULL", () => ({}));

  const about = ({ guid, questId }: { guid: string; questId: number }): { npc: Guid; quest: number } => (
    { npc: BigInt(guid), quest: questId }
  );
  return {
    quest_list: ({ guid }) => {
      const npc = BigInt(guid);
      if (highOf(npc) === HighGuid.GAME_OBJECT) useGameObject(game, npc);
      else game.send(m.CMSG_QUESTGIVER_HELLO, { npc });
    },
    quest_details: (args) => game.send(m.CMSG_QUESTGIVER_QUERY_QUEST, about(args)),
    quest_accept: (args) => game.send(m.CMSG_QUESTGIVER_ACCEPT_QUEST, about(args)),
    quest_complete: (args) => game.send(m.CMSG_QUESTGIVER_COMPLETE_QUEST, about(args)),
    quest_request_reward: (args) => game.send(m.CMSG_QUESTGIVER_REQUEST_REWARD, about(args)),
    quest_choose_reward: (args) =>
      game.send(m.CMSG_QUESTGIVER_CHOOSE_REWARD, { ...about(args), choice: args.rewardIndex }),
  };
}

function relayDialogues(game: Game): void {
  const heading = (
    { npc, quest, title }: { npc: Guid; quest: number; title: string },
  ): { guid: string; questId: number; title: string } => (
    { guid: String(npc), questId: quest, title }
  );
  game.relay("SMSG_QUESTGIVER_QUEST_LIST", ({ npc, greeting, quests }) => (
    { guid: String(npc), greeting: personalise(game, greeting), quests: offeredQuests(quests) }
  ));
  game.relay("SMSG_QUESTGIVER_QUEST_DETAILS", (offer) => ({
    ...heading(offer),
    details: personalise(game, offer.details),
    objectives: personalise(game, offer.objectives),
    ...rewardsOf(game, offer),
  }));
  game.relay("SMSG_QUESTGIVER_REQUEST_ITEMS", (request) => ({
    ...heading(request),
    text: personalise(game, request.text),
    requiredMoney: request.money,
    requiredItems: request.items.map((item) => game.templates.stack(item)),
    completable: request.isCompletable,
  }));
  game.relay("SMSG_QUESTGIVER_OFFER_REWARD", (offer) => (
    { ...heading(offer), text: personalise(game, offer.text), ...rewardsOf(game, offer) }
  ));
}

function rewardsOf(
  { templates }: Game,
  offer: Pick<BodyOf<typeof m.SMSG_QUESTGIVER_OFFER_REWARD>, "choices" | "rewards" | "money">,
): QuestRewards {
  return {
    choiceRewards: offer.choices.map((item) => templates.stack(item)),
    rewards: offer.rewards.map((item) => templates.stack(item)),
    money: offer.money,
  };
}

/** The marks are asked for again whenever the quest log or the level changes. */
function trackMarkers(game: Game): void {
  const markers = new Lookup<Guid, QuestMarker>(
    game.feed,
    (npc) => game.send(m.CMSG_QUESTGIVER_STATUS_QUERY, { npc }),
  );
  game.on(m.SMSG_QUESTGIVER_STATUS, ({ npc, status }) => markers.answer(npc, MARKERS[status] ?? "none"));
  game.unitDetails.push((unit) => (
    unit.hasFlag(UnitField.NPC_FLAGS, QUEST_GIVER_FLAG) ? { questGiver: markers.get(unit.guid) } : {}
  ));

  function refresh(): void {
    markers.forget();
    game.feed.touchAll();
  }
  const log = game.self.fields.subarray(
    PlayerField.QUEST_LOG,
    PlayerField.QUEST_LOG + QUEST_LOG_SLOTS * QUEST_LOG_STRIDE,
  );
  let lastStanding = "";
  game.selfWatchers.push(() => {
    const standing = [game.self.fields[UnitField.LEVEL], log].join();
    if (standing !== lastStanding) refresh();
    lastStanding = standing;
  });
  game.on(m.SMSG_QUESTGIVER_QUEST_COMPLETE, refresh);
}
