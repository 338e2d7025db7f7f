/** The subcommands of `admin`. */
import type { Command } from "commander";
import { type CommonFlags, print, startCommand } from "../commands/start.ts";
import type { Act, AdminCommands, TargetFlags } from "./command.ts";
import { accountCommands } from "./commands/accounts.ts";
import { auditCommands } from "./commands/audit.ts";
import { backupCommands } from "./commands/backup.ts";
import { banCommands } from "./commands/bans.ts";
import { contextCommands } from "./commands/contexts.ts";
import { characterCommands } from "./commands/characters.ts";
import { pluginCommands } from "./commands/plugins.ts";
import { portalCommands } from "./commands/portal.ts";
import { realmCommands } from "./commands/realms.ts";
import { ticketCommands } from "./commands/tickets.ts";
import { worldCommands } from "./commands/world.ts";
import { Session } from "./session.ts";
import { tradeCommands } from "./commands/trades.ts";

const COMMANDS: readonly AdminCommands[] = [
  accountCommands,
  banCommands,
  realmCommands,
  portalCommands,
  ticketCommands,
  worldCommands,
  auditCommands,
  contextCommands,
  characterCommands,
  backupCommands,
  tradeCommands,
  pluginCommands,
];

type AdminFlags = CommonFlags & TargetFlags;

export function addAdminCommands(admin: Command): void {
  admin
    .option("--realm <id or name>", "which realm, where there are several")
    .option("--ssh <host>", "a deployment elsewhere, reached through the system's ssh")
    .option("--ssh-config <file>", "for ssh, in place of ~/.ssh/config")
    .option("--context <name>", "a deployment to remember, with --ssh, or else one that is remembered")
    .option("--as <account>", "act as an account, with its level, and not as the operator")
    .option("--json", "print the result as JSON");
  const act: Act = (work) => async (...args) => {
    const flags = (args.at(-1) as Command).optsWithGlobals<AdminFlags>();
    using session = new Session(await startCommand(flags), flags);
    const { result, text } = await work(session, ...args as never);
    print(flags, result, text);
  };
  for (const add of COMMANDS) add(admin, act);
  admin.helpCommand(true).allowExcessArguments().action(async () => {
    // Commander's own refusal, with its guess at what was meant. It is not among its types.
    if (admin.args.length > 0) (admin as Command & { unknownCommand(): never }).unknownCommand();
    if (!Deno.stdin.isTerminal() || !Deno.stdout.isTerminal()) {
      admin.addHelpText("after", "\nWith no command it is a console, which needs a terminal.").help({
        error: true,
      });
    }
    const flags = admin.optsWithGlobals<AdminFlags>();
    // Lines of a log would be drawn over the console.
    using session = new Session(
      await startCommand({ ...flags, set: [...flags.set ?? [], "log.level=error"] }),
      flags,
    );
    await (await import("./console/open.ts")).openConsole(session, COMMANDS);
  });
}
