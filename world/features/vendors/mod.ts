/** Buying from creatures, and selling to them. */
import { NpcFlag } from "../../../data/content/creatures.ts";
import { GossipService } from "../../../data/content/gossip.ts";
import type { Player } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { OWN_SLOTS } from "../../protocol/codes/slots.ts";
import { UnitField } from "../../protocol/fields.ts";
import { type Guid, NO_GUID } from "../../protocol/guid.ts";
import { GossipIcon } from "../../protocol/messages/quests.ts";
import {
  CMSG_BUY_ITEM,
  CMSG_BUY_ITEM_IN_SLOT,
  CMSG_BUYBACK_ITEM,
  CMSG_LIST_INVENTORY,
  CMSG_SELL_ITEM,
  SellFailure,
  SMSG_SELL_ITEM,
} from "../../protocol/messages/vendors.ts";
import { isBagSlot, slotOf } from "../../rules/inventory/positions.ts";
import { findOwned, itemsOf } from "../../rules/inventory/state.ts";
import { inventoryChanged, reportRefusal } from "../../rules/inventory/transfer.ts";
import { findNpc } from "../creatures/api.ts";
import { menuOpening } from "../gossip/api.ts";
import { buy, listWares } from "./buying.ts";
import { buyBack, sell, showBuybackPrices } from "./selling.ts";

export function vendors(world: World): void {
  world.on(menuOpening, ({ player, npc, options }) => {
    if (!npc.fields.hasFlag(UnitField.NPC_FLAGS, NpcFlag.VENDOR)) return;
    options.push({
      service: GossipService.VENDOR,
      icon: GossipIcon.VENDOR,
      text: "Show me what you sell.",
      choose: () => listWares(world, player, npc),
    });
  });
  world.on(entering.loaded, (player) => showBuybackPrices(world, player));
  world.on(inventoryChanged, ({ player }) => showBuybackPrices(world, player));

  world.handle(CMSG_LIST_INVENTORY, "any", (player, { vendor: guid }) => {
    const vendor = findNpc(world, player, guid, NpcFlag.VENDOR);
    if (vendor) listWares(world, player, vendor);
    else {world.send(player, SMSG_SELL_ITEM, {
        vendor: guid,
        item: NO_GUID,
        result: SellFailure.CANT_FIND_VENDOR,
      });}
  });
  world.handle(CMSG_BUY_ITEM, "any", (player, order) => buy(world, player, order));
  world.handle(CMSG_BUY_ITEM_IN_SLOT, "any", (player, order) => {
    const bag = bagNamed(player, order.bag);
    if (bag === undefined) reportRefusal(world, player, InventoryResult.ITEM_DOESNT_GO_TO_SLOT);
    else buy(world, player, order, { bag, slot: order.slot });
  });
  world.handle(CMSG_SELL_ITEM, "any", (player, sale) => sell(world, player, sale));
  world.handle(CMSG_BUYBACK_ITEM, "any", (player, request) => buyBack(world, player, request));
}

/** The player's guid stands for its own slots. */
function bagNamed(player: Player, guid: Guid): number | undefined {
  if (guid === player.guid) return OWN_SLOTS;
  const position = findOwned(itemsOf.of(player), guid);
  return position !== undefined && isBagSlot(position) ? slotOf(position) : undefined;
}
