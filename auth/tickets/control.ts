/** The control plane's routes for tickets. */
import { z } from "zod";
import { Level } from "../../lib/access.ts";
import { answer, handle, type Handled, route } from "../../lib/control/route.ts";
import { limit, line, whole } from "../../lib/control/fields.ts";
import { realmId } from "../control/fields.ts";
import { type Desk, MAX_TEXT, STAFF_DEEDS, type Thread } from "./desk.ts";
import { KINDS, STATE_FILTERS, type StateFilter, type Ticket } from "./store.ts";

const level = Level.GAME_MASTER;
const id = whole("A ticket's number", 1);
const states = Object.keys(STATE_FILTERS) as StateFilter[];

export const LIST_TICKETS = route({
  method: "GET",
  path: "/tickets",
  level,
  summary: "Lists tickets and bug reports: the open ones oldest first, and others newest first.",
  input: z.strictObject({
    state: z.enum(states, `The state is one of ${states.join(", ")}.`).default("open"),
    kind: z.enum(KINDS, `The kind is one of ${KINDS.join(", ")}.`).optional(),
    search: line("The text to look for", 100).optional(),
    realmId: realmId.optional(),
    offset: whole("The offset", 0).default(0),
    limit,
  }),
  answer: answer<Ticket[]>(),
});

export const SHOW_TICKET = route({
  method: "GET",
  path: "/tickets/show",
  level,
  summary: "Shows a ticket with its answers and notes, which makes it read.",
  input: z.strictObject({ id }),
  answer: answer<Thread>(),
});

export const ACT_ON_TICKET = route({
  method: "POST",
  path: "/tickets/act",
  level,
  summary: "Answers, notes, escalates, closes or reopens a ticket.",
  input: z.strictObject({
    id,
    deed: z.enum(STAFF_DEEDS),
    text: z.string(`A message holds ${MAX_TEXT} characters at most.`).max(MAX_TEXT).default(""),
  }),
  answer: answer<Ticket>(),
  audit: ({ id, deed }) => ({ targets: [`#${id}`], detail: deed }),
});

export function ticketRoutes(desk: Desk): Handled[] {
  return [
    handle(LIST_TICKETS, ({ state, ...filter }) => desk.store.list({ ...filter, ...STATE_FILTERS[state] })),
    handle(SHOW_TICKET, ({ id }) => desk.readAsStaff(id)),
    handle(ACT_ON_TICKET, ({ id, deed, text }, caller) => desk.actAsStaff(id, caller.name, deed, text)),
  ];
}
