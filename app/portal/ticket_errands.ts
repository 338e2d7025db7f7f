/** Joins one world to the ticket desk. */
import { DEED_NAMES, lineOf, linesOf, quoted } from "../../auth/tickets/describe.ts";
import { type Desk, STAFF_ALIAS } from "../../auth/tickets/desk.ts";
import type { News, Ticket } from "../../auth/tickets/store.ts";
import { revision } from "../../lib/revision.ts";
import * as errands from "../../world/features/tickets/api.ts";
import { type Doer, doer } from "../../world/net/errand_runner.ts";

/** For one round of news. What is left comes with the next. */
const MAX_NEWS = 50;
const LONG_CASE_REPLIES = 3;

export function ticketDoers(desk: Desk, realmId: number): Doer[] {
  const { store } = desk, open = { realmId, isOpen: true };
  const requestOf = async ({ id, accountId }: errands.Author): Promise<Ticket | undefined> =>
    (await store.list({ ...open, kind: "help", accountId, characterId: id, limit: 1 }))[0];
  const isOurs = ({ character }: Ticket): boolean => character?.realmId === realmId;
  const listed = (ticket: Ticket): errands.Listed => ({
    id: ticket.id,
    characterId: isOurs(ticket) ? ticket.character!.id : null,
    place: isOurs(ticket) && ticket.context.place || null,
    line: lineOf(ticket),
    updatedAt: ticket.updatedAt,
  });
  const wasLong = async ({ id, isEscalated }: Ticket): Promise<boolean> =>
    isEscalated ||
    (await store.entriesOf(id)).filter(({ deed }) => deed === "reply").length >= LONG_CASE_REPLIES;
  const tidingsOf = async ({ id, accountId, ticketId, deed, text }: News): Promise<errands.Tidings> => {
    const ticket = await desk.find(ticketId), isSurveyed = deed === "resolved" && await wasLong(ticket);
    return {
      id,
      survey: isSurveyed ? ticketId : undefined,
      accountId,
      lines: [`Your ticket #${ticketId}: ${STAFF_ALIAS} ${DEED_NAMES[deed]}.`, ...quoted(text)],
      request: isOurs(ticket) && ticket.kind === "help"
        ? { characterId: ticket.character!.id, isOpen: ticket.state === "open" }
        : null,
    };
  };

  return [
    doer(
      errands.FILE_TICKET,
      async ({ kind, category, text, place, facts, author: { id, name, accountId } }) => {
        const context = { version: 1, place, facts: [...facts, ["Server revision", revision()]] } as const;
        return await desk.file({
          kind,
          category,
          text,
          accountId,
          character: { realmId, id, name },
          context,
        }) ?? null;
      },
    ),
    doer(errands.FIND_REQUEST, async (author) => {
      const ticket = await requestOf(author);
      if (!ticket) return null;
      const [oldest = ticket] = await store.list({ ...open, kind: "help", isOldestFirst: true, limit: 1 });
      const { text, category, createdAt, isSeen, isEscalated, assignee } = ticket;
      return {
        text,
        category,
        createdAt,
        isSeen,
        isEscalated,
        isAssigned: assignee !== "",
        oldestAt: oldest.createdAt,
      };
    }),
    doer(errands.REWRITE_REQUEST, async ({ author, category, text }) => {
      const ticket = await requestOf(author);
      return ticket !== undefined && await desk.rewrite(ticket.id, category, text);
    }),
    doer(errands.WITHDRAW_REQUEST, async (author) => {
      const ticket = await requestOf(author);
      if (ticket) await desk.actAsOwner(ticket.id, author.accountId, "withdrawn");
      return ticket !== undefined;
    }),
    doer(
      errands.LIST_TICKETS,
      async (filter) => (await store.list({ ...open, ...filter, isOldestFirst: true })).map(listed),
    ),
    doer(errands.LOCATE_TICKET, async (id) => listed(await desk.find(id))),
    doer(errands.READ_TICKET, async (id) => linesOf(await desk.readAsStaff(id))),
    doer(errands.SORT_TICKET, async ({ id, category }) => void await desk.sort(id, category)),
    doer(
      errands.ACT_ON_TICKET,
      async ({ id, staff, deed, text }) => void await desk.actAsStaff(id, staff, deed, text),
    ),
    doer(errands.FETCH_NEWS, async ({ accountIds, wantsUnread }) => ({
      tidings: await Array.fromAsync(await store.newsFor(accountIds, MAX_NEWS), tidingsOf),
      unread: wantsUnread ? (await store.list({ ...open, isSeen: false, limit: MAX_NEWS })).map(listed) : [],
    })),
    doer(errands.MARK_TOLD, (ids) => store.markTold(ids)),
  ];
}
