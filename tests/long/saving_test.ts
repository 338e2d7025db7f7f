import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { McpAgent } from "../support/mcp_agent.ts";
import { allGone, familyOf, kill, needsProc, Site, until } from "../support/processes.ts";

/** The promise is about progress older than this, so here a test has to let time pass. */
const SAVED_WITHIN_MS = 5000;

Deno.test("progress outlasts every way in which a realm can end", needsProc, async (t) => {
  await using site = new Site({ MANGOSAUR_WORLD__CREATURES_ATTACK: "false" });
  let realm = await site.serve(), agent = await McpAgent.join(site), stride = 4;

  /** Walks to and fro, a little further each time, so that no earlier save looks like this one. */
  async function walk() {
    stride = -Math.sign(stride) * (Math.abs(stride) + 2);
    const { ok } = await agent.run(
      `await sdk.moveTo({ x: state.self.position.x + ${stride}, y: state.self.position.y })`,
    );
    // The world answers in order, so the echo shows that it has taken the walk in.
    assert.ok(ok && (await agent.run('await sdk.say("Here")')).ok);
    return await agent.run("state.self.position");
  }

  async function assertNextStartIsAt({ x, y }) {
    await agent.leave();
    realm = await site.serve();
    agent = await McpAgent.join(site);
    const found = await agent.run("state.self.position");
    assert.ok(Math.hypot(found.x - x, found.y - y) < 0.1, `${found.x}, ${found.y} is not ${x}, ${y}`);
  }

  await t.step("after kill -9 of every process, what is older than 5 s is there", async () => {
    const place = await walk(), everyone = [...Object.values(realm.pids), realm.pid, ...familyOf(agent.pid)];
    await delay(SAVED_WITHIN_MS);
    await kill(everyone);
    await assertNextStartIsAt(place);
  });

  for (const signal of ["SIGTERM", "SIGINT"]) {
    await t.step(`after ${signal}, all of it is`, async () => {
      const place = await walk();
      assert.equal((await realm.task.stop(signal)).code, 0);
      await assertNextStartIsAt(place);
    });
  }

  await t.step("so too where every process gets SIGTERM at once", async () => {
    const place = await walk();
    for (const pid of [realm.pid, ...Object.values(realm.pids)]) Deno.kill(pid, "SIGTERM");
    assert.equal((await realm.task.ended).code, 0);
    await assertNextStartIsAt(place);
  });

  for (const victim of ["the supervisor", "deno task"]) {
    await t.step(`so too where ${victim} alone is killed`, async () => {
      const place = await walk(), family = familyOf(realm.pid);
      await kill([victim === "deno task" ? realm.task.process.pid : realm.pid]);
      await allGone(family);
      await assertNextStartIsAt(place);
    });
  }

  for (const role of ["database", "auth", "world", "bridge"]) {
    await t.step(`after a crash of ${role}, the same agent plays on`, async () => {
      await kill([realm.pids[role]]);
      await realm.task.printed(RegExp(`The ${role} process is back`));
      const speak = () => agent.call("run_snippet", { code: 'await sdk.say("Back")' });
      await until("the agent can speak", async () => /"said"/.test((await speak()).text));
    });
  }

  await t.step("and its progress is saved again", async () => {
    const place = await walk();
    assert.equal((await realm.task.stop()).code, 0);
    await assertNextStartIsAt(place);
  });
});
