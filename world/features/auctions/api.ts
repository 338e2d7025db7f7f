import { Considered } from "../../kernel/events.ts";

/** `item` is an entry, and `price` the first bid or the player's own. */
export const auctionConsidered = new Considered<{ deed: "sell" | "bid"; item: number; price: number }>();
