import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { LOOPBACK } from "../../app/addresses.ts";
import { freePort } from "../support/ports.ts";
import { checkPortal } from "../portal/suite.ts";
import { Visitor } from "../support/portal.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import { assertRefused, Site, Task, until } from "../support/processes.ts";

const ENTRY = fileURLToPath(new URL("../../app/portal/fetch.ts", import.meta.url));
const CONFIG = fileURLToPath(new URL("../../deno.json", import.meta.url));

/** As docs/portal.md has it, with no permission to read. */
function denoServe(site, port, variables) {
  const permissions = [`--allow-net=${LOOPBACK}`, "--allow-env=MANGOSAUR_*,DATABASE_URL", "--ignore-env"];
  const args = [
    "serve",
    "--quiet",
    "--config",
    CONFIG,
    ...permissions,
    `--host=${LOOPBACK}`,
    `--port=${port}`,
    ENTRY,
  ];
  const stdio = { stdin: "piped", stdout: "piped", stderr: "piped" };
  const task = new Task(
    new Deno.Command(Deno.execPath(), { ...site.invocation([], variables), args, ...stdio, clearEnv: true }),
  );
  site.cleanUp.defer(async () => void await task.stop());
  return task;
}

Deno.test("the portal on a Postgres server", needsPostgres, async (t) => {
  await using server = await startPostgres();
  await checkPortal(t, server.url);
});

Deno.test(
  "`deno serve` runs the portal beside that of `serve`, through a crash of Postgres",
  needsPostgres,
  async (t) => {
    await using postgres = await startPostgres();
    await using site = new Site({ DATABASE_URL: postgres.url });
    const port = freePort(), alone = denoServe(site, port, { MANGOSAUR_PORTAL__TITLE: "Far Away" });
    const [here, there] = [site.ports.portal, port].map((each) =>
      new Visitor((request) => fetch(request), "", `http://${LOOPBACK}:${each}`)
    );

    await t.step("it says what it lacks", async () => {
      assertRefused(
        await denoServe(site, freePort(), { DATABASE_URL: "" }).ended,
        /Name it in DATABASE_URL/,
      );
      await until("it listens", () => there.get("/").catch(() => false));
      assert.equal((await there.get("/")).status, 503);
      await alone.printed(/Run `serve`/);
    });

    await t.step("a login on one holds on the other", async () => {
      assert.deepEqual(Object.keys((await site.serve(["--only", "portal"])).pids), ["portal"]);
      assert.match((await there.get("/")).html, /<h1>Far Away/);
      here.cookie = (await there.register("ann")).cookie;
      assert.equal(await here.isLoggedIn(), true);
    });

    await t.step("both say so while the database is away, and then go on with the same login", async () => {
      await postgres.restart(async () => {
        for (const visitor of [here, there]) {
          const { status, html } = await visitor.get("/characters");
          assert.deepEqual([status, /Back in a moment/.test(html)], [503, true]);
        }
      });
      for (const visitor of [here, there]) await until("it is back", () => visitor.isLoggedIn());
    });

    await t.step(
      "both say whether they are ready, show players no metrics, and stop when told to",
      async () => {
        for (const visitor of [here, there]) {
          assert.deepEqual([(await visitor.get("/readyz")).status, (await visitor.get("/metrics")).status], [
            200,
            401,
          ]);
        }
        there.headers = { authorization: "Bearer " };
        assert.equal((await there.get("/metrics")).status, 401);
        assert.equal((await alone.stop()).code, 0);
      },
    );
  },
);
