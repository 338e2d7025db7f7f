/** What the commands need of the process around the world. */
import { Errand } from "../../kernel/errands.ts";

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
