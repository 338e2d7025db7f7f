/** Letters, and the text of those that were made into items. */
import {
  cString,
  f32,
  list,
  padding,
  struct,
  trailing,
  u32,
  u8,
  unused,
  whenOneOf,
} from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const SenderType = { PLAYER: 0, AUCTION_HOUSE: 2, CREATURE: 3, GAME_OBJECT: 4 } as const;
export const MailFlag = { READ: 0x1, RETURNED: 0x2, COPIED: 0x4, PAYMENT: 0x8, HAS_BODY: 0x10 } as const;
export const Stationery = { PLAIN: 41, STAFF: 61, AUCTION: 62 } as const;
export const MailAction = { SEND: 0, TAKE_MONEY: 1, TAKE_ITEM: 2, RETURN: 3, DELETE: 4, COPY: 5 } as const;
export const MailResult = {
  OK: 0,
  INVENTORY: 1,
  CANNOT_SEND_TO_SELF: 2,
  NOT_ENOUGH_MONEY: 3,
  RECIPIENT_NOT_FOUND: 4,
  NOT_YOUR_TEAM: 5,
  INTERNAL_ERROR: 6,
  MAILBOX_FULL: 15,
  WRAPPED_CASH_ON_DELIVERY: 16,
  ATTACHMENT_INVALID: 19,
} as const;
export const MAIL_LIMITS = { subjectBytes: 255, bodyBytes: 4000 } as const;

const letter = { mailbox: guid, id: u32 };

export const CMSG_SEND_MAIL = fromClient("CMSG_SEND_MAIL", {
  mailbox: guid,
  to: cString,
  subject: cString,
  body: cString,
  stationery: unused(u32, Stationery.PLAIN),
  package: padding(4),
  item: guid,
  money: u32,
  cashOnDelivery: u32,
  unknown: padding(9),
});
export const CMSG_GET_MAIL_LIST = fromClient("CMSG_GET_MAIL_LIST", { mailbox: guid });
export const CMSG_MAIL_TAKE_MONEY = fromClient("CMSG_MAIL_TAKE_MONEY", letter);
export const CMSG_MAIL_TAKE_ITEM = fromClient("CMSG_MAIL_TAKE_ITEM", letter);
export const CMSG_MAIL_MARK_AS_READ = fromClient("CMSG_MAIL_MARK_AS_READ", letter);
export const CMSG_MAIL_RETURN_TO_SENDER = fromClient("CMSG_MAIL_RETURN_TO_SENDER", letter);
export const CMSG_MAIL_DELETE = fromClient("CMSG_MAIL_DELETE", letter);
export const CMSG_MAIL_CREATE_TEXT_ITEM = fromClient("CMSG_MAIL_CREATE_TEXT_ITEM", {
  ...letter,
  template: padding(4),
});
export const CMSG_ITEM_TEXT_QUERY = fromClient("CMSG_ITEM_TEXT_QUERY", { textId: u32, holder: padding(8) });
export const SMSG_ITEM_TEXT_QUERY_RESPONSE = fromServer("SMSG_ITEM_TEXT_QUERY_RESPONSE", {
  textId: u32,
  text: cString,
});

export const SMSG_SEND_MAIL_RESULT = fromServer("SMSG_SEND_MAIL_RESULT", {
  id: u32,
  action: u32,
  result: u32,
  inventoryResult: whenOneOf("result", [MailResult.INVENTORY], u32),
  /** With any other result of taking an item. */
  taken: trailing(struct({ entry: u32, count: u32 })),
});
export const SMSG_RECEIVED_MAIL = fromServer("SMSG_RECEIVED_MAIL", { delay: padding(4) });

export const SMSG_MAIL_LIST_RESULT = fromServer("SMSG_MAIL_LIST_RESULT", {
  letters: list(
    u8,
    struct({
      id: u32,
      senderType: u8,
      player: whenOneOf("senderType", [SenderType.PLAYER], guid),
      senderEntry: whenOneOf("senderType", [
        SenderType.AUCTION_HOUSE,
        SenderType.CREATURE,
        SenderType.GAME_OBJECT,
      ], u32),
      subject: cString,
      textId: u32,
      package: padding(4),
      stationery: u32,
      entry: u32,
      enchantment: u32,
      randomProperty: u32,
      suffixFactor: padding(4),
      count: u8,
      charges: u32,
      maxDurability: u32,
      durability: u32,
      money: u32,
      cashOnDelivery: u32,
      flags: u32,
      daysLeft: f32,
      template: u32,
    }),
  ),
});
