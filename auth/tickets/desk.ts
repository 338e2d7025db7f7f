/** The rules for tickets, which are the same in the game, in the portal and in `admin`. */
import type { Clock } from "../../lib/clock.ts";
import { UserError } from "../../lib/errors.ts";
import { HOUR_MS } from "../../lib/time.ts";
import type { Changes, Deed, Entry, NewTicket, Ticket, TicketStore } from "./store.ts";

/** Players are not told the account names of staff. */
export const STAFF_ALIAS = "A game master";
export const MAX_TEXT = 2000;
export const TICKETS_PER_HOUR = 20;
/** Past it a ticket can only be closed. */
export const MAX_ENTRIES = 200;

/** The game client's categories, from 1. */
export const CATEGORIES: readonly string[] = [
  "Stuck",
  "Behaviour or harassment",
  "Guild",
  "Item",
  "Environment",
  "Creature",
  "Quest",
  "Technical",
  "Account",
  "Character",
];

export const STAFF_DEEDS = ["reply", "note", "escalated", "resolved", "discarded", "reopened"] as const;
export type StaffDeed = typeof STAFF_DEEDS[number];
export type OwnerDeed = "reply" | "withdrawn";

export class NoSuchTicket extends UserError {
  constructor(id: number | string) {
    super(`There is no ticket ${id}.`);
  }
}

export interface Thread extends Ticket {
  readonly entries: readonly Entry[];
}

export class Desk {
  constructor(readonly store: TicketStore, private readonly clock: Clock) {}

  /** Its id, or undefined where that character has a request for help open. */
  async file(ticket: NewTicket): Promise<number | undefined> {
    const text = checkedText(ticket.text, true), now = this.clock.unixMs();
    const recent = { accountId: ticket.accountId, since: now - HOUR_MS, limit: TICKETS_PER_HOUR };
    if ((await this.store.list(recent)).length === TICKETS_PER_HOUR) {
      throw new UserError(
        `An account may file ${TICKETS_PER_HOUR} tickets and reports an hour. Try again later.`,
      );
    }
    const facts = ticket.context.facts.map(([label, value]) => [label, plain(value)] as const);
    return await this.store.add({ ...ticket, text, context: { ...ticket.context, facts } }, now);
  }

  /** With an account, that of another is as good as none. */
  async find(id: number, accountId?: number): Promise<Ticket> {
    const [ticket] = await this.store.list({ id, accountId, limit: 1 });
    if (!ticket) throw new NoSuchTicket(id);
    return ticket;
  }

  async readAsOwner(id: number, accountId: number): Promise<Thread> {
    const ticket = await this.find(id, accountId);
    const entries = (await this.store.entriesOf(id)).filter(({ deed }) => !isPrivate(deed))
      .map((entry) => ({ ...entry, staff: entry.staff && STAFF_ALIAS }));
    return { ...ticket, assignee: ticket.assignee && STAFF_ALIAS, entries };
  }

  /** Marks it as seen. */
  async readAsStaff(id: number): Promise<Thread> {
    const ticket = await this.find(id);
    if (!ticket.isSeen) await this.store.change(id, ticket.state, { isSeen: true });
    return { ...ticket, isSeen: true, entries: await this.store.entriesOf(id) };
  }

  /** As in CMaNGOS, it is then unread again, and no longer escalated. */
  async rewrite(id: number, category: number, text: string): Promise<boolean> {
    const changes = { category, text: checkedText(text, true), isSeen: false, isEscalated: false };
    return await this.store.change(id, "open", { ...changes, updatedAt: this.clock.unixMs() });
  }

  async sort(id: number, category: number): Promise<Ticket> {
    if (!CATEGORIES[category - 1]) {
      throw new UserError(
        `The categories are ${CATEGORIES.map((name, at) => `${at + 1} ${name}`).join(", ")}.`,
      );
    }
    const ticket = await this.find(id);
    await this.store.change(id, ticket.state, { category });
    return ticket;
  }

  async actAsOwner(id: number, accountId: number, deed: OwnerDeed, text: string = ""): Promise<Ticket> {
    const changes: Changes = deed === "reply" ? { isSeen: false } : { state: deed };
    return await this.#enter(await this.find(id, accountId), deed, "", text, changes);
  }

  async actAsStaff(id: number, staff: string, deed: StaffDeed, text: string = ""): Promise<Ticket> {
    const changes: Record<StaffDeed, Changes> = {
      reply: { assignee: staff },
      note: {},
      escalated: { isEscalated: true, assignee: "" },
      resolved: { state: "resolved", assignee: staff },
      discarded: { state: "discarded", assignee: staff },
      reopened: { state: "open" },
    };
    return await this.#enter(await this.find(id), deed, staff, text, { isSeen: true, ...changes[deed] });
  }

  async #enter(ticket: Ticket, deed: Deed, staff: string, typed: string, changes: Changes): Promise<Ticket> {
    const { id, state } = ticket, now = this.clock.unixMs();
    const text = checkedText(typed, deed === "reply" || deed === "note");
    if (deed !== "note" && (state === "open") === (deed === "reopened")) {
      throw new UserError(`Ticket ${id} is ${state === "open" ? "open already" : "closed"}.`);
    }
    const closes = (changes.state ?? "open") !== "open";
    if (!closes && (await this.store.entriesOf(id)).length >= MAX_ENTRIES) {
      throw new UserError(`A ticket holds ${MAX_ENTRIES} entries. Close this one, and open another.`);
    }
    const entry = { deed, staff, text, isNews: staff !== "" && !isPrivate(deed), createdAt: now };
    // Not even its time tells the owner of a note.
    const all = isPrivate(deed) ? changes : { ...changes, updatedAt: now };
    if (await this.store.change(id, state, all, entry)) return { ...ticket, ...all };
    throw new UserError(
      deed === "reopened"
        ? `Ticket ${id} cannot be reopened while its character has another open.`
        : `Ticket ${id} was closed meanwhile.`,
    );
  }
}

/** As users type it: `12`, `#12`, or CMaNGOS's `T#12`. */
export function parseTicketId(typed: string): number {
  const digits = typed.match(/^(?:t?#)?(\d{1,9})$/i)?.[1];
  if (!digits) throw new NoSuchTicket(JSON.stringify(typed.slice(0, 20)));
  return Number(digits);
}

function isPrivate(deed: Deed): boolean {
  return deed === "note" || deed === "escalated";
}

function checkedText(typed: string, isNeeded: boolean): string {
  const text = plain(typed);
  if (isNeeded && text === "") throw new UserError("The message is empty.");
  if (text.length > MAX_TEXT) {
    throw new UserError(`A message holds ${MAX_TEXT} characters at most, and this one has ${text.length}.`);
  }
  return text;
}

/** With nothing that could steer a terminal, reverse the text around it, or that Postgres refuses. */
function plain(text: string): string {
  return text.toWellFormed().replace(/\r\n?/g, "\n").replaceAll("\t", " ")
    .replace(/(?!\n)[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "").trim();
}
