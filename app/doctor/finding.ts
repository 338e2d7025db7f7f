import { messageOf, UserError } from "../../lib/errors.ts";

export type Check = "settings" | "ports" | "address" | "database" | "data" | "content" | "sandbox";

export interface Finding {
  readonly check: Check;
  /** A realm runs in spite of a warning. */
  readonly status: "ok" | "warning" | "fault";
  /** Unless all is well, it ends with the remedy. */
  readonly message: string;
}

/** What the process with the database and the data finds. */
export interface Examination {
  readonly findings: readonly Finding[];
  /** Rows that cannot be loaded, by the reason. */
  readonly leftOut?: Readonly<Record<string, number>>;
  /** How often the content uses each thing that the server lacks. */
  readonly unsupported?: Readonly<Record<string, number>>;
}

export function ok(check: Check, message: string): Finding {
  return { check, status: "ok", message };
}

export function warning(check: Check, message: string): Finding {
  return { check, status: "warning", message };
}

export function fault(check: Check, message: string): Finding {
  return { check, status: "fault", message };
}

/** The product's refusals name their remedy, so they serve as they are. */
export function faultFrom(check: Check, error: unknown): Finding {
  if (error instanceof UserError) return fault(check, error.message);
  return fault(check, `Could not be checked: ${messageOf(error)}. Mend that, and run doctor again.`);
}
