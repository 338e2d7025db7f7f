/** The auction house. */
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { ActionName } from "../../contract/actions.ts";
import type { LotView } from "../../contract/market.ts";
import { type Actions, Game } from "../game.ts";
import { reasonFor, verdict } from "../reasons.ts";
import { listedItem } from "../view/particulars.ts";
import { optionalGuid } from "../view/values.ts";

const LISTS = [
  "SMSG_AUCTION_LIST_RESULT",
  "SMSG_AUCTION_OWNER_LIST_RESULT",
  "SMSG_AUCTION_BIDDER_LIST_RESULT",
] as const;

export function auctions(game: Game): Actions<Extract<ActionName, `auction_${string}`>> {
  const nameOf = (entry: number): string | undefined => game.templates.items.get(entry)?.name;
  for (const name of LISTS) {
    game.relay(name, ({ lots, total }) => ({
      lots: lots.map((lot) => describe(game, lot)),
      total,
    }));
  }
  game.relay("SMSG_AUCTION_COMMAND_RESULT", ({ id, action, result }) => (
    { auctionId: id, action: reasonFor(m.AuctionAction, action), ...verdict(m.AuctionResult, result) }
  ));
  game.relay(
    "SMSG_AUCTION_BIDDER_NOTIFICATION",
    ({ id, entry, bid }) => ({ auctionId: id, name: nameOf(entry), news: bid ? "outbid" : "won" }),
  );
  game.relay("SMSG_AUCTION_OWNER_NOTIFICATION", ({ id, entry, bid, bidder }) => {
    const ending = bid ? "sold" : "expired";
    return { auctionId: id, name: nameOf(entry), news: bidder ? "bid" : ending, bid };
  });
  return {
    auction_search: ({ guid, usable, ...wanted }) =>
      game.send(m.CMSG_AUCTION_LIST_ITEMS, {
        ...wanted,
        auctioneer: BigInt(guid),
        itemClass: wanted.class ?? m.ANY_KIND,
        subclass: wanted.subClass ?? m.ANY_KIND,
        inventoryType: wanted.inventoryType ?? m.ANY_KIND,
        minQuality: wanted.minQuality ?? m.ANY_KIND,
        isUsableOnly: usable,
      }),
    auction_list_own: ({ guid, offset }) =>
      game.send(m.CMSG_AUCTION_LIST_OWNER_ITEMS, { auctioneer: BigInt(guid), offset }),
    auction_list_bids: ({ guid, offset }) =>
      game.send(m.CMSG_AUCTION_LIST_BIDDER_ITEMS, { auctioneer: BigInt(guid), offset, outbidOn: [] }),
    auction_sell: ({ guid, itemGuid, bid, buyout, hours }) =>
      game.send(m.CMSG_AUCTION_SELL_ITEM, {
        auctioneer: BigInt(guid),
        item: BigInt(itemGuid),
        startBid: bid,
        buyout,
        minutes: 60 * hours,
      }),
    auction_bid: ({ guid, auctionId, bid }) =>
      game.send(m.CMSG_AUCTION_PLACE_BID, { auctioneer: BigInt(guid), id: auctionId, bid }),
    auction_cancel: ({ guid, auctionId }) =>
      game.send(m.CMSG_AUCTION_REMOVE_ITEM, { auctioneer: BigInt(guid), id: auctionId }),
  };
}

function describe(
  game: Game,
  lot: BodyOf<typeof m.SMSG_AUCTION_LIST_RESULT>["lots"][number],
): LotView {
  const { id, seller, bid, bidder, startBid, increment, buyout, remainingMs } = lot;
  return {
    auctionId: id,
    ...listedItem(game, lot),
    seller: seller ? game.templates.players.get(seller) : undefined,
    bid,
    bidderGuid: optionalGuid(bidder),
    nextBid: Math.min(bid ? bid + increment : startBid, buyout || Infinity),
    buyout,
    minutesLeft: Math.ceil(remainingMs / 60_000),
  };
}
