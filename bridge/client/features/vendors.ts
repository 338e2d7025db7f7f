/** Buying and selling. */
import { NO_GUID } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { Actions, Game } from "../game.ts";
import { verdict } from "../reasons.ts";

export function vendors(
  game: Game,
): Actions<"vendor_list" | "buy_item" | "sell_item" | "buyback_item" | "repair_all"> {
  game.relay("SMSG_LIST_INVENTORY", ({ vendor, items }) => ({
    vendorGuid: String(vendor),
    items: items.map(({ slot, entry, price, buyCount, stock }) => ({
      slot,
      ...game.templates.stack({ entry, count: buyCount }),
      price,
      buyCount,
      leftInStock: stock === m.UNLIMITED_STOCK ? -1 : stock,
    })),
  }));
  game.relay("SMSG_BUY_ITEM", ({ vendor, slot, count }) => ({ vendorGuid: String(vendor), slot, count }));
  game.relay("SMSG_BUY_FAILED", ({ vendor, entry, result }) => (
    { vendorGuid: String(vendor), itemId: entry, ...verdict(m.BuyFailure, result) }
  ));
  game.relay("SMSG_SELL_ITEM", ({ vendor, item, result }) => (
    { vendorGuid: String(vendor), itemGuid: String(item), ...verdict(m.SellFailure, result) }
  ));
  return {
    vendor_list: ({ guid }) => game.send(m.CMSG_LIST_INVENTORY, { vendor: BigInt(guid) }),
    buy_item: ({ guid, itemId, count }) =>
      game.send(m.CMSG_BUY_ITEM, { vendor: BigInt(guid), entry: itemId, count }),
    buyback_item: ({ guid, slot }) => game.send(m.CMSG_BUYBACK_ITEM, { vendor: BigInt(guid), slot }),
    repair_all: ({ guid }) => game.send(m.CMSG_REPAIR_ITEM, { npc: BigInt(guid), item: NO_GUID }),
    sell_item: ({ guid, itemGuid, count }) =>
      game.send(m.CMSG_SELL_ITEM, { vendor: BigInt(guid), item: BigInt(itemGuid), count }),
  };
}
