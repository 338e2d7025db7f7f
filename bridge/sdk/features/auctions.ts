/** The auction house. Stand beside an auctioneer. What you win, earn or get back comes by mail, at once. */
import type { LotPage } from "../../contract/market.ts";
import type { Guid } from "../../contract/view.ts";
import { Game } from "../game.ts";
import { itemFor, type Target, unitInReach } from "../names.ts";
import { type Outcome, refuse, Refused } from "../outcome.ts";
import { ignored, inWords } from "../receipts.ts";

const HINTS: Record<string, string> = {
  inventory: "What is bound to you, conjured, or a bag in use cannot be sold.",
  not_enough_money: "You lack the money for the bid, the deposit, or the house's cut.",
  not_found: "That auction is over, is in another house, or is not yours to cancel.",
  higher_bid: "Someone has bid as much already.",
  bid_too_low: "A bid must reach the lot's nextBid.",
  own_auction: "You cannot bid on what your own account sells.",
  internal_error:
    "The house refused it. A buyout may not be below the first bid, and a seller has 1,000 lots at most.",
};

/** One page of the lots that fit. `name` is any part of it; for the next page add 50 to `offset`. */
export async function searchAuctions(
  game: Game,
  filter?: {
    name?: string;
    minLevel?: number;
    maxLevel?: number;
    class?: number;
    subClass?: number;
    inventoryType?: number;
    minQuality?: number;
    usable?: boolean;
    offset?: number;
  },
): Promise<Outcome<"listed", LotPage>> {
  return listed(
    game,
    await game.ask(
      "auction_search",
      { ...filter, guid: auctioneer(game) },
      (heard) => heard.first("SMSG_AUCTION_LIST_RESULT"),
    ),
  );
}

/** What you are selling. */
export async function myAuctions(game: Game, offset?: number): Promise<Outcome<"listed", LotPage>> {
  return listed(
    game,
    await game.ask(
      "auction_list_own",
      { guid: auctioneer(game), offset },
      (heard) => heard.first("SMSG_AUCTION_OWNER_LIST_RESULT"),
    ),
  );
}

/** The lots on which yours is the highest bid. */
export async function myBids(game: Game, offset?: number): Promise<Outcome<"listed", LotPage>> {
  return listed(
    game,
    await game.ask(
      "auction_list_bids",
      { guid: auctioneer(game), offset },
      (heard) => heard.first("SMSG_AUCTION_BIDDER_LIST_RESULT"),
    ),
  );
}

/**
 * Puts a whole stack up, for 2, 8 or 24 hours. The deposit comes back only with a sale, of which the house takes
 * 5%, or a neutral house 15%. Fails with `inventory` or `not_enough_money`.
 */
export async function sellAtAuction(
  game: Game,
  item: Target,
  terms: { bid: number; buyout?: number; hours?: 2 | 8 | 24 },
): Promise<Outcome<"listed", { auctionId: number; deposit: number }>> {
  const before = game.state.money, itemGuid = itemFor<[]>(game, [item])[0].guid;
  const auctionId = await confirm(
    game,
    await game.actAfterSync("auction_sell", { ...terms, guid: auctioneer(game), itemGuid }),
  );
  return { ok: true, status: "listed", auctionId, deposit: before - game.state.money };
}

/** A bid that reaches the buyout wins at once. Fails with `bid_too_low`, `higher_bid`, `own_auction`, `not_found` or `not_enough_money`. */
export async function bidOnAuction(
  game: Game,
  auctionId: number,
  bid: number,
): Promise<Outcome<"bid" | "won", { paid: number }>> {
  const before = game.state.money,
    sent = await game.actAfterSync("auction_bid", { guid: auctioneer(game), auctionId, bid });
  await confirm(game, sent);
  const isWon = game.heardAfter(sent).first(
    "SMSG_AUCTION_BIDDER_NOTIFICATION",
    (each) => each.auctionId === auctionId && each.news === "won",
  );
  return { ok: true, status: isWon ? "won" : "bid", paid: before - game.state.money };
}

/** You lose the deposit, and pay the house's cut of any bid. */
export async function cancelAuction(game: Game, auctionId: number): Promise<Outcome<"cancelled">> {
  await confirm(game, await game.actAfterSync("auction_cancel", { guid: auctioneer(game), auctionId }));
  return { ok: true, status: "cancelled" };
}

function auctioneer(game: Game): Guid {
  const nearest = game.state.closest({ role: "auctioneer" });
  if (!nearest) throw new Refused("no_auctioneer", "No auctioneer is in sight. Towns have one.");
  return unitInReach(game, nearest).guid;
}

function listed(game: Game, page: LotPage | undefined): Outcome<"listed", LotPage> {
  return page ? { ok: true, status: "listed", ...page } : ignored(game);
}

async function confirm(game: Game, sent: { seq: number }): Promise<number> {
  await game.sync();
  const { reason, auctionId } = game.heardAfter(sent).first("SMSG_AUCTION_COMMAND_RESULT") ??
    refuse(ignored(game));
  if (reason !== "ok") throw new Refused(reason, HINTS[reason] ?? inWords(reason));
  return auctionId;
}
