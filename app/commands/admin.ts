import { resolve } from "node:path";
import { brokenRule } from "../../auth/accounts/rules.ts";
import { UserError } from "../../lib/errors.ts";
import type { ListedRealm } from "../jobs.ts";
import { administer } from "../realm/administer.ts";
import { typedIn } from "../settings/load.ts";
import { columns, type CommonFlags, print, startCommand } from "./start.ts";

export async function createAccount(name: string, password: string, flags: CommonFlags): Promise<void> {
  const setup = await startCommand(flags), broken = brokenRule(name, password);
  if (broken) throw new UserError(broken);
  const account = await administer(setup, { verb: "createAccount", name, password });
  print(flags, { account }, `Created the account ${account}.`);
}

export async function importAccounts(path: string, flags: CommonFlags): Promise<void> {
  const request = { verb: "importAccounts", file: resolve(typedIn(), path) } as const;
  const accounts = await administer(await startCommand(flags), request) as string[], count = accounts.length;
  print(flags, { count, accounts }, `Imported ${count} account${count === 1 ? "" : "s"}.`);
}

export async function listRealms(flags: CommonFlags): Promise<void> {
  const listed = await administer(await startCommand(flags), { verb: "listRealms" }) as ListedRealm[];
  const realms = listed.map((
    { id, name, address, port, isOnline: online, onlineCount: players, content },
  ) => (
    { id, name, address, port, online, players, content }
  ));
  const rows = realms.map(({ id, name, address, port, online, players, content = "" }) =>
    [id, name, address || "(as reached)", port, online ? "online" : "offline", players, content].map(String)
  );
  const table = columns([["ID", "NAME", "ADDRESS", "PORT", "STATE", "PLAYERS", "CONTENT"], ...rows]);
  print(flags, realms, rows.length > 0 ? table : "There is no realm yet. `deno task serve` registers one.");
}
