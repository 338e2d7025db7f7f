import { importAccounts } from "../../auth/accounts/import.ts";
import { PostgresAccounts } from "../../auth/accounts/postgres.ts";
import { createAccount } from "../../auth/accounts/rules.ts";
import { PostgresRealms } from "../../auth/realms/postgres.ts";
import { connectDatabase, type Sql } from "../../data/db/connect.ts";
import { realmContents } from "../content/realms.ts";
import type { AdminRequest, ListedRealm } from "../jobs.ts";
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
    case "listRealms":
      return listRealms(sql);
  }
}

async function listRealms(sql: Sql): Promise<ListedRealm[]> {
  const realms = await new PostgresRealms(sql).list(NO_ACCOUNT), contents = await realmContents(sql);
  return realms.map((realm) => ({ ...realm, content: contents.find(({ id }) => id === realm.id)?.content }));
}
