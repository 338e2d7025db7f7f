/** Progress, from what players do and from what comes into and leaves their bags. */
import type { ItemAmount } from "../../../data/content/items.ts";
import { QuestFlag, type QuestTemplate } from "../../../data/content/quests.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import { isAlive, isGhost } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_QUESTUPDATE_ADD_ITEM } from "../../protocol/messages/quests.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { countIn, type Items, itemsOf } from "../../rules/inventory/state.ts";
import { inventoryChanged } from "../../rules/inventory/transfer.ts";
import { reputationChanged } from "../../rules/reputation.ts";
import { triggerReached } from "../area_triggers/api.ts";
import { creatureKilled } from "../creatures/api.ts";
import { talkEnded } from "../gossip/api.ts";
import { completeQuestEvent, failQuest, giveCredit, giveKillCredit, watchDeadline } from "./credit.ts";
import { noteProgress, undertakingsOf } from "./journal.ts";

export function objectives(world: World): void {
  world.on(creatureKilled, ({ sharers, creature: { entry, guid } }) => {
    for (const player of sharers) if (!isGhost(player)) giveKillCredit(world, player, entry, guid);
  });
  world.on(talkEnded, ({ player, npc: { entry, guid } }) => giveCredit(world, player, { entry, guid }));
  world.on(inventoryChanged, ({ player, before }) => countItems(world, player, before));
  world.on(reputationChanged, (player) => {
    if (undertakingsOf(player).some(({ quest }) => quest.goalFaction)) noteProgress(world, player);
  });
  world.on(triggerReached, ({ player, trigger }) => {
    if (!isAlive(player)) return;
    for (const id of world.content.explorationQuests.get(trigger) ?? []) {
      completeQuestEvent(world, player, id);
    }
  });
  world.on(
    entering.done,
    (player) => undertakingsOf(player).forEach((entry) => watchDeadline(world, player, entry)),
  );
  world.on(unitDied, ({ victim }) => {
    if (!isPlayer(victim)) return;
    for (const { quest: { id, flags = 0 } } of undertakingsOf(victim)) {
      if (flags & QuestFlag.STAY_ALIVE) failQuest(world, victim, id);
    }
  });
}

function countItems(world: World, player: Player, before: Items): void {
  const quests = undertakingsOf(player).map(({ quest }) => quest), after = itemsOf.of(player);
  const hasChanged = ({ item }: ItemAmount): boolean => countIn(before, item) !== countIn(after, item);
  for (const { item: entry, count: required } of quests.flatMap(({ requiredItems }) => requiredItems)) {
    const [had, has] = [before, after].map((items) => Math.min(required, countIn(items, entry)));
    if (has > had) world.send(player, SMSG_QUESTUPDATE_ADD_ITEM, { entry, count: has - had });
  }
  const isAffected = ({ requiredItems, neededDrops, rewardMoney }: QuestTemplate): boolean =>
    rewardMoney < 0 || requiredItems.some(hasChanged) || neededDrops?.some(hasChanged) === true;
  if (quests.some(isAffected)) noteProgress(world, player);
}
