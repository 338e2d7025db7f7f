import assert from "node:assert/strict";
import { join } from "node:path";
import { decode } from "fast-png";
import { DATA_FOLDER } from "../../tests/support/realm.ts";
import { createWorld, openStarterGround } from "../lab/mod.ts";
import { LabScenes } from "./lab_scenes.ts";
import { drawLand } from "./land.ts";
import { sceneOfRecord } from "./record_scene.ts";
import { Series } from "./series.ts";
import { serveInspector } from "./server.ts";

const ground = await openStarterGround(DATA_FOLDER);
const TASK = {
  name: "one-quest",
  goal: "Finish a quest.",
  budget_minutes: 10,
  start: { race: "human", class: "warrior", companions: ["priest"] },
  success: { quests_done: 1 },
};
const CALL = {
  type: "call",
  tool: "run_snippet",
  args: { code: "1 + 1" },
  texts: ["2"],
  isError: false,
  ms: 1,
};

async function played(scenes) {
  const world = await createWorld(ground, { task: TASK, seed: 1 });
  scenes?.follow("w", world);
  await world.play("quester");
  world.note(CALL);
  return await world.close();
}

Deno.test("an episode in the inspector", async (t) => {
  const scenes = new LabScenes(), { outcome, record, trajectory } = await played(scenes), [live] = scenes.all;
  const steps = trajectory.trim().split("\n").map((line) => JSON.parse(line));
  const folder = await Deno.makeTempDir(), paths = [join(folder, "record"), join(folder, "trajectory")];
  await using cleanUp = new AsyncDisposableStack();
  cleanUp.defer(() => Deno.remove(folder, { recursive: true }));
  await Promise.all([Deno.writeTextFile(paths[0], record), Deno.writeTextFile(paths[1], trajectory)]);
  const recorded = await sceneOfRecord(ground, ...paths);

  await t.step("goes as it does with nobody watching", async () => {
    assert.equal(outcome.success, true);
    assert.equal((await played()).record, record);
  });

  for (const [source, scene] of Object.entries({ live, recorded })) {
    await t.step(`${source}, ends as its trajectory does`, () => {
      const { t, characters, chosen, scene: { verdict } } = scene.frame();
      const { x, y, level, health, money } = steps.findLast(({ type }) => type === "sample"),
        [hero] = characters;
      assert.deepEqual([t, verdict.success], [outcome.gameSeconds, true]);
      assert.deepEqual([hero.name, hero.level, hero.health.value, chosen.money], [
        "Tess",
        level,
        health,
        money,
      ]);
      assert.ok(Math.hypot(hero.x - x, hero.y - y) < 1);
      assert.deepEqual(chosen.calls, [{
        t,
        tool: "run_snippet",
        given: "1 + 1",
        result: "2",
        isError: false,
      }]);
      assert.ok(chosen.milestones.some(({ text }) => text.startsWith('Finished "')));
      assert.ok(chosen.inView.some(({ kind }) => kind === "friendly") && chosen.worn.length > 0);
    });

    await t.step(`${source}, shows nothing early`, () => {
      const half = outcome.gameSeconds / 2, { chosen } = scene.frame(half);
      assert.ok(chosen.events.length > 0 && chosen.events.every(({ t }) => t <= half));
      assert.ok(chosen.path.length < scene.frame().chosen.path.length);
      assert.deepEqual(chosen.calls, []);
    });
  }

  await t.step("shows a reflex while it lasts, and the goal that was last decided", () => {
    const decisionsAt = (t) => recorded.frame(t).characters[0].decisions;
    const times = Array.from({ length: Math.floor(outcome.gameSeconds) }, (_, i) => i);
    assert.deepEqual(new Set(times.map((t) => Boolean(decisionsAt(t).reflex))), new Set([true, false]));
    const { t, what, why } = steps.findLast(({ layer }) => layer === "goal");
    assert.deepEqual(decisionsAt(Infinity).goal, { what, why, since: t });
  });

  await t.step("live, shows a companion's brain too", () => {
    const { t, characters, chosen } = live.frame(Infinity, "Aldous"), { goal } = characters[1].decisions;
    assert.equal(chosen.name, "Aldous");
    assert.ok(goal.what && goal.why && goal.since >= 0 && goal.since <= t);
  });

  await t.step("refuses a trajectory that is damaged or another's, and does without one", async () => {
    await Deno.writeTextFile(paths[1], trajectory.replace('"seed":1', '"seed":2'));
    await assert.rejects(sceneOfRecord(ground, ...paths), /is not this record's trajectory/);
    await Deno.writeTextFile(paths[1], trajectory.replace("\n", "\n{\n"));
    await assert.rejects(sceneOfRecord(ground, ...paths), /is damaged at line 2\./);
    await Deno.remove(paths[1]);
    assert.deepEqual((await sceneOfRecord(ground, ...paths)).frame().characters[0].decisions, {});
  });

  await t.step("is served only for the secret, and for a sound query", async () => {
    const address = { host: "127.0.0.1", port: 0 }, { geography } = ground.clientData;
    const server = serveInspector({ address, secret: "right", geography, scenes: () => [live] });
    cleanUp.defer(() => server.close());
    const statusOf = async (path, secret) => {
      const headers = secret ? { authorization: `Bearer ${secret}` } : {};
      const response = await fetch(`http://127.0.0.1:${server.port}${path}`, { headers });
      await response.bytes();
      assert.match(
        response.headers.get("content-security-policy"),
        /^default-src 'none'; script-src 'self';/,
      );
      return response.status;
    };
    for (const path of ["/api/scenes", "/api/frame?t=3", "/api/land?map=0&scale=8&row=0&column=0"]) {
      const statuses = await Promise.all([undefined, "wrong", "right"].map((each) => statusOf(path, each)));
      assert.deepEqual(statuses, [401, 401, 200]);
    }
    assert.equal(await statusOf("/"), 200);
    assert.equal(await statusOf("/api/frame?t=soon", "right"), 400);
    assert.equal(await statusOf("/api/land?map=0&scale=999&row=0&column=0", "right"), 400);
    assert.equal(await statusOf("/api/frame?scene=none", "right"), 404);
    assert.equal(await statusOf("/server.ts", "right"), 404);
  });
});

Deno.test("the land is drawn with north up and west to the left", async () => {
  const geography = {
    groundHeight: ({ x, y }) => x < 0 && y < 0 ? undefined : 0,
    liquidAt: ({ x, y }) => x > 0 && y > 0 ? { kind: "water", level: 9 } : undefined,
  };
  const { data } = decode(await drawLand(geography, { north: 1, west: 1, pixels: 2, yardsPerPixel: 1 }));
  const looks = [0, 4, 8, 12].map((at) => {
    const [, green, blue, alpha] = data.slice(at);
    return alpha ? (blue > green ? "blue" : "green") : "clear";
  });
  assert.deepEqual(looks, ["blue", "green", "green", "clear"]);
});

Deno.test("a series keeps to its limit, and a thinned one to its start", () => {
  const [thinned, dropped] = [new Series(10, "thin"), new Series(10)];
  for (let t = 0; t < 1000; t++) for (const series of [thinned, dropped]) series.add({ t });
  assert.ok(
    [thinned, dropped].every((series) => series.upTo(Infinity).length <= 10 && series.last.t === 999),
  );
  assert.deepEqual([thinned.first.t, dropped.first.t >= 990], [0, true]);
});
