/** From a made-up client and a dump to play, as an operator does it. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { SITES, WALL } from "../../data/starter/land/sites.ts";
import { makeClient, needsSmpq } from "../support/made_client/mod.ts";
import { McpAgent } from "../support/mcp_agent.ts";
import { needsShared } from "../support/needs.ts";
import { assertRefused, Site, until } from "../support/processes.ts";
import { starterDump } from "../support/starter_dump/mod.ts";
import { assertWirecheckPasses, QUICK_LOGOUT } from "../support/wirecheck.ts";

const SETUP = ["setup", "--client", "World of Warcraft", "--classic-db", "world.sql"];

/** Gives the places that it passed. */
async function walk(agent, to) {
  const trail = [];
  await agent.run(`await sdk.moveToAsync(${JSON.stringify(to)})`);
  await until(`it is at ${to.x}, ${to.y}`, async () => {
    const { position: { x, y }, moving } = await agent.run("state.self");
    trail.push({ x, y });
    return !moving && Math.hypot(x - to.x, y - to.y) < 1;
  });
  return trail;
}

Deno.test("setup makes a world that can be played", needsSmpq, async (t) => {
  await using site = new Site();
  makeClient(join(site.folder, "World of Warcraft"));
  site.write("world.sql", starterDump());

  await t.step("either input is refused before any work on the other", async () => {
    assertRefused(await site.run(SETUP.slice(0, 3)), /--classic-db PATH/);
    assertRefused(await site.run(SETUP.with(2, ".")), /Try --client ".*World of Warcraft"/);
    assertRefused(await site.run(SETUP.with(4, "nowhere.sql")), /nowhere\.sql/);
    assertRefused(await site.run([...SETUP, "--maps", "all"]), /--maps takes/);
    assert.ok(!existsSync(site.stateDir));
  });

  await t.step("content that no world can run on stops it before the long steps", async () => {
    site.write("empty.sql", "DELETE FROM playercreateinfo;");
    assertRefused(await site.run([...SETUP, "empty.sql"]), /no rows in playercreateinfo, so no world/);
    assert.ok(!existsSync(join(site.stateDir, "data", "client", "maps")));
    const { code, stderr } = await site.run(["import", "world.sql", "empty.sql"]);
    assert.equal(code, 0);
    assert.match(stderr, /no world can run on it.*realm\.content=starter/);
  });

  await t.step("serve runs while navigation is built, and setup can be stopped there", async () => {
    const setup = site.start(SETUP);
    await setup.printed(/`deno task serve` can run meanwhile/);
    const { task } = await site.serve();
    assert.equal(JSON.parse(task.stdout).content, "imported");
    await Promise.all([setup.stop(), task.stop()]);
  });

  await t.step("the next run does what is left, and the one after it nothing", async () => {
    const made = ({ extract }) => Object.keys(extract.parts).filter((part) => extract.parts[part].made > 0);
    const resumed = await site.result(...SETUP), again = await site.result(...SETUP);
    assert.deepEqual(made(resumed).filter((part) => part !== "nav"), []);
    assert.deepEqual([made(again), again.extract.faults], [[], []]);
    assert.ok(again.extract.parts.nav.unchanged >= 4 && resumed.import.wasSkipped);
    const { findings, leftOut } = await site.result("doctor");
    assert.deepEqual(findings.filter(({ check, status }) => status !== "ok" && check !== "sandbox"), []);
    assert.deepEqual(leftOut, {});
  });

  await t.step({
    name: "an independent client plays",
    ...needsShared,
    async fn() {
      const { task } = await site.serve(QUICK_LOGOUT);
      await assertWirecheckPasses(site, task, ["play"]).finally(() => task.stop());
    },
  });

  await t.step("a path goes round the wall, and a spell does not go through it", async () => {
    await site.serve(["--set", "world.creatures_attack=false"]);
    const [mage, friend] = await Promise.all([
      McpAgent.join(site, ["--dir", "mage", "--class", "mage"]),
      McpAgent.join(site, ["--dir", "friend", "--character", "Bron"]),
    ]);
    const heal = async () => (await mage.run('await sdk.castSpell("Knit Flesh", "Bron")'));
    await Promise.all([mage, friend].map((agent) => walk(agent, SITES.southOfWall)));
    assert.partialDeepStrictEqual(await heal(), { ok: true });

    const trail = await walk(friend, SITES.northOfWall), crossing = trail.find(({ x }) => x > WALL.x);
    assert.ok(Math.abs(crossing.y) > WALL.west, JSON.stringify(trail));
    assert.equal((await heal()).status, "line_of_sight");
  });

  assert.ok(!existsSync(join(site.stateDir, "data", "starter")));
});
