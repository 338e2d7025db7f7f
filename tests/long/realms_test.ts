import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { connectDatabase } from "../../data/db/connect.ts";
import { McpAgent } from "../support/mcp_agent.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import { allGone, assertRefused, familyOf, kill, needsProc, Site, until } from "../support/processes.ts";

const speaks = async (agent) => assert.equal((await agent.run('await sdk.say("Hello")')).status, "said");

Deno.test("either agent may leave first, even by being killed", needsProc, async (t) => {
  await using site = new Site();
  for (const first of [0, 1]) {
    for (const isKilled of [false, true]) {
      await t.step(
        `the ${first ? "guest" : "founder"} goes first, ${isKilled ? "killed" : "in peace"}`,
        async () => {
          const agents = [
            await McpAgent.join(site, ["--dir", "a"]),
            await McpAgent.join(site, ["--dir", "b"]),
          ];
          const everyone = agents.flatMap(({ pid }) => familyOf(pid));
          const go = (agent) => isKilled ? kill(agent.pids) : agent.leave();
          await go(agents[first]);
          await speaks(agents[1 - first]);
          await go(agents[1 - first]);
          await allGone(everyone);
        },
      );
    }
  }
});

Deno.test("beside a realm that runs", async (t) => {
  await using home = new Site();
  await home.serve(["--set", "realm.address=wow.example"]);
  await home.admin("account", "create", "ann", "pw");
  const password = { MANGOSAUR_ACCOUNT_PASSWORD: "pw" };

  await t.step("a second realm runs, with only its three ports changed", async () => {
    await using other = new Site();
    await other.serve();
    for (const site of [home, other]) await speaks(await McpAgent.join(site, ["--character", "Twin"]));
    await until(
      "the realm list counts the player",
      async () => (await other.admin("realm", "list"))[0].players === 1,
    );
  });

  await t.step("an agent from elsewhere joins with --url", async () => {
    await using afar = new Site(password);
    const args = [
      "--url",
      `http://127.0.0.1:${home.ports.bridge}`,
      "--account",
      "ann",
      "--isolation",
      "per-snippet",
    ];
    const wrong = afar.start(["mcp", ...args], { MANGOSAUR_BRIDGE__SECRET: "x".repeat(32) });
    await wrong.printed(/Check MANGOSAUR_BRIDGE__SECRET/);
    await wrong.process.stdin.close();
    assertRefused(await wrong.ended, /never entered the world/);

    const secret = Deno.readTextFileSync(join(home.stateDir, "bridge.secret"));
    const agent = await McpAgent.join(afar, args, { MANGOSAUR_BRIDGE__SECRET: secret });
    await speaks(agent);
    await agent.run("const kept = 1; kept");
    assert.equal(await agent.run('typeof kept === "undefined"'), true);
  });

  await t.step("a character that the realm refuses does not spoil the next run", async () => {
    const orc = home.start(["mcp", "--dir", "picky", "--race", "orc", "--class", "paladin"]);
    await orc.printed(/may not have that class for that race/);
    assert.equal((await orc.stop()).code, 1);
    await speaks(await McpAgent.join(home, ["--dir", "picky"]));
  });
});

Deno.test("agents of two state folders start at once with the same ports, and each gets a realm", async () => {
  await using one = new Site();
  await using other = new Site();
  other.write("settings.toml", Deno.readFileSync(join(one.folder, "settings.toml")));
  const agents = await Promise.all([one, other].map((site) => McpAgent.join(site, ["--character", "Twin"])));
  for (const agent of agents) await speaks(agent);
});

Deno.test(
  "a world that has lost its lease stops, and one that cannot save says so",
  needsPostgres,
  async () => {
    await using stack = new AsyncDisposableStack();
    const { url } = stack.use(await startPostgres());
    await using site = new Site({ DATABASE_URL: url });
    const { task } = await site.serve(), sql = await connectDatabase(url);
    await sql`update characters.leases set fence = fence + 1`.finally(() => sql.end());
    await task.printed(/Another world process has taken realm 1 over.*The world process is back/s);

    const agent = await McpAgent.join(site);
    await stack.disposeAsync();
    await agent.run("await sdk.moveTo({ x: state.self.position.x + 5, y: state.self.position.y })");
    const { code, stderr } = await task.stop();
    assert.match(stderr, /The last seconds of play may not be saved/);
    assert.equal(code, 1);
  },
);

Deno.test("a bridge alone plays on a realm that was started elsewhere", async () => {
  await using home = new Site();
  await using afar = new Site({ MANGOSAUR_ACCOUNT_PASSWORD: "pw" });
  await home.serve(["--only", "auth,world"]);
  await home.admin("account", "create", "ann", "pw");
  const { pids } = await afar.serve(["--only", "bridge"], {
    MANGOSAUR_BRIDGE__AUTH: `localhost:${home.ports.auth}`,
  });
  assert.deepEqual(Object.keys(pids), ["bridge"]);
  assert.ok(!existsSync(join(afar.stateDir, "database")));
  await speaks(await McpAgent.join(afar, ["--account", "ann"]));
  assertRefused(await afar.run(["admin", "realm", "list"]), /serves only a bridge/);
});

Deno.test(
  "on a Postgres server, admins need no realm, and a realm has one world",
  needsPostgres,
  async () => {
    await using postgres = await startPostgres();
    await using site = new Site({ DATABASE_URL: postgres.url.replace("127.0.0.1", "localhost") });
    await using rival = new Site({ DATABASE_URL: postgres.url });
    site.write(
      "many.csv",
      ["name,password", ...Array.from({ length: 1000 }, (_, n) => `user${n},pw${n}`)].join("\n"),
    );
    const [imported, created] = await Promise.all([
      site.admin("account", "import", "many.csv"),
      site.admin("account", "create", "ann", "pw"),
    ]);
    assert.deepEqual([imported.count, created.account], [1000, "ANN"]);

    await site.serve();
    assertRefused(await rival.run(["serve"]), /Realm 1 is being served by another world process/);
    assert.equal((await site.admin("realm", "list"))[0].port, site.ports.world);
    await speaks(
      await McpAgent.join(site, ["--account", "user999"], { MANGOSAUR_ACCOUNT_PASSWORD: "pw999" }),
    );
    assert.ok(!existsSync(join(site.stateDir, "database")));
  },
);
