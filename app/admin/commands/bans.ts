import { MAX_BAN_DAYS, MAX_BAN_MINUTES } from "../../../auth/accounts/bans.ts";
import * as routes from "../../../auth/control/bans.ts";
import { UserError } from "../../../lib/errors.ts";
import { MINUTE_MS } from "../../../lib/time.ts";
import { type AdminCommands, shortTime, table } from "../command.ts";
import { durationMs } from "../duration.ts";

const FOR = ["--for <time>", "such as 30m, 12h, 7d or 2w (default: for good)"] as const;
const REASON = ["--reason <text>", "for the staff; the client cannot show it"] as const;

interface BanFlags {
  readonly for?: string;
  readonly reason?: string;
}

export const banCommands: AdminCommands = (parent, act) => {
  const account = parent.commands.find((command) => command.name() === "account")!;

  account.command("ban")
    .description("Ban an account, and disconnect it from every realm.")
    .argument("<name>").option(...FOR).option(...REASON)
    .action(act(async (admin, name: string, flags: BanFlags) => {
      const result = await admin.auth(routes.BAN_ACCOUNT, { name, ...termsOf(flags) });
      return { result, text: banned(`account ${result.account}`, result.until) };
    }));

  account.command("unban")
    .description("Lift the ban on an account.")
    .argument("<name>")
    .action(act(async (admin, name: string) => {
      const result = await admin.auth(routes.UNBAN_ACCOUNT, { name });
      return { result, text: lifted(`account ${result.account}`, result.wasBanned) };
    }));

  parent.command("ban-ip")
    .description("Ban an address, and disconnect it from every realm.")
    .argument("<address>").option(...FOR).option(...REASON)
    .action(act(async (admin, address: string, flags: BanFlags) => {
      const result = await admin.auth(routes.BAN_ADDRESS, { address, ...termsOf(flags) });
      return { result, text: banned(`address ${result.address}`, result.until) };
    }));

  parent.command("unban-ip")
    .description("Lift the ban on an address.")
    .argument("<address>")
    .action(act(async (admin, address: string) => {
      const result = await admin.auth(routes.UNBAN_ADDRESS, { address });
      return { result, text: lifted(`address ${result.address}`, result.wasBanned) };
    }));

  parent.command("ban-list")
    .description("List the bans in force.")
    .argument("[text]", "only those whose account or address holds this")
    .option("--limit <count>", "how many at most", "1000")
    .action(act(async (admin, contains: string | undefined, { limit }: { limit: string }) => {
      const result = await admin.auth(routes.LIST_BANS, { contains, limit });
      const rows = result.map(({ kind, target, until, by, reason }) => [
        kind,
        target,
        until ? shortTime(until) : "for good",
        by,
        reason,
      ]);
      return {
        result,
        text: table(["KIND", "BANNED", "UNTIL (UTC)", "BY", "REASON"], rows, "There is no such ban."),
      };
    }));
};

function banned(whom: string, until: string | null): string {
  return `Banned the ${whom} ${until ? `until ${until}` : "for good"}. Whoever is connected is disconnected.`;
}

function lifted(whom: string, wasBanned: boolean): string {
  return wasBanned ? `Lifted the ban on the ${whom}.` : `The ${whom} was not banned.`;
}

function termsOf({ for: typed, reason }: BanFlags): { minutes?: number; reason?: string } {
  if (typed === undefined) return { reason };
  const minutes = (durationMs(typed) ?? 0) / MINUTE_MS;
  if (minutes > 0 && minutes <= MAX_BAN_MINUTES) return { minutes, reason };
  throw new UserError(
    `--for takes minutes, hours, days or weeks, such as 30m, 12h, 7d or 2w, up to ${MAX_BAN_DAYS}d; ` +
      `not ${JSON.stringify(typed)}. Leave it out to ban for good.`,
  );
}
