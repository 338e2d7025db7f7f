import * as routes from "../../../auth/tickets/control.ts";
import { formatTime, linesOf, ownerOf, statusOf, summaryOf } from "../../../auth/tickets/describe.ts";
import { parseTicketId, type StaffDeed } from "../../../auth/tickets/desk.ts";
import type { Kind, StateFilter } from "../../../auth/tickets/store.ts";
import { type AdminCommands, table } from "../command.ts";

interface ListFlags {
  readonly state: StateFilter;
  readonly kind?: Kind;
  readonly offset?: string;
  readonly limit: string;
}

const DEEDS: readonly (readonly [name: string, deed: StaffDeed, help: string, done: string])[] = [
  ["reply", "reply", "Answer a ticket. Its author is told in the game and on the portal.", "is answered"],
  ["note", "note", "Add a note that only staff see.", "has your note"],
  ["resolve", "resolved", "Close a ticket as resolved.", "is resolved"],
  ["discard", "discarded", "Close a ticket without action.", "is discarded"],
  ["escalate", "escalated", "Mark a ticket as needing another of the staff.", "is escalated"],
  ["reopen", "reopened", "Open a closed ticket again.", "is open again"],
];

export const ticketCommands: AdminCommands = (parent, act) => {
  const ticket = parent.command("ticket").description("Read and answer tickets and bug reports.");

  ticket.command("list")
    .description("List the open tickets, oldest first.")
    .argument("[text]", "only those whose text, account or character holds this")
    .option("--state <state>", "open, closed or all", "open")
    .option("--kind <kind>", "help, bug or suggestion")
    .option("--offset <count>", "how many to pass over")
    .option("--limit <count>", "how many at most, up to 1000", "100")
    .action(act(async (admin, search: string | undefined, { state, kind, offset, limit }: ListFlags) => {
      const query = { search, state, kind, offset, limit, realmId: await admin.namedRealmId() };
      const result = await admin.auth(routes.LIST_TICKETS, query);
      const rows = result.map((each) => [
        each.id,
        each.kind,
        statusOf(each),
        each.character?.realmId,
        ownerOf(each),
        formatTime(each.createdAt),
        summaryOf(each),
      ]);
      const heads = ["ID", "KIND", "STATUS", "REALM", "FROM", "FILED", "TEXT"];
      return { result, text: table(heads, rows, "There is no such ticket.") };
    }));

  ticket.command("show").alias("read")
    .description("Show a ticket, with its answers and notes.")
    .argument("<id>")
    .action(act(async (admin, id: string) => {
      const result = await admin.auth(routes.SHOW_TICKET, { id: parseTicketId(id) });
      return { result, text: linesOf(result).join("\n") };
    }));

  for (const [name, deed, help, done] of DEEDS) {
    ticket.command(name)
      .description(help)
      .argument("<id>")
      .argument(deed === "reply" || deed === "note" ? "<message...>" : "[message...]")
      .action(act(async (admin, id: string, words: string[]) => {
        const result = await admin.auth(routes.ACT_ON_TICKET, {
          id: parseTicketId(id),
          deed,
          text: words.join(" "),
        });
        return { result, text: `Ticket #${result.id} ${done}.` };
      }));
  }
};
