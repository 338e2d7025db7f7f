/**
 * How a subcommand of `admin` is declared. The command line and the console both run it, so it prints nothing
 * itself:
 *
 * ```ts
 * export const pingCommands: AdminCommands = (parent, act) => {
 *   parent.command("ping").argument("<name>").action(act(async (admin, name: string) => {
 *     const result = await admin.auth(PING, { name });
 *     return { result, text: `${result.name} is there.` };
 *   }));
 * };
 * ```
 */
import type { Command } from "commander";
import type { Call } from "../../lib/control/client.ts";
import { printable } from "../../lib/log.ts";
import { columns } from "../../lib/words.ts";
import type { Setup } from "../settings/load.ts";

/** Which deployment and realm the commands are for, and who gives them. */
export interface TargetFlags {
  readonly realm?: string;
  readonly ssh?: string;
  readonly sshConfig?: string;
  readonly context?: string;
  readonly as?: string;
}

/** What a command works with. */
export interface Admin {
  /** Of this machine. A command that uses its database or its files calls {@link requireLocal} first. */
  readonly setup: Setup;
  readonly flags: TargetFlags;
  /** Calls a route of `app/control/auth_plane.ts`, here or over ssh, whether or not the realm runs. */
  readonly auth: Call;
  /** Calls a route of `world/control/routes.ts`, on the realm of {@link realmId}. */
  readonly world: Call;
  /** The id of the realm that `--realm` names, or else of the only one. */
  realmId(): Promise<number>;
  /** Likewise, but undefined without `--realm`. */
  namedRealmId(): Promise<number | undefined>;
  /** Refuses `--ssh`, `--context` and `--as`. */
  requireLocal(): void;
  /** Undefined where there is no terminal to ask at. */
  ask(question: string, options?: { readonly isSecret?: boolean }): Promise<string | undefined>;
}

export interface Reply {
  /** What `--json` prints. */
  readonly result: unknown;
  readonly text: string;
}

/** Makes a commander action. `work` gets the command's arguments, and then its options. */
export type Act = <Args extends unknown[]>(
  work: (admin: Admin, ...args: Args) => Promise<Reply>,
) => (...args: unknown[]) => Promise<void>;

export type AdminCommands = (parent: Command, act: Act) => void;

/** Cells may hold players' text, which must not steer a terminal. `empty` stands in for a table with no rows. */
export function table(
  heads: readonly string[],
  rows: readonly (readonly unknown[])[],
  empty: string,
): string {
  return rows.length === 0
    ? empty
    : columns([heads, ...rows.map((row) => row.map((cell) => printable(String(cell ?? ""))))]);
}

/** To the minute, in UTC. */
export function shortTime(iso: string): string {
  return iso.slice(0, 16).replace("T", " ");
}
