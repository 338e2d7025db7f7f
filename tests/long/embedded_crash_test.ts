import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { embeddedDatabaseUrl } from "../../data/db/connect.ts";
import { pgliteFolder } from "../../data/db/embedded/files.ts";
import { withPool } from "../database/sql_suite.ts";

const SCRIPT = fileURLToPath(new URL("../database/embedded_process.ts", import.meta.url));

function spawnDatabase(folder: string) {
  const permissions = [
    "--allow-net=127.0.0.1",
    `--allow-read=${folder},${pgliteFolder()}`,
    `--allow-write=${folder}`,
  ];
  const args = ["run", "--no-prompt", ...permissions, SCRIPT, folder, "secret"];
  const child = new Deno.Command(Deno.execPath(), { args, stdin: "piped", stdout: "piped" }).spawn();
  const output = child.stdout.getReader();
  return {
    async url() {
      const port = Number(new TextDecoder().decode((await output.read()).value));
      assert.ok(port, "the database did not start");
      return embeddedDatabaseUrl({ host: "127.0.0.1", port }, "secret");
    },
    async end(how: "kill" | "stop") {
      if (how === "kill") child.kill("SIGKILL");
      await Promise.all([child.stdin.close(), output.cancel()]);
      return (await child.status).code;
    },
  };
}

Deno.test("the embedded database survives being killed, in its first start and amid commits", async () => {
  const folder = await Deno.makeTempDir();
  let database = spawnDatabase(folder);
  for (let waited = 0; !existsSync(join(folder, "cluster", "PG_VERSION")) && waited < 30_000; waited++) {
    await setTimeout(1);
  }
  await database.end("kill");
  assert.ok(existsSync(join(folder, "unfinished")), "the kill came too late to test anything");

  let acknowledged = 0;
  for (let round = 0; round <= 5; round++) {
    database = spawnDatabase(folder);
    await withPool(await database.url(), async (sql) => {
      await sql`create table if not exists ledger (n integer primary key)`;
      const [{ count }] = await sql`select count(*)::integer from ledger where n <= ${acknowledged}`;
      assert.equal(count, acknowledged);
      if (round === 5) return assert.equal(await database.end("stop"), 0);
      const killed = setTimeout(300).then(() => database.end("kill"));
      await assert.rejects(async () => {
        for (;; acknowledged++) {
          await sql`insert into ledger values (${acknowledged + 1}) on conflict do nothing`;
        }
      });
      await killed;
    });
  }
  assert.ok(acknowledged > 5);
  await Deno.remove(folder, { recursive: true });
});
