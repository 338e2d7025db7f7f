/** Trade, mail and auctions. Sums are in copper. */
import type { Guid, ParticularItem } from "./view.ts";

export interface LetterView {
  readonly mailId: number;
  /** A character's name, a creature's, or `Auction House`. */
  readonly from?: string;
  readonly subject: string;
  readonly hasBody: boolean;
  readonly item?: ParticularItem;
  readonly money: number;
  /** Cash on delivery: what taking the item costs. */
  readonly cod: number;
  readonly read: boolean;
  readonly returned: boolean;
  readonly daysLeft: number;
}

export interface LotView extends ParticularItem {
  readonly auctionId: number;
  readonly seller?: string;
  /** The highest so far; 0 for none. */
  readonly bid: number;
  readonly bidderGuid?: Guid;
  /** The least that the next bid may be. */
  readonly nextBid: number;
  /** 0 for none. */
  readonly buyout: number;
  readonly minutesLeft: number;
}

/** Up to 50 of `total`. */
export interface LotPage {
  readonly lots: readonly LotView[];
  readonly total: number;
}

export interface MarketEvents {
  /** Reasons: `proposed`, `open`, `accepted`, `unaccepted`, `complete`, `cancelled`, `failed`, `busy`, `too_far`… */
  SMSG_TRADE_STATUS: { result: number; reason: string; cause?: string; theirFault?: boolean };
  SMSG_RECEIVED_MAIL: Record<string, never>;
  SMSG_MAIL_LIST_RESULT: { mails: LetterView[] };
  SMSG_ITEM_TEXT_QUERY_RESPONSE: { textId: number; text: string };
  /** Actions: `send`, `take_money`, `take_item`, `return`, `delete`. */
  SMSG_SEND_MAIL_RESULT: { mailId: number; action: string; result: number; reason: string };
  SMSG_AUCTION_LIST_RESULT: LotPage;
  SMSG_AUCTION_OWNER_LIST_RESULT: LotPage;
  SMSG_AUCTION_BIDDER_LIST_RESULT: LotPage;
  SMSG_AUCTION_COMMAND_RESULT: { auctionId: number; action: string; result: number; reason: string };
  SMSG_AUCTION_BIDDER_NOTIFICATION: { auctionId: number; name?: string; news: "won" | "outbid" };
  SMSG_AUCTION_OWNER_NOTIFICATION: {
    auctionId: number;
    name?: string;
    news: "bid" | "sold" | "expired";
    bid: number;
  };
}
