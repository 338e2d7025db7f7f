/** A character's one request for help, as the client's help window files and shows it. */
import { utf8 } from "../../../lib/bytes.ts";
import { DAY_MS } from "../../../lib/time.ts";
import type { Player } from "../../kernel/entity.ts";
import type { Errand } from "../../kernel/errands.ts";
import type { World } from "../../kernel/world.ts";
import type { BodyOf } from "../../protocol/message.ts";
import * as m from "../../protocol/messages/tickets.ts";
import { tellSystem } from "../chat/api.ts";
import { FILE_TICKET, FIND_REQUEST, type Request, REWRITE_REQUEST, WITHDRAW_REQUEST } from "./api.ts";
import { authorOf, filingOf } from "./filing.ts";
import { queries, queue } from "./state.ts";
import { fromMarkup, toMarkup } from "./wording.ts";

const { NO_TICKET, EXISTS, CREATED, NOT_CREATED, UPDATED, NOT_UPDATED, DELETED } = m.TicketResult;

/** The client waits for an answer, so `then` always runs: with undefined, once the player is told what failed. */
export function askFor<Asked, Answer>(
  world: World,
  player: Player,
  errand: Errand<Asked, Answer>,
  request: NoInfer<Asked>,
  then: (answer: Answer | undefined) => void,
  objection: string | undefined = undefined,
): void {
  const fail = (cause: string): void => {
    tellSystem(world, player, cause);
    then(undefined);
  };
  if (objection) return fail(objection);
  if (!queries.take(world, player)) return fail("You are sending tickets too fast. Wait a few seconds.");
  world.errands.ask(errand, request, (outcome) => {
    if (player.isGone) return;
    if (outcome.ok) then(outcome.answer);
    else fail(outcome.cause);
  });
}

export function helpWindow(world: World): void {
  world.handle(m.CMSG_GMTICKET_SYSTEMSTATUS, "any", (player) => {
    world.send(player, m.SMSG_GMTICKET_SYSTEMSTATUS, queue.of(world));
  });
  world.handle(m.CMSG_GMTICKET_GETTICKET, "any", (player) => {
    const show = (request?: Request | null): void =>
      world.send(player, m.SMSG_GMTICKET_GETTICKET, shown(world, request));
    if (world.settings.hasTicketDesk) askFor(world, player, FIND_REQUEST, authorOf(player), show);
    else show();
  });
  world.handle(m.CMSG_GMTICKET_CREATE, "any", (player, { category, text }) => {
    askFor(
      world,
      player,
      FILE_TICKET,
      filingOf(world, player, { kind: "help", category, text: fromMarkup(text) }),
      (id) => {
        world.send(player, m.SMSG_GMTICKET_CREATE, {
          result: id ? CREATED : id === null ? EXISTS : NOT_CREATED,
        });
      },
      objectionTo(world, text),
    );
  });
  world.handle(m.CMSG_GMTICKET_UPDATETEXT, "any", (player, { category, text }) => {
    askFor(
      world,
      player,
      REWRITE_REQUEST,
      { author: authorOf(player), category, text: fromMarkup(text) },
      (isDone) => {
        world.send(player, m.SMSG_GMTICKET_UPDATETEXT, { result: isDone ? UPDATED : NOT_UPDATED });
      },
      objectionTo(world, text),
    );
  });
  world.handle(m.CMSG_GMTICKET_DELETETICKET, "any", (player) => {
    askFor(world, player, WITHDRAW_REQUEST, authorOf(player), (isDone) => {
      world.send(player, m.SMSG_GMTICKET_DELETETICKET, { result: isDone ? DELETED : NO_TICKET });
    });
  });
}

/** The text goes back to the client, whose buffer it must fit with its bars doubled. */
function objectionTo(world: World, text: string): string | undefined {
  if (!queue.of(world).isOpen) return "The staff take no tickets just now.";
  const isTooLong = utf8(toMarkup(fromMarkup(text))).length > m.MAX_TICKET_BYTES;
  if (isTooLong) return `A ticket holds ${m.MAX_TICKET_BYTES} bytes at most.`;
}

function shown(world: World, request: Request | null | undefined): BodyOf<typeof m.SMSG_GMTICKET_GETTICKET> {
  if (!request) return { status: m.TicketStatus.NONE };
  const { UNASSIGNED, ASSIGNED, ESCALATED } = m.TicketEscalation;
  const daysSince = (unixMs: number): number => Math.max(0, world.unixMs - unixMs) / DAY_MS;
  const ticket = {
    text: toMarkup(request.text),
    category: request.category,
    ageDays: daysSince(request.createdAt),
    oldestAgeDays: daysSince(request.oldestAt),
    daysSinceUpdate: 0,
    escalation: request.isEscalated ? ESCALATED : request.isAssigned ? ASSIGNED : UNASSIGNED,
    isRead: request.isSeen,
  };
  return { status: m.TicketStatus.OPEN, ticket };
}
