/** Quests: their givers, the log, and the rewards. */
import { NpcFlag } from "../../../data/content/creatures.ts";
import type { QuestTemplate } from "../../../data/content/quests.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import type { Guid } from "../../protocol/guid.ts";
import type { ClientMessage } from "../../protocol/message.ts";
import {
  CMSG_QUEST_QUERY,
  CMSG_QUESTGIVER_ACCEPT_QUEST,
  CMSG_QUESTGIVER_CANCEL,
  CMSG_QUESTGIVER_CHOOSE_REWARD,
  CMSG_QUESTGIVER_COMPLETE_QUEST,
  CMSG_QUESTGIVER_QUERY_QUEST,
  CMSG_QUESTGIVER_REQUEST_REWARD,
  CMSG_QUESTGIVER_STATUS_QUERY,
  CMSG_QUESTLOG_REMOVE_QUEST,
  CMSG_QUESTLOG_SWAP_QUEST,
  QuestStatus,
  SMSG_QUEST_QUERY_RESPONSE,
  SMSG_QUESTGIVER_STATUS,
} from "../../protocol/messages/quests.ts";
import { reactionTo } from "../../rules/combat/targets.ts";
import { findNpc } from "../creatures/api.ts";
import { closeGossip, menuOpening } from "../gossip/api.ts";
import { questConditions } from "./conditions.ts";
import { abandon, accept, handIn } from "./dealings.ts";
import { isComplete, journalOf, logSlotOf, savedQuests, showLog } from "./journal.ts";
import { objectives } from "./objectives.ts";
import { markOf, questsEndedBy, questsStartedBy } from "./offers.ts";
import {
  addQuestsToMenu,
  describeQuest,
  showDetails,
  showProgress,
  showReward,
  type Talk,
} from "./windows.ts";

export function quests(world: World): void {
  savedQuests(world);
  objectives(world);
  questConditions(world);
  world.on(menuOpening, (menu) => addQuestsToMenu(world, menu));
  handleGivers(world);

  world.handle(CMSG_QUESTGIVER_STATUS_QUERY, "any", (player, { npc: guid }) => {
    const npc = world.findUnitInSight(player, guid);
    const isFriend = npc && reactionTo(world, npc, player) !== "hostile";
    world.send(player, SMSG_QUESTGIVER_STATUS, {
      npc: guid,
      status: isFriend ? markOf(world, player, npc) : QuestStatus.NONE,
    });
  });
  world.handle(CMSG_QUEST_QUERY, "any", (player, { quest: id }) => {
    const quest = world.content.quests.get(id);
    if (quest) world.send(player, SMSG_QUEST_QUERY_RESPONSE, describeQuest(world, quest));
  });
  world.handle(CMSG_QUESTLOG_REMOVE_QUEST, "any", (player, { slot }) => abandon(world, player, slot));
  world.handle(CMSG_QUESTLOG_SWAP_QUEST, "any", (player, { first, second }) => {
    const { log } = journalOf.of(player);
    if (first >= log.length || second >= log.length) return;
    [log[first], log[second]] = [log[second], log[first]];
    showLog(player);
  });
}

function handleGivers(world: World): void {
  /** The window closes unless the creature is at hand and has that quest among its `business`. */
  const handleTalk = <T extends { npc: Guid; quest: number }>(
    message: ClientMessage<T>,
    business: (npc: Unit, player: Player) => QuestTemplate[],
    handler: (talk: Talk, request: T) => void,
  ): void =>
    world.handle(message, "any", (player, request) => {
      const npc = findNpc(world, player, request.npc, NpcFlag.QUEST_GIVER);
      const quest = npc && business(npc, player).find(({ id }) => id === request.quest);
      if (npc && quest) handler({ player, npc, quest }, request);
      else closeGossip(world, player);
    });
  const starting = (npc: Unit): QuestTemplate[] => questsStartedBy(world, npc);
  const ending = (npc: Unit, player: Player): QuestTemplate[] =>
    questsEndedBy(world, npc).filter(({ id }) => logSlotOf(player, id) >= 0);

  handleTalk(
    CMSG_QUESTGIVER_QUERY_QUEST,
    (npc) => [...starting(npc), ...questsEndedBy(world, npc)],
    (talk) => showDetails(world, talk),
  );
  handleTalk(CMSG_QUESTGIVER_ACCEPT_QUEST, starting, (talk) => {
    accept(world, talk);
    closeGossip(world, talk.player);
  });
  handleTalk(CMSG_QUESTGIVER_COMPLETE_QUEST, ending, (talk) => showProgress(world, talk));
  handleTalk(CMSG_QUESTGIVER_REQUEST_REWARD, ending, (talk) => {
    if (isComplete(talk.player, talk.quest)) showReward(world, talk);
    else showProgress(world, talk);
  });
  handleTalk(CMSG_QUESTGIVER_CHOOSE_REWARD, ending, (talk, { choice }) => handIn(world, talk, choice));
  world.handle(CMSG_QUESTGIVER_CANCEL, "any", (player) => closeGossip(world, player));
}
