import type { ItemAmount } from "../../../data/content/items.ts";
import type { QuestTemplate } from "../../../data/content/quests.ts";
import type { Player } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import { countIn, itemsOf, moneyOf } from "../../rules/inventory/state.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { reputationWith } from "../../rules/reputation.ts";
import {
  Call,
  Catalogues,
  type Command,
  command,
  Level,
  linkTo,
  refuse,
  rowOf,
  selectedPlayer,
} from "../gm/api.ts";
import { addReputation } from "../reputation/api.ts";
import { completeQuestEvent } from "./credit.ts";
import { abandon, enterInLog } from "./dealings.ts";
import { currentUndertaking, journalOf, logSlotOf, noteProgress } from "./journal.ts";

const args = { quest: rowOf(Catalogues.quest), player: selectedPlayer };

function give(world: World, player: Player, wanted: readonly ItemAmount[], copper: number = 0): void {
  const lacking = wanted.map(({ item, count }) => ({
    item,
    count: count - countIn(itemsOf.of(player), item),
  }))
    .filter(({ count }) => count > 0);
  if (transfer(world, player, (plan) => plan.give(lacking, "npc") || plan.earn(copper))) {
    refuse(`${player.session.character.name} cannot hold the quest's items.`);
  }
}

function report(call: Call, player: Player, deed: string, { id }: QuestTemplate): string {
  return `${player.session.character.name} ${deed} ${linkTo(call.world, Catalogues.quest, id)}.`;
}

export const QUEST_COMMANDS: readonly Command[] = [
  command({
    name: "quest add",
    level: Level.ADMINISTRATOR,
    args,
    help: "Puts a quest in the log, whatever it requires. Its scripts do not start.",
    run(call, { quest, player }): void {
      const { world } = call, { log, rewarded } = journalOf.of(player), slot = log.indexOf(undefined);
      if (logSlotOf(player, quest.id) >= 0) refuse(report(call, player, "already has", quest));
      if (slot < 0) refuse("The quest log is full.");
      give(world, player, quest.sourceItem ? [quest.sourceItem] : []);
      rewarded.delete(quest.id);
      enterInLog(world, player, slot, quest);
      call.say(report(call, player, "now has", quest));
    },
  }),
  command({
    name: "quest complete",
    level: Level.ADMINISTRATOR,
    args,
    help: "Meets every objective of a quest in the log, so that it can be handed in.",
    run(call, { quest, player }): void {
      const { world } = call,
        { requiredItems, requiredKills, rewardMoney, goalFaction, goalReputation = 0 } = quest;
      const entry = currentUndertaking(player, quest.id) ??
        refuse(report(call, player, "has failed, or is not on,", quest));
      give(world, player, requiredItems, Math.max(0, -rewardMoney - moneyOf(player)));
      requiredKills.forEach(({ count }, goal) => entry.kills[goal] = count);
      const lacking = goalFaction ? goalReputation - reputationWith(player, goalFaction) : 0;
      if (lacking > 0) addReputation(world, player, goalFaction!, lacking, false);
      completeQuestEvent(world, player, quest.id);
      noteProgress(world, player);
      call.say(report(call, player, "can hand in", quest));
    },
  }),
  command({
    name: "quest remove",
    level: Level.ADMINISTRATOR,
    args,
    help: "Takes a quest out of the log, and forgets that it was ever handed in.",
    run(call, { quest, player }): void {
      const { world } = call, slot = logSlotOf(player, quest.id);
      if (slot < 0 && !journalOf.of(player).rewarded.has(quest.id)) {
        refuse(report(call, player, "never had", quest));
      }
      abandon(world, player, slot);
      if (logSlotOf(player, quest.id) >= 0) refuse("The item that came with it cannot be taken back now.");
      journalOf.of(player).rewarded.delete(quest.id);
      noteProgress(world, player);
      call.say(report(call, player, "is rid of", quest));
    },
  }),
];
