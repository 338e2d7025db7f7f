/** What a plugin with `raw-sql` can and cannot do. */
import assert from "node:assert/strict";
import { PluginQueries } from "../../app/plugins/queries.ts";
import type { Sql } from "../../data/db/connect.ts";

const SECRET = "select verifier from realm.accounts";
const inner = (text: string) => `query_to_xml('${text}', true, true, '')`;

const REFUSED = {
  [SECRET]: /permission denied/,
  "select * from realm.accounts": /permission denied/,
  "select * from characters.leases": /permission denied/,
  "select rolpassword from pg_authid": /permission denied/,
  "select pg_read_file('PG_VERSION')": /permission denied/,
  [`select ${inner(SECRET)}`]: /permission denied/,
  [`select set_config('role', 'none', true), ${inner(SECRET)}`]: /cannot set parameter "role"/,
  "select set_config('session_authorization', 'postgres', true)": /cannot set parameter/,
  [`select 1) a; reset role; select * from (${SECRET}`]:
    /multi-query|multiple commands|does not exist|missing FROM/,
  "delete from characters.characters returning id": /syntax error/,
  "select generate_series(1, 1001)": /more than 1000 rows/,
  "select repeat('x', 100000)": /characters/,
  "select count(*) from generate_series(1, 100000000)": /would take too long/,
};

export async function checkPluginQueries(t: Deno.TestContext, sql: Sql) {
  const queries = new PluginQueries(sql);
  const rowsOf = async (text: string, ...values: (string | null)[]) =>
    JSON.parse(await queries.query({ text, values }));

  await t.step("a plugin's query reads characters, and its values stay text", async () => {
    const [{ count }] = await sql`select count(*)::int from characters.characters`;
    assert.ok(count > 0);
    assert.deepEqual(await rowsOf("select count(*) from characters.characters; "), [{ count }]);
    assert.deepEqual(
      await rowsOf("select $1 as a, $2::int + 1 as b, $3 as c -- Done", "'); --\"\\", "4", null),
      [
        { a: "'); --\"\\", b: 5, c: null },
      ],
    );
  });

  await t.step("a plugin's query reads no secret, changes nothing, and is bounded", async () => {
    for (const [text, cause] of Object.entries(REFUSED)) await assert.rejects(rowsOf(text), cause, text);
    // An older Postgres lets this one write in a read-only transaction, and only the rollback undoes it.
    await rowsOf("select lo_create(0)").catch((error) => assert.match(error.message, /read-only/));
    assert.equal((await sql`select from pg_largeobject_metadata`).length, 0);
    await rowsOf("select set_config('application_name', 'mine', false)");
    assert.notEqual((await rowsOf("select current_setting('application_name') as name"))[0].name, "mine");
    assert.ok((await sql.unsafe(SECRET)).length > 0);
  });
}
