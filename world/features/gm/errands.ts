/** What the commands need of the process around the world. */
import type { ReloadGroup } from "../../../data/content/reloadable.ts";
import { Errand } from "../../kernel/errands.ts";
import type { CharacterIdentity, SavedParts } from "../../kernel/saved.ts";

export interface AuditedCommand {
  /** An account's name, or what the admin calls itself. */
  readonly actor: string;
  readonly level: number;
  /** Who typed it in chat. Absent for the admin. */
  readonly character?: string;
  /** In full, however it was cut short. */
  readonly command: string;
  /** As it was typed, in plain text. */
  readonly line: string;
  /** The characters and accounts that it acted on. */
  readonly targets: readonly string[];
  readonly ok: boolean;
}

/** For each command that is not read-only, from chat and from the admin, also when it is refused. */
export const AUDIT = new Errand<AuditedCommand>("write the audit");

/** The countdown of `server shutdown` or `server restart` has run out. */
export const END_PROCESS = new Errand<{ readonly isRestart: boolean }>("stop the server");

/** Done once all that this tick has changed is committed. */
export const AWAIT_COMMIT = new Errand<null>("save");

/** As it was last saved. */
export const READ_CHARACTER = new Errand<CharacterIdentity, SavedParts>("read a character");

export interface Amendment {
  readonly character: CharacterIdentity;
  /** It is refused unless the character is still so, and not in the world. */
  readonly before: SavedParts;
  readonly changes: SavedParts;
}

export const AMEND_CHARACTER = new Errand<Amendment>("change a character");

export interface AdmissionFigures {
  /** 0 is none. */
  readonly limit: number;
  /** Accounts of a lower level are turned away. */
  readonly minLevel: number;
  /** Accounts, in the world or at the character screen. */
  readonly inside: number;
  readonly queued: number;
}

/** What is left out stays as it is. */
export const SET_ADMISSION = new Errand<
  Partial<Pick<AdmissionFigures, "limit" | "minLevel">>,
  AdmissionFigures
>(
  "set the player limit",
);

/** Each of the group's tables, as its entries, from the last import. */
export const READ_TABLES = new Errand<ReloadGroup, Readonly<Record<string, readonly unknown[]>>>(
  "reload tables",
);
