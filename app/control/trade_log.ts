/** The route for the log of trades and mail. It is auth's, so that it answers while a realm is down. */
import { z } from "zod";
import { realmId } from "../../auth/control/fields.ts";
import { limit, line, whole } from "../../lib/control/fields.ts";
import type { Sql } from "../../data/db/connect.ts";
import { Level } from "../../lib/access.ts";
import { answer, handle, type Handled, route } from "../../lib/control/route.ts";
import { type LoggedMove, MOVE_KINDS } from "../../world/kernel/saved.ts";
import { searchMoves } from "../../world/store/move_search.ts";

const MAX_TEXT = 100;
const time = z.iso.datetime({ offset: true, error: "A time is such as 2026-03-01T18:30:00Z." }).transform(
  Date.parse,
);

export const SEARCH_TRADES = route({
  method: "GET",
  path: "/trades",
  level: Level.ADMINISTRATOR,
  summary: "Searches a realm's log of trades and mail, newest first, from before the id `before`.",
  input: z.strictObject({
    realmId,
    character: line("A character's name", MAX_TEXT).optional(),
    item: line("An item's entry or name", MAX_TEXT).optional(),
    itemId: whole("An item's id", 1, Number.MAX_SAFE_INTEGER).optional(),
    kind: z.enum(MOVE_KINDS, `A kind is one of ${MOVE_KINDS.join(", ")}.`).optional(),
    since: time.optional(),
    until: time.optional(),
    before: whole("A line's id", 1, Number.MAX_SAFE_INTEGER).optional(),
    limit,
  }),
  answer: answer<(Omit<LoggedMove, "at"> & { readonly at: string })[]>(),
});

export function tradeLogRoutes(sql: Sql): Handled[] {
  return [handle(SEARCH_TRADES, async (query) => {
    return (await searchMoves(sql, query)).map((move) => ({ ...move, at: new Date(move.at).toISOString() }));
  })];
}
