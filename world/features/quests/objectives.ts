/** Progress, from kills and from what comes into and leaves the bags. */
import type { Player, Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_QUESTUPDATE_ADD_ITEM, SMSG_QUESTUPDATE_ADD_KILL } from "../../protocol/messages/quests.ts";
import { countIn, type Items, itemsOf } from "../../rules/inventory/state.ts";
import { inventoryChanged } from "../../rules/inventory/transfer.ts";
import { creatureKilled } from "../creatures/api.ts";
import { questNeedsChanged } from "./api.ts";
import { showLog, undertakingsOf } from "./journal.ts";

export function objectives(world: World): void {
  world.on(creatureKilled, ({ player, creature }) => countKill(world, player, creature));
  world.on(inventoryChanged, ({ player, before }) => countItems(world, player, before));
}

function countKill(world: World, player: Player, { entry, guid: victim }: Unit): void {
  for (const { quest, kills } of undertakingsOf(player)) {
    const goal = quest.requiredKills.findIndex(({ creature, count }, i) =>
      creature === entry && kills[i] < count
    );
    if (goal < 0) continue;
    const count = ++kills[goal], required = quest.requiredKills[goal].count;
    world.send(player, SMSG_QUESTUPDATE_ADD_KILL, { quest: quest.id, entry, count, required, victim });
    showLog(player);
  }
}

function countItems(world: World, player: Player, before: Items): void {
  for (
    const { item: entry, count: required } of undertakingsOf(player).flatMap(({ quest }) =>
      quest.requiredItems
    )
  ) {
    const [had, has] = [before, itemsOf.of(player)].map((items) => Math.min(required, countIn(items, entry)));
    if (has === had) continue;
    if (has > had) world.send(player, SMSG_QUESTUPDATE_ADD_ITEM, { entry, count: has - had });
    showLog(player);
    world.emit(questNeedsChanged, player);
  }
}
