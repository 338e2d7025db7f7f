/** Trading face to face. */
import { bool32, bool8, padding, repeated, struct, u32, u8, unused, whenOneOf } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const TradeStatus = {
  BUSY: 0,
  PROPOSED: 1,
  OPEN: 2,
  CANCELLED: 3,
  ACCEPTED: 4,
  NO_TARGET: 6,
  UNACCEPTED: 7,
  COMPLETE: 8,
  TOO_FAR: 10,
  WRONG_FACTION: 11,
  FAILED: 12,
  IGNORED: 14,
  YOU_ARE_STUNNED: 15,
  TARGET_STUNNED: 16,
  YOU_ARE_DEAD: 17,
  TARGET_DEAD: 18,
  YOU_ARE_LOGGING_OUT: 19,
  TARGET_LOGGING_OUT: 20,
} as const;
export const TRADE_SLOTS = 7;
/** What lies in the last slot stays its owner's, and is there to be enchanted. */
export const ENCHANTING_SLOT = 6;

export const CMSG_INITIATE_TRADE = fromClient("CMSG_INITIATE_TRADE", { guid });
export const CMSG_BEGIN_TRADE = fromClient("CMSG_BEGIN_TRADE", {});
export const CMSG_BUSY_TRADE = fromClient("CMSG_BUSY_TRADE", {});
export const CMSG_IGNORE_TRADE = fromClient("CMSG_IGNORE_TRADE", {});
export const CMSG_ACCEPT_TRADE = fromClient("CMSG_ACCEPT_TRADE", { unknown: padding(4) });
export const CMSG_UNACCEPT_TRADE = fromClient("CMSG_UNACCEPT_TRADE", {});
export const CMSG_CANCEL_TRADE = fromClient("CMSG_CANCEL_TRADE", {});
export const CMSG_SET_TRADE_ITEM = fromClient("CMSG_SET_TRADE_ITEM", {
  tradeSlot: u8,
  from: struct({ bag: u8, slot: u8 }),
});
export const CMSG_CLEAR_TRADE_ITEM = fromClient("CMSG_CLEAR_TRADE_ITEM", { tradeSlot: u8 });
export const CMSG_SET_TRADE_GOLD = fromClient("CMSG_SET_TRADE_GOLD", { money: u32 });

export const SMSG_TRADE_STATUS = fromServer("SMSG_TRADE_STATUS", {
  status: u32,
  proposer: whenOneOf("status", [TradeStatus.PROPOSED], guid),
  failure: whenOneOf(
    "status",
    [TradeStatus.FAILED],
    struct({ result: u32, isTheirs: bool8, limit: padding(4) }),
  ),
});

const EMPTY_TRADE_SLOT = {
  tradeSlot: 0,
  entry: 0,
  displayId: 0,
  count: 0,
  isWrapped: false,
  giver: 0n,
  enchantment: 0,
  maker: 0n,
  charges: 0,
  randomProperty: 0,
  lock: 0,
  maxDurability: 0,
  durability: 0,
};

export const SMSG_TRADE_STATUS_EXTENDED = fromServer("SMSG_TRADE_STATUS_EXTENDED", {
  isTheirs: bool8,
  slotCount: unused(u32, TRADE_SLOTS),
  shownSlotCount: unused(u32, TRADE_SLOTS),
  money: u32,
  /** What this side casts on the other's item in the enchanting slot. */
  spell: u32,
  slots: repeated(
    TRADE_SLOTS,
    struct({
      tradeSlot: u8,
      entry: u32,
      displayId: u32,
      count: u32,
      isWrapped: bool32,
      giver: guid,
      enchantment: u32,
      maker: guid,
      charges: u32,
      suffixFactor: padding(4),
      randomProperty: u32,
      lock: u32,
      maxDurability: u32,
      durability: u32,
    }),
    EMPTY_TRADE_SLOT,
  ),
});
