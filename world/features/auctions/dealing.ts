/** A player's requests to sell, bid and cancel. */
import type { Player } from "../../kernel/entity.ts";
import { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import type { BodyOf } from "../../protocol/message.ts";
import {
  AUCTION_MINUTES,
  AuctionResult,
  CMSG_AUCTION_PLACE_BID,
  CMSG_AUCTION_SELL_ITEM,
  SMSG_AUCTION_COMMAND_RESULT,
} from "../../protocol/messages/auctions.ts";
import { consign } from "../../rules/inventory/handing_over.ts";
import { MAX_MONEY } from "../../rules/inventory/plan.ts";
import { entryOwned, type Item, templateOfItem } from "../../rules/inventory/state.ts";
import { transfer } from "../../rules/inventory/transfer.ts";
import { auctionConsidered } from "./api.ts";
import { cutOf, incrementOn, isIn, type Lot, LOTS, marketOf, putUp, sellerOf } from "./lots.ts";
import { placeBid, withdraw } from "./settling.ts";

export type Verdict = Omit<BodyOf<typeof SMSG_AUCTION_COMMAND_RESULT>, "action">;

const MAX_LOTS_PER_SELLER = 1000;

export function refused(result: number, id: number = 0): Verdict {
  return { id, result };
}

export function sell(
  world: World,
  player: Player,
  house: number,
  request: BodyOf<typeof CMSG_AUCTION_SELL_ITEM>,
): Verdict {
  const { startBid, buyout, minutes } = request, seller = player.session.character.id;
  const arePricesSound = startBid > 0 && Math.max(startBid, buyout) <= MAX_MONEY &&
    (buyout === 0 || buyout >= startBid);
  const hasRoom = (world.records.of(LOTS).groupedBy(sellerOf).get(seller)?.size ?? 0) < MAX_LOTS_PER_SELLER;
  if (!arePricesSound || !hasRoom || !AUCTION_MINUTES.includes(minutes)) {
    return refused(AuctionResult.INTERNAL_ERROR);
  }
  const wish = { deed: "sell", item: entryOwned(player, request.item), price: startBid } as const;
  if (auctionConsidered.isRefusedIn(world, player, wish)) return refused(AuctionResult.INTERNAL_ERROR);

  let item: Item | undefined, deposit = 0;
  const lack = transfer(world, player, (plan) => {
    item = consign(plan, request.item);
    if (!item) return InventoryResult.ITEM_NOT_FOUND;
    const worth = templateOfItem(world, item).sellPrice * item.count;
    deposit = Math.floor(worth * minutes / AUCTION_MINUTES[0] * marketOf(house).depositPercent / 100);
    return plan.pay(deposit);
  });
  if (!item) return { ...refused(AuctionResult.INVENTORY), inventoryResult: lack };
  if (lack) return refused(AuctionResult.NOT_ENOUGH_MONEY);
  return {
    id: putUp(world, { house, seller, item, startBid, buyout, deposit }, minutes).id,
    result: AuctionResult.OK,
  };
}

export function bid(
  world: World,
  player: Player,
  house: number,
  request: BodyOf<typeof CMSG_AUCTION_PLACE_BID>,
): Verdict {
  const { id } = request,
    lot = findLot(world, house, id),
    { id: bidder, accountId } = player.session.character;
  if (!lot) return refused(AuctionResult.NOT_FOUND, id);
  if (world.roster.get(lot.seller)?.accountId === accountId) return refused(AuctionResult.OWN_AUCTION, id);
  const { highest, buyout, startBid } = lot, offered = Math.min(request.bid, buyout || Infinity);
  if (highest && offered <= highest.bid) {
    const higher = { bidder: BigInt(highest.bidder), bid: highest.bid };
    return { id, result: AuctionResult.HIGHER_BID, higher, increment: incrementOn(highest.bid) };
  }
  const least = Math.min(highest ? highest.bid + incrementOn(highest.bid) : startBid, buyout || Infinity);
  if (offered < least) return refused(AuctionResult.BID_TOO_LOW, id);
  if (auctionConsidered.isRefusedIn(world, player, { deed: "bid", item: lot.item.entry, price: offered })) {
    return refused(AuctionResult.INTERNAL_ERROR, id);
  }
  const paidBefore = highest?.bidder === bidder ? highest.bid : 0;
  if (transfer(world, player, (plan) => plan.pay(offered - paidBefore))) {
    return refused(AuctionResult.NOT_ENOUGH_MONEY, id);
  }
  placeBid(world, lot, bidder, offered);
  return { id, result: AuctionResult.OK, increment: incrementOn(offered) };
}

/** The house takes its cut of a bid that was placed already. */
export function cancel(world: World, player: Player, house: number, { id }: { id: number }): Verdict {
  const lot = findLot(world, house, id);
  if (lot?.seller !== player.session.character.id) return refused(AuctionResult.NOT_FOUND, id);
  if (transfer(world, player, (plan) => plan.pay(cutOf(lot)))) {
    return refused(AuctionResult.NOT_ENOUGH_MONEY, id);
  }
  withdraw(world, lot);
  return { id, result: AuctionResult.OK };
}

/** One whose time is up is as good as gone, though it is settled only in the next round. */
function findLot(world: World, house: number, id: number): Lot | undefined {
  const lot = world.records.of(LOTS).get(id);
  return lot && isIn(marketOf(house), lot) && lot.endsAt > world.unixMs &&
      world.content.items.has(lot.item.entry)
    ? lot
    : undefined;
}
