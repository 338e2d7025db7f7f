import assert from "node:assert/strict";
import { needsShared, sharedPath } from "../support/needs.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import { Site } from "../support/processes.ts";

const CHECK_PATIENCE_MS = 15 * 60_000;

async function passesWirecheck(variables) {
  await using site = new Site(variables);
  const [{ task }] = await Promise.all([
    site.serve(["--set", "world.logout_seconds=2"]),
    site.admin("account", "create", "TEST1", "TEST1"),
    site.admin("account", "create", "TEST2", "TEST2"),
  ]);
  const { success, stdout, stderr } = await new Deno.Command("python3", {
    args: [
      "-B",
      sharedPath("wirecheck/check.py"),
      "--auth",
      `127.0.0.1:${site.ports.auth}`,
      "logon",
      "world",
      "play",
    ],
    signal: AbortSignal.timeout(CHECK_PATIENCE_MS),
  }).output();
  assert.ok(success, `${Buffer.concat([stdout, stderr])}\n${task.stderr}`);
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
