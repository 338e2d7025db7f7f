import type { Player } from "../../kernel/entity.ts";
import { Considered } from "../../kernel/events.ts";

/** For each side, as a trade is proposed and again before it closes. */
export const tradeConsidered = new Considered<{ partner: Player; isClosing: boolean }>();
