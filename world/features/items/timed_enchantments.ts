/** Poisons, oils and whetstones wear off. */
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { SMSG_ITEM_ENCHANT_TIME_UPDATE } from "../../protocol/messages/items.ts";
import { EnchantmentSlot } from "../../rules/inventory/enchantments.ts";
import type { Plan, Result } from "../../rules/inventory/plan.ts";
import { itemGuid, type Items, itemsOf } from "../../rules/inventory/state.ts";
import { inventoryChanged, transfer } from "../../rules/inventory/transfer.ts";

const nextEnding = new Component<Timer>();

export function timedEnchantments(world: World): void {
  world.on(entering.shown, (player) => follow(world, player, new Map()));
  world.on(inventoryChanged, ({ player, before }) => follow(world, player, before));
}

/** Tells the client of those that are new, and waits for the first to end. */
function follow(world: World, player: Player, before: Items): void {
  const told = new Set(before.values().map((item) => item.timedEnchantment));
  let firstEnd = Infinity;
  for (const item of itemsOf.of(player).values()) {
    if (!item.timedEnchantment) continue;
    const { endsAt } = item.timedEnchantment, seconds = Math.max(0, Math.ceil((endsAt - world.now) / 1000));
    firstEnd = Math.min(firstEnd, endsAt);
    if (told.has(item.timedEnchantment)) continue;
    world.send(player, SMSG_ITEM_ENCHANT_TIME_UPDATE, {
      item: itemGuid(item),
      slot: EnchantmentSlot.TIMED,
      seconds,
      player: player.guid,
    });
  }
  nextEnding.find(player)?.cancel();
  if (firstEnd === Infinity) return;
  nextEnding.set(player, world.after(firstEnd - world.now, player, () => transfer(world, player, dropEnded)));
}

function dropEnded(plan: Plan): Result {
  for (const [position, { timedEnchantment }] of plan.items) {
    if (timedEnchantment && timedEnchantment.endsAt <= plan.world.now) {
      plan.change(position, { timedEnchantment: undefined });
    }
  }
  return InventoryResult.OK;
}
