import { importAccounts } from "../../auth/accounts/import.ts";
import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { createAccount } from "../../auth/accounts/rules.ts";
import { type AccountStore, FOREVER } from "../../auth/accounts/store.ts";
import { PostgresRealms } from "../../auth/realms/postgres.ts";
import { connectDatabase, type Sql } from "../../data/db/connect.ts";
import { UserError } from "../../lib/errors.ts";
import { realmContents } from "../content/realms.ts";
import type { AdminRequest, BanRequest, ListedRealm } from "../jobs.ts";
import { runTask } from "../process/role.ts";

const NO_ACCOUNT = 0;

await runTask("admin", async ({ databaseUrl, request }, parent) => {
  await parent.turn;
  const sql = await connectDatabase(databaseUrl);
  return await answer(sql, request).finally(() => sql.end());
});

function answer(sql: Sql, request: AdminRequest): Promise<unknown> {
  switch (request.verb) {
    case "createAccount":
      return createAccount(new PostgresAccounts(sql), request.name, request.password);
    case "importAccounts":
      return importAccounts(new PostgresAccounts(sql), request.file);
    case "banAccount":
      return banAccount(new PostgresAccounts(sql), request);
    case "banAddress":
      return banAddress(new PostgresAccounts(sql), request);
    case "listRealms":
      return listRealms(sql);
  }
}

async function banAccount(accounts: AccountStore, { target, until = FOREVER }: BanRequest): Promise<boolean> {
  const { account } = await accounts.lookUp(target, "");
  if (!account) throw new UserError(`There is no account ${JSON.stringify(target)}.`);
  await accounts.banAccount(account.id, until);
  return account.bannedUntil !== undefined;
}

async function banAddress(accounts: AccountStore, { target, until = FOREVER }: BanRequest): Promise<boolean> {
  const { isAddressBanned } = await accounts.lookUp("", target);
  await accounts.banAddress(target, until);
  return isAddressBanned;
}

async function listRealms(sql: Sql): Promise<ListedRealm[]> {
  const realms = await new PostgresRealms(sql).list(NO_ACCOUNT), contents = await realmContents(sql);
  return realms.map((realm) => ({ ...realm, content: contents.find(({ id }) => id === realm.id)?.content }));
}
