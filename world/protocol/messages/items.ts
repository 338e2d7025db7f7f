/** Moving, wearing and using items. */
import {
  bool32,
  cString,
  padding,
  struct,
  trailing,
  u32,
  u8,
  type ValueOf,
  when,
  whenOneOf,
} from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";
import { InventoryResult } from "../codes/inventory_result.ts";
import { castTargets } from "./spells.ts";

const position = struct({ bag: u8, slot: u8 });
export type ItemPosition = ValueOf<typeof position>;

export const CMSG_SWAP_INV_ITEM = fromClient("CMSG_SWAP_INV_ITEM", { fromSlot: u8, toSlot: u8 });
export const CMSG_SWAP_ITEM = fromClient("CMSG_SWAP_ITEM", { to: position, from: position });
export const CMSG_SPLIT_ITEM = fromClient("CMSG_SPLIT_ITEM", { from: position, to: position, count: u8 });
export const CMSG_AUTOEQUIP_ITEM = fromClient("CMSG_AUTOEQUIP_ITEM", { from: position });
export const CMSG_AUTOEQUIP_ITEM_SLOT = fromClient("CMSG_AUTOEQUIP_ITEM_SLOT", { item: guid, toSlot: u8 });
export const CMSG_AUTOSTORE_BAG_ITEM = fromClient("CMSG_AUTOSTORE_BAG_ITEM", { from: position, toBag: u8 });
/** A count of 0 is the whole stack. */
export const CMSG_DESTROYITEM = fromClient("CMSG_DESTROYITEM", {
  from: position,
  count: u8,
  unknown: padding(3),
});
export const CMSG_USE_ITEM = fromClient("CMSG_USE_ITEM", {
  from: position,
  spellIndex: u8,
  targets: castTargets,
});

export const SMSG_INVENTORY_CHANGE_FAILURE = fromServer("SMSG_INVENTORY_CHANGE_FAILURE", {
  result: u8,
  requiredLevel: whenOneOf("result", [InventoryResult.CANT_EQUIP_LEVEL_I], u32),
  items: when(
    "result",
    (result) => result !== InventoryResult.OK,
    struct({ first: guid, second: guid, bagSubclass: u8 }),
  ),
});

/** The slot of an item that joined a stack. */
export const ADDED_TO_STACK = 0xffff_ffff;

export const SMSG_ITEM_PUSH_RESULT = fromServer("SMSG_ITEM_PUSH_RESULT", {
  player: guid,
  isFromNpc: bool32,
  isCreated: bool32,
  showsInChat: bool32,
  bag: u8,
  slot: u32,
  entry: u32,
  suffixFactor: u32,
  randomProperty: u32,
  count: u32,
});

export const CMSG_OPEN_ITEM = fromClient("CMSG_OPEN_ITEM", { from: position });
export const CMSG_WRAP_ITEM = fromClient("CMSG_WRAP_ITEM", { paper: position, item: position });
export const CMSG_READ_ITEM = fromClient("CMSG_READ_ITEM", { from: position });
export const SMSG_READ_ITEM_OK = fromServer("SMSG_READ_ITEM_OK", { guid });
export const SMSG_READ_ITEM_FAILED = fromServer("SMSG_READ_ITEM_FAILED", { guid });
export const CMSG_PAGE_TEXT_QUERY = fromClient("CMSG_PAGE_TEXT_QUERY", { page: u32, guid: trailing(guid) });
export const SMSG_PAGE_TEXT_QUERY_RESPONSE = fromServer("SMSG_PAGE_TEXT_QUERY_RESPONSE", {
  page: u32,
  text: cString,
  next: u32,
});
export const SMSG_ITEM_ENCHANT_TIME_UPDATE = fromServer("SMSG_ITEM_ENCHANT_TIME_UPDATE", {
  item: guid,
  slot: u32,
  seconds: u32,
  player: guid,
});

export const BankSlotResult = { TOO_MANY: 0, NOT_ENOUGH_MONEY: 1, NOT_A_BANKER: 2, OK: 3 } as const;
export const CMSG_BANKER_ACTIVATE = fromClient("CMSG_BANKER_ACTIVATE", { banker: guid });
export const SMSG_SHOW_BANK = fromServer("SMSG_SHOW_BANK", { banker: guid });
export const CMSG_BUY_BANK_SLOT = fromClient("CMSG_BUY_BANK_SLOT", { banker: guid });
export const SMSG_BUY_BANK_SLOT_RESULT = fromServer("SMSG_BUY_BANK_SLOT_RESULT", { result: u32 });
export const CMSG_AUTOBANK_ITEM = fromClient("CMSG_AUTOBANK_ITEM", { from: position });
/** Out of the bank if it is there, and otherwise into it. */
export const CMSG_AUTOSTORE_BANK_ITEM = fromClient("CMSG_AUTOSTORE_BANK_ITEM", { from: position });

export const SMSG_ITEM_TIME_UPDATE = fromServer("SMSG_ITEM_TIME_UPDATE", { item: guid, seconds: u32 });

export const CMSG_TOGGLE_HELM = fromClient("CMSG_TOGGLE_HELM", {});
export const CMSG_TOGGLE_CLOAK = fromClient("CMSG_TOGGLE_CLOAK", {});
export const CMSG_INSPECT = fromClient("CMSG_INSPECT", { guid });
export const SMSG_INSPECT = fromServer("SMSG_INSPECT", { guid });
