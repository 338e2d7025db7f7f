/** Taking what the dead leave. */
import { list, struct, u32, u8, unused, when, whenOneOf } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const LootType = { REFUSED: 0, CORPSE: 1, CONTAINER: 2, FISHING: 3 } as const;
export const LootFailure = {
  DID_NOT_KILL: 0,
  TOO_FAR: 4,
  BAD_FACING: 5,
  LOCKED: 6,
  NOT_STANDING: 8,
  STUNNED: 9,
  PLAYER_NOT_FOUND: 10,
  MASTER_INVENTORY_FULL: 12,
  MASTER_UNIQUE_ITEM: 13,
  MASTER_OTHER: 14,
  ALREADY_PICKPOCKETED: 15,
} as const;
export const LootSlotType = { FREE: 0, BEING_ROLLED: 1, MASTER: 2, LOCKED: 3, OWNER: 4 } as const;

export const CMSG_LOOT = fromClient("CMSG_LOOT", { guid });
export const SMSG_LOOT_RESPONSE = fromServer("SMSG_LOOT_RESPONSE", {
  guid,
  type: u8,
  failure: whenOneOf("type", [LootType.REFUSED], u8),
  loot: when(
    "type",
    (type) => type !== LootType.REFUSED,
    struct({
      money: u32,
      items: list(
        u8,
        struct({
          slot: u8,
          entry: u32,
          count: u32,
          displayId: u32,
          suffixFactor: u32,
          randomProperty: u32,
          slotType: u8,
        }),
      ),
    }),
  ),
});
export const CMSG_AUTOSTORE_LOOT_ITEM = fromClient("CMSG_AUTOSTORE_LOOT_ITEM", { slot: u8 });
export const SMSG_LOOT_REMOVED = fromServer("SMSG_LOOT_REMOVED", { slot: u8 });
export const CMSG_LOOT_MONEY = fromClient("CMSG_LOOT_MONEY", {});
export const SMSG_LOOT_CLEAR_MONEY = fromServer("SMSG_LOOT_CLEAR_MONEY", {});
export const SMSG_LOOT_MONEY_NOTIFY = fromServer("SMSG_LOOT_MONEY_NOTIFY", { amount: u32 });
export const CMSG_LOOT_RELEASE = fromClient("CMSG_LOOT_RELEASE", { guid });
export const SMSG_LOOT_RELEASE_RESPONSE = fromServer("SMSG_LOOT_RELEASE_RESPONSE", {
  guid,
  unknown: unused(u8, 1),
});
