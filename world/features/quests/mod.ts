/** Quests: their givers, the log, and the rewards. */
import { GameObjectType } from "../../../data/client/game_objects.ts";
import { NpcFlag } from "../../../data/content/creatures.ts";
import type { QuestTemplate } from "../../../data/content/quests.ts";
import { isUnit, type Player } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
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
import { findOwned, itemsOf, templateOfItem } from "../../rules/inventory/state.ts";
import { findNpc } from "../creatures/api.ts";
import { findObject, objectUsed } from "../game_objects/api.ts";
import { addCommands } from "../gm/api.ts";
import { closeGossip, menuOpening, objectMenuOf, objectMenuOpening } from "../gossip/api.ts";
import { QUEST_COMMANDS } from "./commands.ts";
import { questConditions } from "./conditions.ts";
import { abandon, accept, handIn } from "./dealings.ts";
import { isEligible } from "./eligibility.ts";
import { journalOf, logSlotOf, savedQuests, showLog } from "./journal.ts";
import { objectives } from "./objectives.ts";
import { canHandIn, type Giver, giverOf, markOf } from "./offers.ts";
import { questSpells } from "./quest_spells.ts";
import { findSharer, questSharing } from "./sharing.ts";
import {
  addQuestsToMenu,
  describeQuest,
  questMenu,
  showDetails,
  showProgress,
  showReward,
  type Talk,
} from "./windows.ts";

export function quests(world: World): void {
  savedQuests(world);
  addCommands(world, QUEST_COMMANDS);
  objectives(world);
  questSpells(world);
  questConditions(world);
  questSharing(world);
  world.on(menuOpening, (menu) => addQuestsToMenu(world, menu));
  world.on(
    objectMenuOpening,
    (menu) => menu.quests = questMenu(world, menu.player, giverOf(world, menu.npc)),
  );
  world.on(objectUsed, ({ player, object, template }) => {
    if (template.type === GameObjectType.QUEST_GIVER && objectMenuOf(world, template) === 0) {
      questMenu(world, player, giverOf(world, object))?.open();
    }
  });
  handleGivers(world);

  world.handle(CMSG_QUESTGIVER_STATUS_QUERY, "any", (player, { npc: guid }) => {
    const npc = world.findInSight(player, guid);
    const isFriend = npc && !(isUnit(npc) && reactionTo(world, npc, player) === "hostile");
    world.send(player, SMSG_QUESTGIVER_STATUS, {
      npc: guid,
      status: isFriend ? markOf(world, player, giverOf(world, npc)) : QuestStatus.NONE,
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

/** The giver, if the player can deal with it now. */
function findGiver(world: World, player: Player, guid: Guid): Giver | undefined {
  const entity = findNpc(world, player, guid, NpcFlag.QUEST_GIVER) ?? findObject(world, player, guid);
  if (entity) return giverOf(world, entity);
  const items = itemsOf.of(player), position = findOwned(items, guid);
  if (position === undefined || !isAlive(player)) return undefined;
  const quest = world.content.quests.get(templateOfItem(world, items.get(position)!).startsQuest ?? 0);
  return quest && { guid, entity: player, starts: [quest], ends: [] };
}

function handleGivers(world: World): void {
  /** The window closes unless the giver is at hand and has that quest among its `business`. */
  const handleTalk = <T extends { npc: Guid; quest: number }>(
    message: ClientMessage<T>,
    business: (giver: Giver, player: Player) => readonly QuestTemplate[],
    handler: (talk: Talk, request: T) => void,
  ): void =>
    world.handle(message, "any", (player, request) => {
      const giver = findGiver(world, player, request.npc) ?? findSharer(player, request.npc);
      const quest = giver && business(giver, player).find(({ id }) => id === request.quest);
      if (giver && quest) handler({ player, giver, quest }, request);
      else closeGossip(world, player);
    });
  const ending = ({ ends }: Giver, player: Player): QuestTemplate[] =>
    ends.filter((quest) =>
      logSlotOf(player, quest.id) >= 0 || (quest.isInstant && isEligible(world, player, quest))
    );

  handleTalk(
    CMSG_QUESTGIVER_QUERY_QUEST,
    ({ starts, ends }) => [...starts, ...ends],
    (talk) => showDetails(world, talk),
  );
  handleTalk(CMSG_QUESTGIVER_ACCEPT_QUEST, ({ starts }) => starts, (talk) => {
    accept(world, talk);
    closeGossip(world, talk.player);
  });
  handleTalk(CMSG_QUESTGIVER_COMPLETE_QUEST, ending, (talk) => showProgress(world, talk));
  handleTalk(CMSG_QUESTGIVER_REQUEST_REWARD, ending, (talk) => {
    if (canHandIn(world, talk.player, talk.quest)) showReward(world, talk);
    else showProgress(world, talk);
  });
  handleTalk(CMSG_QUESTGIVER_CHOOSE_REWARD, ending, (talk, { choice }) => handIn(world, talk, choice));
  world.handle(CMSG_QUESTGIVER_CANCEL, "any", (player) => closeGossip(world, player));
}
