/** What a logon needs of the stores once the password is proved. */
import type { Sql } from "../../data/db/connect.ts";
import { sessionKeyWrite } from "../accounts/postgres.ts";
import type { AccountStore } from "../accounts/store.ts";
import { realmListQuery } from "../realms/postgres.ts";
import type { RealmStatus, RealmStore } from "../realms/store.ts";

/** Saves the session key, and gives the realms, which every client asks for next. */
export type Completion = (accountId: number, sessionKey: Uint8Array) => Promise<readonly RealmStatus[]>;

export function completionInTurn(accounts: AccountStore, realms: RealmStore): Completion {
  return async (accountId, sessionKey) => {
    await accounts.saveSessionKey(accountId, sessionKey);
    return realms.list(accountId);
  };
}

/** One statement, since a trip to the database costs more than all of a logon's arithmetic. */
export function completionInPostgres(sql: Sql): Completion {
  return (accountId, sessionKey) =>
    sql<RealmStatus[]>`
      with saved as (${sessionKeyWrite(sql, accountId, sessionKey)}) ${realmListQuery(sql, accountId)}`;
}
