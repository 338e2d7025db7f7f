import type { Move } from "../move.ts";

const OPEN = 0;

/** A client shows one open ticket, so a character's latest comes over. */
export function moveTickets(move: Move): void {
  const rows = move.dump.rows("gm_tickets").sort((one, other) => one.number("id") - other.number("id"));
  const open = rows.filter((row) => row.number("state") === OPEN);
  for (const [oldId, all] of Map.groupBy(open, (row) => row.number("author_guid"))) {
    const author = move.living(oldId), row = all.at(-1)!;
    if (!author) continue;
    const [map, x, y, z, orientation] = ["mapid", "x", "y", "z", "o"].map((column) => row.number(column));
    move.tickets.push({
      accountId: author.accountId,
      characterId: author.id,
      name: author.name,
      category: row.number("category"),
      text: row.text("text"),
      context: { version: 1, place: { map, x, y, z, orientation }, facts: [] },
      createdAt: row.unixMs("created"),
    });
    if (row.text("notes")) move.leftBehind.add("The staff's notes on open tickets", author.name);
  }
  move.counts.tickets = move.tickets.length;
  move.leftBehind.addRows(
    "Tickets that are closed, or whose author is gone",
    rows.length - move.tickets.length,
  );
}
