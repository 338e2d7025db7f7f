/** The bots' process cannot reach the database, so their accounts are made before it starts. */
import { newAccount } from "../../auth/accounts/rules.ts";
import type { AccountStore } from "../../auth/accounts/store.ts";
import { roster } from "../../bridge/bots/roster.ts";
import type { Roster } from "../jobs.ts";

export async function addBotAccounts(accounts: AccountStore, { count, secret }: Roster): Promise<void> {
  for (const { account, password } of roster(count, secret)) {
    const known = await accounts.lookUp(account, "");
    if (!known.account) await accounts.add([newAccount(account, password)]);
  }
}
