import { UserError } from "../../../lib/errors.ts";
import { MOVE_KINDS, type MoveKind } from "../../../world/kernel/saved.ts";
import { SEARCH_TRADES } from "../../control/trade_log.ts";
import { type AdminCommands, shortTime, table } from "../command.ts";
import { durationMs } from "../duration.ts";

const TIMES = "2026-03-01, 2026-03-01T18:30 (both UTC), or 30m, 12h, 7d or 2w ago";
const HEADS = ["ID", "TIME (UTC)", "KIND", "FROM", "TO", "WHAT", "SUBJECT"];

interface TradeFlags {
  readonly character?: string;
  readonly item?: string;
  readonly itemId?: string;
  readonly kind?: MoveKind;
  readonly since?: string;
  readonly until?: string;
  readonly before?: string;
  readonly limit: string;
}

export const tradeCommands: AdminCommands = (parent, act) => {
  parent.command("trades")
    .description("Search the log of trades, mail and auction sales, newest first.")
    .option("--character <name>", "only what this character gave or got")
    .option("--item <entry or name>", "only items with this entry, or with this in their names")
    .option("--item-id <id>", "only the one item with this id")
    .option("--kind <kind>", MOVE_KINDS.join(", "))
    .option("--since <time>", `such as ${TIMES}`)
    .option("--until <time>", "likewise; up to but not including it")
    .option("--before <id>", "only lines with a lower id, for the next page")
    .option("--limit <count>", "how many at most", "100")
    .action(act(async (admin, { since, until, ...flags }: TradeFlags) => {
      const times = { since: since && timeOf("--since", since), until: until && timeOf("--until", until) };
      const result = await admin.auth(SEARCH_TRADES, { ...flags, ...times, realmId: await admin.realmId() });
      const rows = result.map(({ id, at, kind, from, to, item, money, note }) => [
        id,
        shortTime(at),
        kind,
        ...[from, to].map((party) => party.name || (party.id === 0 ? "(the game)" : `(deleted ${party.id})`)),
        item
          ? `${item.count} x ${item.name} (entry ${item.entry}${item.id ? `, id ${item.id}` : ""})`
          : money
          ? `${money} copper`
          : "",
        note,
      ]);
      return { result, text: table(HEADS, rows, "The log has no such line.") };
    }));
};

function timeOf(flag: string, typed: string): string {
  const agoMs = durationMs(typed);
  if (agoMs !== undefined) return new Date(Math.max(0, Date.now() - agoMs)).toISOString();
  try {
    const hasOffset = /[T ].*(Z|[+-]\d\d(:?\d\d)?)$/i.test(typed);
    return (hasOffset
      ? Temporal.Instant.from(typed)
      : Temporal.PlainDateTime.from(typed).toZonedDateTime("UTC").toInstant())
      .toString();
  } catch {
    throw new UserError(`${flag} takes a time such as ${TIMES}; not ${JSON.stringify(typed.slice(0, 40))}.`);
  }
}
