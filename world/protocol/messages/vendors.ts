/** Buying and selling. */
import { list, padding, struct, trailing, u32, u8 } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const BuyFailure = {
  CANT_FIND_ITEM: 0,
  ITEM_ALREADY_SOLD: 1,
  NOT_ENOUGH_MONEY: 2,
  SELLER_DOES_NOT_LIKE_YOU: 4,
  TOO_FAR: 5,
  SOLD_OUT: 7,
  CANT_CARRY_MORE: 8,
  RANK_TOO_LOW: 11,
  REPUTATION_TOO_LOW: 12,
} as const;
export const SellFailure = {
  CANT_FIND_ITEM: 1,
  CANT_SELL_ITEM: 2,
  CANT_FIND_VENDOR: 3,
  NOT_YOURS: 4,
  ONLY_EMPTY_BAG: 6,
} as const;

export const MAX_VENDOR_ITEMS = 128;
export const UNLIMITED_STOCK = 0xffff_ffff;

export const CMSG_LIST_INVENTORY = fromClient("CMSG_LIST_INVENTORY", { vendor: guid });
export const SMSG_LIST_INVENTORY = fromServer("SMSG_LIST_INVENTORY", {
  vendor: guid,
  /** Slots count from 1. */
  items: list(
    u8,
    struct({
      slot: u32,
      entry: u32,
      displayId: u32,
      stock: u32,
      price: u32,
      maxDurability: u32,
      buyCount: u32,
    }),
  ),
  /** Follows an empty list, and is 0. */
  error: trailing(u8),
});

/** The count is of purchases, each of the item's `buyCount`. */
export const CMSG_BUY_ITEM = fromClient("CMSG_BUY_ITEM", {
  vendor: guid,
  entry: u32,
  count: u8,
  unknown: padding(1),
});
export const CMSG_BUY_ITEM_IN_SLOT = fromClient("CMSG_BUY_ITEM_IN_SLOT", {
  vendor: guid,
  entry: u32,
  bag: guid,
  slot: u8,
  count: u8,
});
export const SMSG_BUY_ITEM = fromServer("SMSG_BUY_ITEM", { vendor: guid, slot: u32, stock: u32, count: u32 });
export const SMSG_BUY_FAILED = fromServer("SMSG_BUY_FAILED", { vendor: guid, entry: u32, result: u8 });

/** A count of 0 is the whole stack. Only a refusal is answered; a sale shows in the fields. */
export const CMSG_SELL_ITEM = fromClient("CMSG_SELL_ITEM", { vendor: guid, item: guid, count: u8 });
export const SMSG_SELL_ITEM = fromServer("SMSG_SELL_ITEM", { vendor: guid, item: guid, result: u8 });
export const CMSG_BUYBACK_ITEM = fromClient("CMSG_BUYBACK_ITEM", { vendor: guid, slot: u32 });

/** With no item named, all that is worn or carried. */
export const CMSG_REPAIR_ITEM = fromClient("CMSG_REPAIR_ITEM", { npc: guid, item: guid });
