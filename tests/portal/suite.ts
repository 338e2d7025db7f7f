/** What the portal must do on any database, embedded or a server. */
import { MIGRATIONS } from "../../app/migrations.ts";
import { migrate } from "../../data/db/migrate.ts";
import { withPool } from "../database/sql_suite.ts";
import { checkAccounts } from "./accounts.ts";
import { checkGuards } from "./guards.ts";
import { checkLimits } from "./limits.ts";
import { Stage } from "./stage.ts";
import { checkTickets } from "./tickets.ts";

/** `url` names an empty database. */
export function checkPortal(t: Deno.TestContext, url: string) {
  return withPool(url, async (sql) => {
    await migrate(sql, MIGRATIONS);
    const stage = new Stage(sql);
    for (const check of [checkGuards, checkAccounts, checkLimits, checkTickets]) await check(t, stage);
  });
}
