/** Tickets are kept outside the simulation, since the portal and other realms share them. These errands reach them. */
import type { Place } from "../../../data/content/players.ts";
import { Errand } from "../../kernel/errands.ts";
import type { CharacterIdentity } from "../../kernel/saved.ts";

export type Author = Pick<CharacterIdentity, "id" | "name" | "accountId">;
export type Fact = readonly [label: string, value: string];

export interface Wording {
  readonly author: Author;
  readonly category: number;
  readonly text: string;
}

export interface Filing extends Wording {
  readonly kind: "help" | "bug" | "suggestion";
  readonly place: Place;
  readonly facts: readonly Fact[];
}

/** A character's open request for help. Times are in milliseconds since 1970. */
export interface Request {
  readonly text: string;
  readonly category: number;
  readonly createdAt: number;
  /** Of the realm's oldest that is open. */
  readonly oldestAt: number;
  readonly isSeen: boolean;
  readonly isEscalated: boolean;
  readonly isAssigned: boolean;
}

export interface Listed {
  readonly id: number;
  /** Null unless it was written in this realm. */
  readonly characterId: number | null;
  readonly place: Place | null;
  readonly line: string;
  readonly updatedAt: number;
}

export interface StaffAct {
  readonly id: number;
  readonly staff: string;
  readonly deed: "reply" | "note" | "escalated" | "resolved" | "discarded" | "reopened";
  readonly text: string;
}

/** What staff have done, of which the ticket's owner has yet to hear. */
export interface Tidings {
  readonly id: number;
  readonly accountId: number;
  readonly lines: readonly string[];
  /** Where it concerns what a character's help window shows. */
  readonly request: { readonly characterId: number; readonly isOpen: boolean } | null;
  /** The ticket, where it has been resolved after a long case, and its author is to be asked how that went. */
  readonly survey?: number;
}

/** Its number, or null where the character has a request for help open already. */
export const FILE_TICKET = new Errand<Filing, number | null>("file a ticket");
export const FIND_REQUEST = new Errand<Author, Request | null>("find a character's ticket");
/** These two give false where the character has none. */
export const REWRITE_REQUEST = new Errand<Wording, boolean>("change a ticket");
export const WITHDRAW_REQUEST = new Errand<Author, boolean>("withdraw a ticket");

/** The open ones, oldest first. */
export const LIST_TICKETS = new Errand<{ readonly category?: number; readonly limit: number }, Listed[]>(
  "list tickets",
);
export const LOCATE_TICKET = new Errand<number, Listed>("find a ticket");
export const READ_TICKET = new Errand<number, string[]>("read a ticket");
export const SORT_TICKET = new Errand<{ readonly id: number; readonly category: number }>("sort a ticket");
export const ACT_ON_TICKET = new Errand<StaffAct>("answer a ticket");

export const FETCH_NEWS = new Errand<
  { readonly accountIds: readonly number[]; readonly wantsUnread: boolean },
  { readonly tidings: Tidings[]; readonly unread: Listed[] }
>("fetch news of tickets");
export const MARK_TOLD = new Errand<readonly number[]>("note who has heard of a ticket");
