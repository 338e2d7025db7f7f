import assert from "node:assert/strict";
import { inFile, replayText } from "../../tests/support/lab.ts";
import { DATA_FOLDER } from "../../tests/support/realm.ts";
import { wilsonInterval } from "./eval/scores.ts";
import { createWorld, openStarterGround, TASKS } from "./mod.ts";
import { formatRecord } from "./record.ts";
import { readTaskFile } from "./task_format.ts";

const ground = await openStarterGround(DATA_FOLDER);

async function played(task, seed, agent = "quester") {
  const world = await createWorld(ground, { task, seed });
  await world.play(agent);
  return await world.close();
}

const replayed = (text, on = ground) => replayText(on, text);

Deno.test("an episode", async (t) => {
  const { outcome, record, trajectory } = await played("first-quest", 1);
  const lines = record.trim().split("\n");

  await t.step("is solved by the quester, alike each time, and otherwise on another seed", async () => {
    assert.equal(outcome.success, true);
    assert.equal((await played("first-quest", 1)).record, record);
    const other = await played("first-quest", 2);
    assert.equal(other.outcome.success, true);
    assert.notEqual(other.outcome.stateHash, outcome.stateHash);
  });

  await t.step("leaves a trajectory from its start to its end", () => {
    const steps = trajectory.trim().split("\n").map((line) => JSON.parse(line));
    assert.deepEqual([steps[0].type, steps.at(-1)], ["start", {
      t: outcome.gameSeconds,
      type: "end",
      success: true,
      reason: "solved",
    }]);
    assert.ok(steps.findLast(({ type }) => type === "sample").experience > 0);
    assert.ok(["action", "decision"].every((kind) => steps.some(({ type }) => type === kind)));
  });

  await t.step("replays to the same hash and verdict", async () => {
    const { stateHash, success, gameSeconds } = await replayed(record);
    assert.deepEqual([stateHash, success, gameSeconds], [outcome.stateHash, true, outcome.gameSeconds]);
  });

  await t.step("with an input taken out, names that tick", async () => {
    const index = lines.findLastIndex((line) => line.includes('"inputs"')),
      { tick } = JSON.parse(lines[index]);
    await assert.rejects(
      replayed(lines.toSpliced(index, 1).join("\n")),
      new RegExp(`altered: the first tick that differs is ${tick}\\.`),
    );
  });

  await t.step("is refused when cut short, or with another verdict, seed or version", async () => {
    await assert.rejects(replayed(record.slice(0, record.length / 2)), /cut short/);
    await assert.rejects(
      replayed(record.replace(/"success":true(?=.*checksum)/, '"success":false')),
      /altered: it claims failure/,
    );
    await assert.rejects(
      replayed(record.replace('"seed":1', '"seed":2')),
      /altered: the first tick that differs is \d+/,
    );
    await assert.rejects(replayed(record.replace('"version":1', '"version":2')), /version 2/);
    await assert.rejects(replayed(trajectory), /is no record/);
  });

  await t.step("is refused where no lab could have made it, though its checksum fits", async () => {
    const forged = (from, to) => {
      const [header, ...entries] = lines.map((line) => JSON.parse(line.replace(from, to)));
      const { checksum: _, ...ending } = entries.pop();
      return replayed(formatRecord(header, entries, ending));
    };
    await assert.rejects(forged('"auctionBotLots":0', '"auctionBotLots":1e9'), /settings are not the lab's/);
    await assert.rejects(forged('"level":1,', '"level":1e9,'), /start\.level/);
    await assert.rejects(forged('"parts":{}', '"parts":{"a":{"version":1,"json":"1"}}'), /never had/);
    await assert.rejects(forged('"reason":"solved"', '"reason":"superb"'), /should read "solved"/);
    assert.equal((await forged('"items":[],', "")).stateHash, outcome.stateHash);
    assert.equal((await replayed(record)).isBuiltIn, true);
    assert.equal((await forged('"first-quest"', '"sprint-to-ten"')).isBuiltIn, false);
  });

  await t.step("is refused under other rules, content or land", async () => {
    const causes = { rulesHash: /other rules/, contentHash: /other content/, navmeshHash: /other land/ };
    for (const [hash, cause] of Object.entries(causes)) {
      await assert.rejects(
        replayed(record, { ...ground, fingerprint: { ...ground.fingerprint, [hash]: "0" } }),
        cause,
      );
    }
  });
});

Deno.test("an episode replays in which the character leaves and comes back", async () => {
  const world = await createWorld(ground, { task: "first-quest" });
  await world.run(async (sdk) => {
    await sdk.killTarget(sdk.state.closest({ name: "Bristly Shoat", alive: true }));
    await sdk.deleteSession();
  });
  await world.step(90_000);
  await world.run((sdk) => sdk.createSession({ character: "Tess" }));
  const { record, outcome } = await world.close();
  assert.equal(record.match(/"kind":"enter"/g).length, 2);
  assert.equal((await replayed(record)).stateHash, outcome.stateHash);
});

Deno.test("an idle agent runs out of time at its budget", async () => {
  const { outcome } = await played(
    { name: "brief", budget_minutes: 0.5, goal: "Kill.", success: { kills: 1 } },
    1,
    "idle",
  );
  assert.deepEqual([outcome.success, outcome.reason, outcome.gameSeconds], [false, "out of time", 30]);
});

Deno.test("no task is solved at its start, in any variant", async () => {
  assert.ok(TASKS.size >= 12);
  for (const [task, { variants }] of TASKS) {
    const starts = new Map(
      variants.map(({ start: { class: _, ...rest } }, seed) => [JSON.stringify(rest), seed]),
    );
    for (const seed of starts.values()) {
      await using world = await createWorld(ground, { task, seed });
      await world.step(500);
      assert.equal(world.outcome, undefined, `${task} ${seed}`);
    }
  }
});

Deno.test("a task sets its start up", async () => {
  const start = { class: "Mage", level: 4, money: 77, dead: true, companions: ["priest"] };
  await using world = await createWorld(ground, {
    task: { name: "own", goal: "Live.", start, success: { alive: true } },
  });
  const { self, group } = await world.run(({ state }) => Promise.resolve(state));
  assert.deepEqual(
    [self.level, self.money, self.alive, group.members.some(({ name }) => name === "Aldous")],
    [4, 77, false, true],
  );
});

Deno.test("a fork is the same world, and then goes its own way", async () => {
  await using world = await createWorld(ground, { task: "first-quest", seed: 3 });
  const fight = (sdk) => sdk.killTarget(sdk.state.closest({ name: "Bristly Shoat", alive: true }));
  assert.equal((await world.run(fight)).ok, true);
  await world.step(700);
  const [twin, rival, past] = [await world.fork(), await world.fork(), await world.fork(100)];
  assert.equal(past.ticks, 100);
  await Promise.all([world.run(fight), twin.run(fight), rival.step(1000)]);
  const [first, second, third] = await Promise.all([world, twin, rival, past].map((each) => each.close()));
  assert.equal(second.record, first.record);
  assert.notEqual(third.outcome.stateHash, first.outcome.stateHash);
});

Deno.test("a task file", async (t) => {
  const read = (text) => inFile("My Hunt.toml", text, readTaskFile);
  await t.step("is named after itself, and has defaults", async () => {
    const { name, budget_minutes, variants: [{ start }] } = await read(
      'goal = "Hunt."\n[start]\nrace = "Night Elf"\n[success]\nkills = 2',
    );
    assert.deepEqual([name, budget_minutes, start.race, start.level], ["My-Hunt", 30, "night elf", 1]);
  });
  await t.step("that is wrong names the key", async () => {
    await assert.rejects(read('goal = "Hunt."'), /success: is missing/);
    await assert.rejects(read('goal = "Hunt."\n[success]\nkils = 2'), /kils/);
    await assert.rejects(read('goal = "Hunt."\n[start]\nlevel = 61\n[success]\nkills = 2'), /start\.level/);
  });
  await t.step("that names what the content lacks is refused", async () => {
    const task = await read('goal = "Hunt."\n[success]\nkilled = 7');
    await assert.rejects(createWorld(ground, { task }), /creature 7, which this content lacks/);
  });
});

Deno.test("the intervals are Wilson's", () => {
  // Newcombe 1998, "Two-sided confidence intervals for the single proportion", table II.
  const rounded = (successes, trials) => wilsonInterval(successes, trials).map((share) => share.toFixed(4));
  assert.deepEqual([rounded(81, 263), rounded(0, 20)], [["0.2553", "0.3662"], ["0.0000", "0.1611"]]);
});
