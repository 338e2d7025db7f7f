/** How a lot's item and money leave the house, which is always by post. */
import { World } from "../../kernel/world.ts";
import { type Guid, NO_GUID } from "../../protocol/guid.ts";
import {
  AuctionNews,
  SMSG_AUCTION_BIDDER_NOTIFICATION,
  SMSG_AUCTION_OWNER_NOTIFICATION,
  SMSG_AUCTION_REMOVED_NOTIFICATION,
} from "../../protocol/messages/auctions.ts";
import { MailFlag, SenderType } from "../../protocol/messages/mail.ts";
import { logMove } from "../../rules/move_log.ts";
import { type Draft, post } from "../mail/api.ts";
import { BOT, cutOf, incrementOn, type Lot, LOTS } from "./lots.ts";

const ROUND_MS = 10_000;
/** After a long stop, the backlog is spread over several ticks. */
const MAX_SETTLED_PER_TICK = 250;
const GUID_DIGITS = 16;

/** The bid is paid already. The one before it goes back, unless it was the same bidder's. */
export function placeBid(world: World, lot: Lot, bidder: number, bid: number): void {
  const raised = { ...lot, highest: { bidder, bid } };
  if (lot.highest && lot.highest.bidder !== bidder) {
    write(world, lot, lot.highest.bidder, AuctionNews.OUTBID, { money: lot.highest.bid });
    tellBidder(world, lot, lot.highest.bid);
  }
  if (bid === lot.buyout) return settle(world, raised);
  world.records.of(LOTS).set(lot.id, raised);
  tellSeller(world, raised, BigInt(bidder));
}

export function withdraw(world: World, lot: Lot): void {
  const { id, seller, item, highest } = lot, bidder = highest && world.players.get(highest.bidder);
  world.records.of(LOTS).delete(id);
  write(world, lot, seller, AuctionNews.CANCELLED, { item });
  if (highest) write(world, lot, highest.bidder, AuctionNews.CANCELLED_BY_SELLER, { money: highest.bid });
  if (bidder) world.send(bidder, SMSG_AUCTION_REMOVED_NOTIFICATION, named(lot));
}

export function closingRounds(world: World): void {
  const lots = world.records.of(LOTS);
  const round = (): void => {
    const now = world.unixMs,
      due = lots.values().filter(({ endsAt }) => endsAt <= now).take(MAX_SETTLED_PER_TICK).toArray();
    world.after(due.length === MAX_SETTLED_PER_TICK ? 0 : ROUND_MS, undefined, round);
    for (const lot of due) settle(world, lot);
  };
  world.after(0, undefined, round);
}

/** A lot whose highest bidder is gone goes back to its seller. */
function settle(world: World, lot: Lot): void {
  const { id, seller, item, buyout, deposit, highest } = lot;
  world.records.of(LOTS).delete(id);
  if (!highest || (highest.bidder !== BOT && !world.roster.get(highest.bidder))) {
    write(world, lot, seller, AuctionNews.EXPIRED, { item });
    return tellSeller(world, { ...lot, highest: undefined }, NO_GUID);
  }
  const { bidder, bid } = highest, cut = cutOf(lot);
  write(world, lot, bidder, AuctionNews.WON, { item, body: invoice(seller, bid, buyout) });
  write(world, lot, seller, AuctionNews.SOLD, {
    money: bid + deposit - cut,
    body: invoice(bidder, bid, buyout, deposit, cut),
  });
  logMove(world, { kind: "auction", from: seller, to: bidder, items: [item] });
  logMove(world, { kind: "auction", from: bidder, to: seller, money: bid });
  tellBidder(world, lot, 0);
  tellSeller(world, lot, NO_GUID);
}

function write(world: World, { house, item }: Lot, to: number, news: number, contents: Partial<Draft>): void {
  const from = { type: SenderType.AUCTION_HOUSE, id: house },
    subject = [item.entry, item.property ?? 0, news].join(":");
  post(world, { to, from, subject, flags: MailFlag.COPIED, ...contents });
}

/** A client draws its invoice from this. */
function invoice(otherParty: number, ...sums: number[]): string {
  return [otherParty.toString(16).padStart(GUID_DIGITS), ...sums].join(":");
}

function tellBidder(world: World, lot: Lot, bid: number): void {
  const player = world.players.get(lot.highest!.bidder), increment = incrementOn(lot.highest!.bid);
  if (player) {
    world.send(player, SMSG_AUCTION_BIDDER_NOTIFICATION, {
      ...named(lot),
      house: lot.house,
      bidder: player.guid,
      bid,
      increment,
    });
  }
}

function tellSeller(world: World, lot: Lot, bidder: Guid): void {
  const player = world.players.get(lot.seller), bid = lot.highest?.bid ?? 0;
  if (player) {
    world.send(player, SMSG_AUCTION_OWNER_NOTIFICATION, {
      ...named(lot),
      bidder,
      bid,
      increment: incrementOn(bid),
    });
  }
}

function named({ id, item }: Lot): { id: number; entry: number; randomProperty: number } {
  return { id, entry: item.entry, randomProperty: item.property ?? 0 };
}
