import assert from "node:assert/strict";
import { needsShared } from "../support/needs.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import { Site } from "../support/processes.ts";
import { assertWirecheckPasses, QUICK_LOGOUT } from "../support/wirecheck.ts";

async function passesWirecheck(variables) {
  await using site = new Site(variables);
  const { task } = await site.serve(QUICK_LOGOUT);
  await assertWirecheckPasses(site, task, ["logon", "world", "play", "social"]);
  assert.equal((await task.stop()).code, 0);
}

Deno.test(
  "an independent client logs on and plays, on the embedded database",
  needsShared,
  () => passesWirecheck({}),
);

Deno.test("an independent client logs on and plays, on a Postgres server", {
  ignore: needsShared.ignore || needsPostgres.ignore,
}, async () => {
  await using postgres = await startPostgres();
  await passesWirecheck({ DATABASE_URL: postgres.url });
});
