/** From CMaNGOS's rows to this server's accounts, parts and records. It needs neither content nor a database. */
import { UserError } from "../../../lib/errors.ts";
import type { Dumps } from "../dump.ts";
import { Move } from "../move.ts";
import type { Survey } from "../survey.ts";
import { describeUnread } from "../unread_tables.ts";
import { moveAccounts } from "./accounts.ts";
import { moveCharacter } from "./characters.ts";
import { moveGroups } from "./groups.ts";
import { moveGuilds } from "./guilds.ts";
import { Goods } from "./items.ts";
import { moveAuctions, moveMail } from "./market.ts";
import { moveTickets } from "./tickets.ts";
import { chooseTravellers } from "./travellers.ts";

export function planMove(dumps: Dumps, here: Survey, now: number): Move {
  const move = new Move(dumps, here, now);
  moveAccounts(move);
  if (move.owners.size === 0) {
    throw new UserError(
      `${dumps.realmd.file} has no account. Dump it with its rows, and not with --no-data.`,
    );
  }
  chooseTravellers(move);
  const goods = new Goods(move);
  for (const traveller of move.travellers.values()) moveCharacter(move, goods, traveller);
  moveMail(move, goods);
  moveAuctions(move, goods);
  moveGuilds(move);
  moveGroups(move);
  moveTickets(move);
  goods.reportUnclaimed();
  reportUnread(move);
  return move;
}

function reportUnread({ realmd, dump, leftBehind, notes }: Move): void {
  for (const each of new Set([realmd, dump])) {
    for (const table of each.missing) notes.add("Tables that the dumps lack, which count as empty", table);
    for (const [table, rows] of each.unread()) {
      const what = describeUnread(table);
      if (what) leftBehind.addRows(what, each.skipped.has(table) ? undefined : rows);
    }
  }
}
