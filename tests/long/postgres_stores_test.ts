import assert from "node:assert/strict";
import { connectDatabase } from "../../data/db/connect.ts";
import { checkDatabase } from "../database/sql_suite.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";

Deno.test("the stores on a Postgres server", needsPostgres, async (t) => {
  await using server = await startPostgres();
  await checkDatabase(t, server.url);
});

Deno.test("statements are prepared on a server, unless the URL says not to", needsPostgres, async () => {
  await using server = await startPostgres();
  for (const [query, arePrepared] of [["", true], ["?prepare=false", false]]) {
    const sql = await connectDatabase(server.url + query);
    const [{ count }] = await sql`select count(*)::integer from pg_prepared_statements where ${true}`;
    await sql.end();
    assert.equal(count > 0, arePrepared);
  }
});
