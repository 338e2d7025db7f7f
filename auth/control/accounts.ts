/** The routes for accounts. */
import { z } from "zod";
import { Level, LEVEL_NAMES } from "../../lib/access.ts";
import { limit, line, whole } from "../../lib/control/fields.ts";
import { answer, type Caller, handle, type Handled, Refusal, route } from "../../lib/control/route.ts";
import { importAccountText, MAX_FILE_BYTES } from "../accounts/import.ts";
import { createAccount, newAccount } from "../accounts/rules.ts";
import { type Account, type AccountStore, type AccountSummary, FOREVER } from "../accounts/store.ts";
import { accountName as name, password } from "./fields.ts";

/** JSON writes a control character as six. */
const MAX_IMPORT_BYTES = 6 * MAX_FILE_BYTES + 10_000;

export interface ListedAccount {
  readonly id: number;
  readonly name: string;
  readonly level: number;
  readonly createdAt: string;
  /** `until` is null for a ban that never ends. */
  readonly ban: { readonly until: string | null; readonly reason: string; readonly by: string } | null;
}

export const LIST_ACCOUNTS = route({
  method: "GET",
  path: "/accounts",
  level: Level.GAME_MASTER,
  summary: "Lists accounts in order of name, from after the name `after`.",
  input: z.strictObject({
    contains: line("The text to look for", 16).optional(),
    minLevel: whole("A level", 0, Level.ADMINISTRATOR).optional(),
    after: name.optional(),
    limit,
  }),
  answer: answer<ListedAccount[]>(),
});

export const SHOW_ACCOUNT = route({
  method: "GET",
  path: "/accounts/show",
  level: Level.PLAYER,
  summary: "Shows one's own account, or from the level gamemaster any.",
  input: z.strictObject({ name }),
  answer: answer<ListedAccount>(),
});

export const CREATE_ACCOUNT = route({
  method: "POST",
  path: "/accounts/create",
  level: Level.ADMINISTRATOR,
  summary: "Creates an account.",
  input: z.strictObject({ name, password }),
  answer: answer<{ account: string }>(),
  audit: ({ name }) => ({ targets: [name] }),
});

export const IMPORT_ACCOUNTS = route({
  method: "POST",
  path: "/accounts/import",
  level: Level.CONSOLE,
  summary: "Creates all the accounts of a CSV text, or none.",
  input: z.strictObject({ file: z.string().max(4096), csv: z.string().max(MAX_FILE_BYTES) }),
  answer: answer<{ count: number; accounts: string[] }>(),
  maxBodyBytes: MAX_IMPORT_BYTES,
  audit: ({ file }) => ({ targets: [], detail: file }),
});

export const SET_PASSWORD = route({
  method: "POST",
  path: "/accounts/password",
  level: Level.PLAYER,
  summary: "Sets one's own password, or from the level administrator that of a lower account.",
  input: z.strictObject({ name, password }),
  answer: answer<{ account: string }>(),
  audit: ({ name }) => ({ targets: [name] }),
});

export const SET_LEVEL = route({
  method: "POST",
  path: "/accounts/level",
  level: Level.ADMINISTRATOR,
  summary: "Gives a lower account a level below one's own.",
  input: z.strictObject({ name, level: whole("A level", 0, Level.ADMINISTRATOR) }),
  answer: answer<{ account: string; level: number; was: number }>(),
  audit: ({ name, level }) => ({ targets: [name], detail: LEVEL_NAMES[level] }),
});

export const DELETE_ACCOUNT = route({
  method: "POST",
  path: "/accounts/delete",
  level: Level.CONSOLE,
  summary: "Deletes an account, with its characters on every realm.",
  input: z.strictObject({ name }),
  answer: answer<{ account: string }>(),
  audit: ({ name }) => ({ targets: [name] }),
});

export function accountRoutes(accounts: AccountStore): Handled[] {
  return [
    handle(LIST_ACCOUNTS, async (query) => (await accounts.list(query)).map(listed)),
    handle(SHOW_ACCOUNT, async ({ name }, caller) => {
      if (name !== caller.name) requireLevelForOthers(caller, Level.GAME_MASTER);
      const [found] = await accounts.list({ name, limit: 1 });
      return listed(found ?? noAccount(name));
    }),
    handle(CREATE_ACCOUNT, async ({ name, password }) => ({
      account: await createAccount(accounts, name, password),
    })),
    handle(IMPORT_ACCOUNTS, async ({ file, csv }) => {
      const names = await importAccountText(accounts, csv, file);
      return { count: names.length, accounts: names };
    }),
    handle(SET_PASSWORD, async ({ name, password }, caller) => {
      const isOwn = name === caller.name;
      if (!isOwn) requireLevelForOthers(caller, Level.ADMINISTRATOR);
      const { id } = isOwn ? await accountNamed(accounts, name) : await accountBelow(accounts, name, caller);
      await accounts.setCredentials(id, newAccount(name, password));
      return { account: name };
    }),
    handle(SET_LEVEL, async ({ name, level }, caller) => {
      const { id, gmLevel: was } = await accountBelow(accounts, name, caller);
      if (level >= caller.level) throw new Refusal(403, "You can give only a level below your own.");
      await accounts.setLevel(id, level);
      return { account: name, level, was };
    }),
    handle(DELETE_ACCOUNT, async ({ name }) => {
      await accounts.delete((await accountNamed(accounts, name)).id);
      return { account: name };
    }),
  ];
}

/** Staff act only on accounts below their own level, as in CMaNGOS. */
export async function accountBelow(accounts: AccountStore, name: string, caller: Caller): Promise<Account> {
  const account = await accountNamed(accounts, name);
  if (account.gmLevel < caller.level) return account;
  throw new Refusal(403, `The level of ${name} is not below your own.`);
}

export function endOf(until: number): string | null {
  return until === FOREVER ? null : new Date(until).toISOString();
}

async function accountNamed(accounts: AccountStore, name: string): Promise<Account> {
  return (await accounts.lookUp(name, "")).account ?? noAccount(name);
}

function noAccount(name: string): never {
  throw new Refusal(404, `There is no account ${JSON.stringify(name)}.`);
}

/** Asked before the account is looked up, so that a refusal does not tell whether it exists. */
function requireLevelForOthers(caller: Caller, level: number): void {
  if (caller.level >= level) return;
  throw new Refusal(403, `For another account than your own, that needs the level ${LEVEL_NAMES[level]}.`);
}

function listed({ id, name, gmLevel, createdAt, ban }: AccountSummary): ListedAccount {
  return {
    id,
    name,
    level: gmLevel,
    createdAt: new Date(createdAt).toISOString(),
    ban: ban ? { until: endOf(ban.until), reason: ban.reason, by: ban.by } : null,
  };
}
