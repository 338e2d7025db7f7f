import { text } from "node:stream/consumers";
import { MAX_FILE_BYTES } from "../../../auth/accounts/import.ts";
import * as routes from "../../../auth/control/accounts.ts";
import { Level, LEVEL_NAMES } from "../../../lib/access.ts";
import { checkInput } from "../../../lib/control/route.ts";
import { UserError } from "../../../lib/errors.ts";
import { readTextFile } from "../../../lib/text_file.ts";
import { counted } from "../../../lib/words.ts";
import { typedPath } from "../../settings/load.ts";
import { type Admin, type AdminCommands, shortTime, table } from "../command.ts";

const LEVELS = LEVEL_NAMES.slice(0, Level.CONSOLE);
const LEVEL_HELP = `0 to 3, or ${LEVELS.join(", ")}`;
const PASSWORD_HELP = "likewise; it is asked for if left out. Put -- before one that starts with a dash";
const FROM_STDIN = ["--password-stdin", "read the password from standard input"] as const;
const PAGE = 1000;

interface PasswordFlags {
  readonly passwordStdin?: boolean;
}

export const accountCommands: AdminCommands = (parent, act) => {
  const account = parent.command("account").description("Create, list, change, ban and delete accounts.");

  account.command("create")
    .description("Create an account.")
    .showHelpAfterError("Give NAME and PASSWORD. Put -- before them if one starts with a dash.")
    .argument("<name>", "1 to 16 characters; letter case does not count")
    .argument("[password]", PASSWORD_HELP)
    .option("--level <level>", `${LEVEL_HELP} (default: player)`)
    .option(...FROM_STDIN)
    .action(
      act(
        async (admin, name: string, typed: string | undefined, flags: PasswordFlags & { level?: string }) => {
          const level = levelOf(flags.level ?? "0"), password = await passwordFor(admin, name, typed, flags);
          const result = await admin.auth(routes.CREATE_ACCOUNT, { name, password });
          if (level > Level.PLAYER) await admin.auth(routes.SET_LEVEL, { name, level });
          return {
            result,
            text: `Created the account ${result.account}${level ? `, with the level ${LEVELS[level]}` : ""}.`,
          };
        },
      ),
    );

  account.command("import")
    .description("Create the accounts of a CSV file: all of them, or none.")
    .argument("<file>", "with the columns name and password")
    .action(act(async (admin, path: string) => {
      const file = typedPath(path), csv = await readTextFile(file, MAX_FILE_BYTES);
      const result = await admin.auth(routes.IMPORT_ACCOUNTS, { file, csv });
      return { result, text: `Imported ${counted(result.count, "account")}.` };
    }));

  account.command("list")
    .description("List the accounts, with their levels and bans.")
    .argument("[text]", "only those whose name holds this")
    .option("--staff", "only those above the level player")
    .action(act(async (admin, contains: string | undefined, { staff }: { staff?: boolean }) => {
      const query = { contains, minLevel: staff ? Level.MODERATOR : undefined, limit: PAGE };
      const result: routes.ListedAccount[] = [];
      for (let asked = 0; result.length === asked; asked += PAGE) {
        result.push(...await admin.auth(routes.LIST_ACCOUNTS, { ...query, after: result.at(-1)?.name }));
      }
      return { result, text: accountTable(result) };
    }));

  account.command("show")
    .description("Show one account.")
    .argument("<name>")
    .action(act(async (admin, name: string) => {
      const result = await admin.auth(routes.SHOW_ACCOUNT, { name });
      return { result, text: accountTable([result]) };
    }));

  account.command("password")
    .description("Set an account's password.")
    .showHelpAfterError("Give NAME and PASSWORD. Put -- before them if one starts with a dash.")
    .argument("<name>")
    .argument("[password]", PASSWORD_HELP.replace("likewise", "1 to 16 characters"))
    .option(...FROM_STDIN)
    .action(act(async (admin, name: string, typed: string | undefined, flags: PasswordFlags) => {
      const password = await passwordFor(admin, name, typed, flags);
      const result = await admin.auth(routes.SET_PASSWORD, { name, password });
      return { result, text: `Set the password of ${result.account}.` };
    }));

  account.command("level")
    .description("Set an account's level, on every realm and at once.")
    .argument("<name>")
    .argument("<level>", LEVEL_HELP)
    .action(act(async (admin, name: string, typed: string) => {
      const result = await admin.auth(routes.SET_LEVEL, { name, level: levelOf(typed) });
      return { result, text: `The level of ${result.account} is ${LEVELS[result.level]} (${result.level}).` };
    }));

  account.command("delete")
    .description("Delete an account, with its characters on every realm.")
    .argument("<name>")
    .option("--yes", "do not ask first, as it does at a terminal")
    .action(act(async (admin, name: string, { yes }: { yes?: boolean }) => {
      const stored = checkInput(routes.DELETE_ACCOUNT, { name }).name;
      const reply = yes ? undefined : await admin.ask(`Delete ${stored} and all its characters? Type yes:`);
      if (reply !== undefined && !/^y(es)?$/i.test(reply.trim())) throw new UserError("Nothing has changed.");
      const result = await admin.auth(routes.DELETE_ACCOUNT, { name });
      return { result, text: `Deleted the account ${result.account} and its characters.` };
    }));
};

function accountTable(accounts: readonly routes.ListedAccount[]): string {
  const rows = accounts.map(({ id, name, level, createdAt, ban }) => [
    id,
    name,
    LEVEL_NAMES[level],
    shortTime(createdAt),
    ban && (ban.until ? `until ${shortTime(ban.until)}` : "for good") + (ban.reason && `: ${ban.reason}`),
  ]);
  return table(["ID", "NAME", "LEVEL", "CREATED (UTC)", "BANNED"], rows, "There is no such account.");
}

function levelOf(typed: string): number {
  const word = typed.toLowerCase().replace(/[ _-]/g, "").replace(/^gm$/, "gamemaster");
  const level = LEVELS.findIndex((name, level) =>
    typed === String(level) || (word.length > 2 && name.startsWith(word))
  );
  if (level >= 0) return level;
  throw new UserError(`A level is ${LEVEL_HELP}; not ${JSON.stringify(typed.slice(0, 40))}.`);
}

async function passwordFor(
  admin: Admin,
  name: string,
  typed: string | undefined,
  { passwordStdin }: PasswordFlags,
): Promise<string> {
  if (typed !== undefined) return typed;
  if (passwordStdin && !Deno.stdin.isTerminal()) {
    return (await text(Deno.stdin.readable)).replace(/\r?\n$/, "");
  }
  checkInput(routes.SHOW_ACCOUNT, { name });
  const password = await admin.ask("Password:", { isSecret: true });
  if (password === undefined) {
    throw new UserError(
      "error: missing required argument 'password'. With no terminal to ask at, give it, or use --password-stdin.",
    );
  }
  checkInput(routes.SET_PASSWORD, { name, password });
  if (password === await admin.ask("The same again:", { isSecret: true })) return password;
  throw new UserError("The two passwords differ. Nothing has changed.");
}
