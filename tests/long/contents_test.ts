/** The starter valley and imported content on one database. The valley's own data stands in for a client's. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { connectDatabase } from "../../data/db/connect.ts";
import { prepareStarterData } from "../../data/starter/prepare.ts";
import { McpAgent } from "../support/mcp_agent.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import {
  assertRefused,
  commandLineOf,
  familyOf,
  kill,
  needsProc,
  Site,
  until,
} from "../support/processes.ts";
import { starterDump } from "../support/starter_dump/mod.ts";

const STARTER = ["--set", "realm.content=starter"];
const SEEN = `({
  name: state.self.name,
  x: Math.round(state.self.position.x),
  warden: state.units().find(({ name }) => /Tansy/.test(name ?? ""))?.name,
})`;

function importWorld(site) {
  const scripted =
    "UPDATE creature_template SET ScriptName = 'npc_unwritten' WHERE Name = 'Imported Tansy';\n";
  site.write("world.sql", starterDump().replaceAll("Osric Tansy", "Imported Tansy") + scripted);
  return site.result("import", "world.sql");
}

const clientDir = (site) => join(site.stateDir, "data", "client");
const realmsOf = async (site) =>
  (await site.admin("realm", "list")).map(({ id, name, online, content }) => [id, name, online, content]);

async function play(site, args, work = () => {}) {
  const agent = await McpAgent.join(site, args);
  await until("the warden is known by name", async () => (await agent.run(SEEN)).warden);
  await work(agent);
  const seen = await agent.run(SEEN);
  await agent.leave();
  return seen;
}

Deno.test("starter characters are kept, and wake only in the valley", needsProc, async (t) => {
  await using site = new Site();
  const walk = (agent) => agent.run("await sdk.moveTo({ x: -30, y: 15 })");
  const first = await play(site, ["--character", "Tess"], walk);
  assert.deepEqual([first.x, first.warden], [-30, "Osric Tansy"]);
  await importWorld(site);

  await t.step("with no DBC tables, serve and doctor name the command that makes them", async () => {
    const refused = await site.run(["serve"]);
    assertRefused(
      refused,
      /needs a client's DBC tables.*deno task extract --client DIR.*realm\.content=starter/,
    );
    assert.doesNotMatch(refused.stderr, /ready/i);
    const { code, stdout } = await site.run(["doctor"]);
    assert.equal(code, 1);
    assert.match(stdout, /^FAULT +data .*deno task extract --client DIR/m);
    assert.deepEqual(await realmsOf(site), [[1, "Mangosaur", false, "starter"]]);
  });

  await t.step(
    "the realm of an agent runs the imported content, where the same name is a new character",
    async () => {
      await prepareStarterData(clientDir(site));
      const second = await play(site, ["--character", "Tess"]);
      assert.deepEqual([second.x, second.warden], [-20, "Imported Tansy"]);
      await play(site, ["--character", "Ela", "--class", "mage"]);
    },
  );

  await t.step("the lab runs it when asked to, and its record says so", async () => {
    const args = [
      "--agent",
      "quester",
      "--task",
      "first-quest",
      "--seeds",
      "1",
      "--set",
      "realm.content=imported",
    ];
    const [{ success, record, trajectory, stateHash }] = await site.result("eval", ...args);
    assert.equal(success, true);
    assert.match(Deno.readTextFileSync(trajectory), /Imported Tansy/);
    assert.equal((await site.result("replay", record)).stateHash, stateHash);
  });

  await t.step(
    "serve runs it too, and its world and bridge may read that content's folder alone",
    async () => {
      const { task, pid, pids } = await site.serve();
      assert.deepEqual(await realmsOf(site), [[1, "Mangosaur (starter)", false, "starter"], [
        101,
        "Mangosaur",
        true,
        "imported",
      ]]);
      for (const role of ["world", "bridge"]) {
        assert.ok(commandLineOf(pids[role]).includes(`--allow-read=${clientDir(site)}`));
        assert.doesNotMatch(commandLineOf(pids[role]), /starter/);
      }
      const { findings, leftOut, unsupported } = await site.result("doctor");
      assert.deepEqual(unsupported, { "creature script npc_unwritten": 1 });
      assert.match(JSON.stringify(findings), /world answers on.*runs the imported content/);
      assert.deepEqual(leftOut, {});
      await kill(familyOf(pid));
      await task.ended;
    },
  );

  await t.step("the setting brings the valley back, even straight after a crash", async () => {
    const serve = site.start(["serve", ...STARTER]);
    await serve.printed(/runs the starter valley.*leave realm\.content unset/s);
    assert.deepEqual(await realmsOf(site), [[1, "Mangosaur", true, "starter"], [
      101,
      "Mangosaur (imported)",
      false,
      "imported",
    ]]);
    assert.deepEqual(await play(site, []), first);
    await serve.stop();
    assert.equal((await play(site, [])).name, "Ela");
  });
});

Deno.test("where the first content is imported, that realm has id 1", async () => {
  await using site = new Site();
  await prepareStarterData(clientDir(site));
  assertRefused(
    await site.run(["serve", "--set", "realm.content=imported"]),
    /nothing has been imported.*deno task import/,
  );
  await importWorld(site);
  const serve = site.start(["serve", "--only", "auth,world"]);
  await serve.printed(/Realm 1 runs the imported content/);
  assert.ok(!existsSync(join(site.stateDir, "data", "starter")));

  await using afar = new Site({
    MANGOSAUR_ACCOUNT_PASSWORD: "pw",
    MANGOSAUR_DATA_DIR: join(site.stateDir, "data"),
  });
  await site.admin("account", "create", "ann", "pw");
  const bridge = afar.start([
    "serve",
    "--only",
    "bridge",
    "--set",
    `bridge.auth=127.0.0.1:${site.ports.auth}`,
  ]);
  await bridge.printed(/finds its paths on the client data in .*client/);
  assert.equal((await play(afar, ["--account", "ann"])).warden, "Imported Tansy");
  await serve.stop();

  await site.serve(STARTER);
  assert.deepEqual(await realmsOf(site), [[1, "Mangosaur (imported)", false, "imported"], [
    101,
    "Mangosaur",
    true,
    "starter",
  ]]);
});

Deno.test("extracted data alone leaves the valley running", async () => {
  await using site = new Site();
  await prepareStarterData(clientDir(site));
  await site.start(["serve"]).printed(/runs the starter valley.*deno task import --classic-db/s);
  assert.equal((await play(site, [])).warden, "Osric Tansy");
});

Deno.test(
  "on a Postgres server, doctor migrates nothing, and imported content runs",
  needsPostgres,
  async () => {
    await using postgres = await startPostgres();
    await using site = new Site({ DATABASE_URL: postgres.url });
    const sql = await connectDatabase(postgres.url);
    site.cleanUp.defer(() => sql.end());
    assert.match(JSON.stringify(await site.result("doctor")), /the next start brings its tables up to date/);
    assert.deepEqual([...await sql`select from pg_namespace where nspname = 'realm'`], []);

    await Promise.all([importWorld(site), prepareStarterData(clientDir(site))]);
    assert.equal((await play(site, [])).warden, "Imported Tansy");

    await sql`insert into realm.migrations (owner, number, checksum) values ('contents', 99, '')`;
    assert.match(
      (await site.run(["doctor"])).stdout,
      /^FAULT +database +The database is newer.*Update Mangosaur/m,
    );
  },
);
