/** Where tickets are kept. `postgres.ts` is the real store, and `memory.ts` its twin. `desk.ts` has the rules. */
export const KINDS = ["help", "bug", "suggestion"] as const;
export type Kind = typeof KINDS[number];
export type Closed = "resolved" | "discarded" | "withdrawn";
export type State = "open" | Closed;
/** Only staff see the entry of a note or an escalation. */
export type Deed = "reply" | "note" | "escalated" | "reopened" | Closed;

/** What the server knew as the ticket was filed. */
export interface Context {
  readonly version: 1;
  readonly place?: Readonly<Record<"map" | "x" | "y" | "z" | "orientation", number>>;
  readonly facts: readonly (readonly [label: string, value: string])[];
}

export interface Author {
  readonly realmId: number;
  readonly id: number;
  readonly name: string;
}

export interface NewTicket {
  readonly kind: Kind;
  readonly accountId: number;
  /** Absent for one that was written in the portal. */
  readonly character?: Author;
  /** The game client's, or 0. */
  readonly category: number;
  readonly text: string;
  readonly context: Context;
}

/** Times are in milliseconds since 1970. */
export interface Ticket extends NewTicket {
  readonly id: number;
  readonly accountName: string;
  readonly state: State;
  /** Whether staff have read all that its owner wrote. */
  readonly isSeen: boolean;
  readonly isEscalated: boolean;
  /** Who of the staff last answered, if any did. */
  readonly assignee: string;
  readonly createdAt: number;
  readonly updatedAt: number;
}

export type Changes = Partial<
  Pick<Ticket, "state" | "text" | "category" | "isSeen" | "isEscalated" | "assignee" | "updatedAt">
>;

export interface NewEntry {
  readonly deed: Deed;
  /** Empty for the ticket's owner. */
  readonly staff: string;
  readonly text: string;
  /** Whether the owner has yet to be told in the game. */
  readonly isNews: boolean;
  readonly createdAt: number;
}

export interface Entry extends NewEntry {
  readonly id: number;
  readonly ticketId: number;
}

export interface News extends Entry {
  readonly accountId: number;
}

export interface Filter {
  readonly id?: number;
  readonly isOpen?: boolean;
  readonly isSeen?: boolean;
  readonly kind?: Kind;
  readonly category?: number;
  readonly accountId?: number;
  /** Those from this realm, and from the portal. */
  readonly realmId?: number;
  readonly characterId?: number;
  readonly since?: number;
  /** Part of the text, or of the account's or the character's name, in any letter case. */
  readonly search?: string;
  /** Open tickets are a queue; all else is read from the newest. */
  readonly isOldestFirst?: boolean;
  readonly offset?: number;
  readonly limit: number;
}

export const STATE_FILTERS = {
  open: { isOpen: true, isOldestFirst: true },
  closed: { isOpen: false },
  all: {},
} as const satisfies Record<string, Partial<Filter>>;
export type StateFilter = keyof typeof STATE_FILTERS;

export interface TicketStore {
  /** Its id, or undefined where that character has a request for help open. */
  add(ticket: NewTicket, now: number): Promise<number | undefined>;
  list(filter: Filter): Promise<Ticket[]>;
  /**
   * Makes the changes and adds the entry, or does neither: where the ticket is no longer in the state `from`, or
   * its character would have two requests for help open.
   */
  change(id: number, from: State, changes: Changes, entry?: NewEntry): Promise<boolean>;
  /** Oldest first. */
  entriesOf(id: number): Promise<Entry[]>;
  /** Oldest first. */
  newsFor(accountIds: readonly number[], limit: number): Promise<News[]>;
  markTold(entryIds: readonly number[]): Promise<void>;
}
