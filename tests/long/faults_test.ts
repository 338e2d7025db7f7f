/** Processes die, the database goes away and the disk fills up, while players trade and send letters. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { Dealers, DEALING } from "../support/ledger/dealers.ts";
import { McpAgent } from "../support/mcp_agent.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import {
  allGone,
  familyOf,
  isRunning,
  kill,
  needsProc,
  pidOfRole,
  Site,
  until,
} from "../support/processes.ts";
import { mountVolume, needsVolume } from "../support/volume.ts";

const OUTAGE_MS = 60_000;
/** What was committed just before a fault may be confirmed just after it. */
const IN_FLIGHT_MS = 2000;

/** By then a process has started, or failed to. */
const STARTED_MS = 6000;

const holderIn = (stateDir) => JSON.parse(readFileSync(join(stateDir, "holder.json"), "utf8"));
const statusOf = (url) => fetch(url).then((response) => response.text().then(() => response.status), () => 0);
const portalIsUp = (site) =>
  until("the portal answers", async () => await statusOf(`http://127.0.0.1:${site.ports.portal}/`) === 200);

Deno.test("each process is killed in turn", needsProc, async (t) => {
  await using site = new Site(DEALING);
  await using dealers = new Dealers(site, () => holderIn(site.stateDir).databaseUrl);
  const realm = await site.serve(["--bots", "1"]);
  await dealers.start();

  for (const role of ["auth", "portal", "bots", "database", "world", "bridge"]) {
    await t.step(role, async () => {
      const { sittings } = dealers;
      await kill([pidOfRole(realm.pid, role)]);
      await realm.task.printed(RegExp(`The ${role} process is back`));
      await Promise.all([dealers.dealAgain(), portalIsUp(site)]);
      await dealers.assertNothingLostOrDoubled();
      if (role !== "world" && role !== "bridge") {
        assert.equal(dealers.sittings, sittings, "Players were cut off");
      }
    });
  }

  await t.step("and no other process ended for it", () => {
    assert.equal(realm.task.stderr.match(/It starts again/g).length, 6, realm.task.stderr);
  });

  await t.step("the supervisor, which a service manager starts again at once", async () => {
    const family = familyOf(realm.pid);
    await kill([realm.pid]);
    await site.serve();
    assert.notEqual((await realm.task.ended).code, 0);
    await Promise.all([allGone(family), dealers.dealAgain()]);
    await dealers.assertNothingLostOrDoubled();
  });
});

Deno.test("a realm that an agent started comes back after its supervisor is killed", needsProc, async () => {
  await using site = new Site(DEALING);
  const agent = await McpAgent.join(site), { pid } = holderIn(site.stateDir), family = familyOf(pid);
  assert.ok(
    (await agent.run("await sdk.moveTo({ x: state.self.position.x + 6, y: state.self.position.y })")).ok,
  );
  assert.ok((await agent.run('await sdk.say("Here")')).ok);
  const { x } = await agent.run("state.self.position");
  await kill([pid]);
  await allGone(family);
  await until("the agent can speak", async () => {
    return /"said"/.test((await agent.call("run_snippet", { code: 'await sdk.say("Back")' })).text);
  });
  assert.ok(Math.abs((await agent.run("state.self.position")).x - x) < 0.1);
});

Deno.test("Postgres is away for a minute, in which auth dies too", {
  ignore: needsPostgres.ignore || needsProc.ignore,
}, async () => {
  await using server = await startPostgres();
  await using site = new Site({ ...DEALING, DATABASE_URL: server.url });
  await using dealers = new Dealers(site, () => server.url);
  const realm = await site.serve();
  await dealers.start();
  await server.restart(async () => {
    await delay(IN_FLIGHT_MS);
    const { confirmed } = dealers;
    await delay(OUTAGE_MS - IN_FLIGHT_MS - STARTED_MS);
    await kill([realm.pids.auth]);
    await delay(STARTED_MS);
    assert.equal(dealers.confirmed, confirmed);
    assert.equal(await statusOf(`http://127.0.0.1:${site.ports.portal}/`), 503);
  });
  await realm.task.printed(/The auth process is back/);
  await Promise.all([dealers.dealAgain(), portalIsUp(site)]);
  await dealers.assertNothingLostOrDoubled();
  assert.equal(dealers.sittings, 2, "Players were cut off");
  assert.ok(isRunning(realm.pids.portal));
});

Deno.test("the disk fills up", needsVolume, async (t) => {
  await using site = new Site({ ...DEALING, MANGOSAUR_STATE_DIR: "disk/state" });
  const disk = await mountVolume(site, "disk", 160);
  site.prefix = [...site.prefix, "sh", "-c", 'exec "$@" 2>>disk/log', "sh"];
  await using dealers = new Dealers(site, () => holderIn(disk.pathOf("state")).databaseUrl);
  const realm = await site.serve(), log = () => readFileSync(disk.pathOf("log"), "utf8");
  await dealers.start();
  const isSound = async () => {
    await dealers.dealAgain();
    await dealers.assertNothingLostOrDoubled();
  };
  await t.step("tables and logs cannot grow, and no process ends for it", async () => {
    disk.fill();
    await until("deals are refused", async () => {
      const { confirmed } = dealers;
      return await delay(IN_FLIGHT_MS).then(() => dealers.confirmed === confirmed);
    });
    disk.free();
    await isSound();
    assert.deepEqual(Object.values(realm.pids).filter((pid) => !isRunning(pid)), []);
  });

  await t.step("the world dies and starts again, though the state folder cannot be written", async () => {
    const { sittings } = dealers, before = holderIn(disk.pathOf("state")).controls.world;
    disk.fill();
    await kill([realm.pids.world]);
    await until("the players are back", () => dealers.sittings >= sittings + 2);
    disk.free();
    await isSound();
    await until(
      "the admin can find it",
      () => holderIn(disk.pathOf("state")).controls.world.port !== before.port,
    );
  });

  await t.step(
    "the database's journal needs a new file, so it ends, and recovers once there is room",
    async () => {
      disk.fill();
      // This spares the test the 16 MB of commits that fill a file.
      await dealers.query("select pg_switch_wal()").catch(() => {});
      await allGone([realm.pids.database]);
      await until("it has tried to start again", async () => {
        const next = pidOfRole(realm.pid, "database");
        return next && await Promise.race([allGone([next]), delay(STARTED_MS)]).then(() => true);
      });
      disk.free();
      await isSound();
    },
  );

  await t.step("the log goes on", async () => {
    assert.equal((await realm.task.stop()).code, 0);
    assert.match(log(), /supervisor: Stopped\n$/);
  });
});
