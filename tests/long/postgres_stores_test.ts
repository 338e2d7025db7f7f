import { checkDatabase } from "../database/sql_suite.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";

Deno.test("the stores on a Postgres server", needsPostgres, async (t) => {
  await using server = await startPostgres();
  await checkDatabase(t, server.url);
});
