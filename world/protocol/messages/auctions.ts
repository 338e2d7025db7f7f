/** Auction houses. */
import {
  bool8,
  cString,
  i32,
  list,
  padding,
  struct,
  trailing,
  u32,
  u8,
  whenOneOf,
} from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const AuctionAction = { SELL: 0, CANCEL: 1, BID: 2 } as const;
export const AuctionResult = {
  OK: 0,
  INVENTORY: 1,
  INTERNAL_ERROR: 2,
  NOT_ENOUGH_MONEY: 3,
  NOT_FOUND: 4,
  HIGHER_BID: 5,
  BID_TOO_LOW: 7,
  OWN_AUCTION: 10,
} as const;
/** The last figure in the subject of an auction house's letter, from which a client makes the words. */
export const AuctionNews = {
  OUTBID: 0,
  WON: 1,
  SOLD: 2,
  EXPIRED: 3,
  CANCELLED_BY_SELLER: 4,
  CANCELLED: 5,
} as const;
export const AUCTION_MINUTES: readonly number[] = [120, 480, 1440];
export const LOTS_PER_PAGE = 50;
/** In a search, for a figure that does not matter. */
export const ANY_KIND = -1;

export const MSG_AUCTION_HELLO_CLIENT = fromClient("MSG_AUCTION_HELLO", { auctioneer: guid });
export const MSG_AUCTION_HELLO_SERVER = fromServer("MSG_AUCTION_HELLO", { auctioneer: guid, house: u32 });
export const CMSG_AUCTION_SELL_ITEM = fromClient("CMSG_AUCTION_SELL_ITEM", {
  auctioneer: guid,
  item: guid,
  startBid: u32,
  buyout: u32,
  minutes: u32,
});
export const CMSG_AUCTION_REMOVE_ITEM = fromClient("CMSG_AUCTION_REMOVE_ITEM", { auctioneer: guid, id: u32 });
export const CMSG_AUCTION_PLACE_BID = fromClient("CMSG_AUCTION_PLACE_BID", {
  auctioneer: guid,
  id: u32,
  bid: u32,
});
export const CMSG_AUCTION_LIST_ITEMS = fromClient("CMSG_AUCTION_LIST_ITEMS", {
  auctioneer: guid,
  offset: u32,
  name: cString,
  minLevel: u8,
  maxLevel: u8,
  inventoryType: i32,
  itemClass: i32,
  subclass: i32,
  minQuality: i32,
  isUsableOnly: bool8,
});
export const CMSG_AUCTION_LIST_OWNER_ITEMS = fromClient("CMSG_AUCTION_LIST_OWNER_ITEMS", {
  auctioneer: guid,
  offset: u32,
});
export const CMSG_AUCTION_LIST_BIDDER_ITEMS = fromClient("CMSG_AUCTION_LIST_BIDDER_ITEMS", {
  auctioneer: guid,
  offset: u32,
  outbidOn: list(u32, u32),
});

const page = {
  lots: list(
    u32,
    struct({
      id: u32,
      entry: u32,
      enchantment: u32,
      randomProperty: u32,
      suffixFactor: padding(4),
      count: u32,
      charges: u32,
      seller: guid,
      startBid: u32,
      increment: u32,
      buyout: u32,
      remainingMs: u32,
      bidder: guid,
      bid: u32,
    }),
  ),
  total: u32,
};
export const SMSG_AUCTION_LIST_RESULT = fromServer("SMSG_AUCTION_LIST_RESULT", page);
export const SMSG_AUCTION_OWNER_LIST_RESULT = fromServer("SMSG_AUCTION_OWNER_LIST_RESULT", page);
export const SMSG_AUCTION_BIDDER_LIST_RESULT = fromServer("SMSG_AUCTION_BIDDER_LIST_RESULT", page);

export const SMSG_AUCTION_COMMAND_RESULT = fromServer("SMSG_AUCTION_COMMAND_RESULT", {
  id: u32,
  action: u32,
  result: u32,
  inventoryResult: whenOneOf("result", [AuctionResult.INVENTORY], u32),
  higher: whenOneOf("result", [AuctionResult.HIGHER_BID], struct({ bidder: guid, bid: u32 })),
  /** After a bid that was placed, or that met a higher one. */
  increment: trailing(u32),
});
/** A bid of 0 means that the lot is won, and any other that it was outbid. */
export const SMSG_AUCTION_BIDDER_NOTIFICATION = fromServer("SMSG_AUCTION_BIDDER_NOTIFICATION", {
  house: u32,
  id: u32,
  bidder: guid,
  bid: u32,
  increment: u32,
  entry: u32,
  randomProperty: u32,
});
/** With a bidder it tells of a new bid. With none the lot is sold, or if the bid is 0 has expired. */
export const SMSG_AUCTION_OWNER_NOTIFICATION = fromServer("SMSG_AUCTION_OWNER_NOTIFICATION", {
  id: u32,
  bid: u32,
  increment: u32,
  bidder: guid,
  entry: u32,
  randomProperty: u32,
});
export const SMSG_AUCTION_REMOVED_NOTIFICATION = fromServer("SMSG_AUCTION_REMOVED_NOTIFICATION", {
  id: u32,
  entry: u32,
  randomProperty: u32,
});
