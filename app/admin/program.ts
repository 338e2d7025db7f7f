/** The subcommands of `admin`. */
import type { Command } from "commander";
import { print, startCommand } from "../commands/start.ts";
import type { Act, AdminCommands } from "./command.ts";
import { accountCommands } from "./commands/accounts.ts";
import { auditCommands } from "./commands/audit.ts";
import { banCommands } from "./commands/bans.ts";
import { portalCommands } from "./commands/portal.ts";
import { realmCommands } from "./commands/realms.ts";
import { ticketCommands } from "./commands/tickets.ts";
import { type AdminFlags, Session } from "./session.ts";

const COMMANDS: readonly AdminCommands[] = [
  accountCommands,
  banCommands,
  realmCommands,
  portalCommands,
  ticketCommands,
  auditCommands,
];

export function addAdminCommands(admin: Command): void {
  admin
    .option("--realm <id or name>", "which realm, where there are several")
    .option("--json", "print the result as JSON");
  const act: Act = (work) => async (...args) => {
    const flags = (args.at(-1) as Command).optsWithGlobals<AdminFlags>();
    const session = new Session(await startCommand(flags), flags);
    const { result, text } = await work(session, ...args as never);
    print(flags, result, text);
  };
  for (const add of COMMANDS) add(admin, act);
}
