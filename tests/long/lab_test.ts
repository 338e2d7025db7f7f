/** The lab's commands, run as their users run them. */
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { McpAgent } from "../support/mcp_agent.ts";
import { assertRefused, Site, until } from "../support/processes.ts";

const pathOf = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));
const stepsOf = (path) => readFileSync(path, "utf8").trim().split("\n").map((line) => JSON.parse(line));
const hashesOf = (results) => results.map(({ stateHash }) => stateHash);
const DENO_RUN = ["run", "-A", "--config", pathOf("deno.json")];
const HUNT = '(await sdk.killTarget(state.closest({ name: "Bristly Shoat", alive: true }))).status';

Deno.test("eval", async (t) => {
  await using site = new Site();
  const args = (
    agent,
    task,
    seeds,
    ...more
  ) => ["eval", "--agent", agent, "--task", task, "--seeds", String(seeds), ...more];
  const evaluate = (...given) => site.result(...args(...given));
  const solved = await evaluate("quester", "first-quest", 20);

  await t.step(
    "quester solves first-quest on 20 of 20 seeds, each with its own hash, and idle on none",
    async () => {
      assert.deepEqual(
        solved.map(({ seed, success }) => [seed, success]),
        solved.map((_, i) => [i + 1, true]),
      );
      assert.equal(new Set(hashesOf(solved)).size, 20);
      assert.deepEqual((await evaluate("idle", "first-quest", 2)).map(({ success }) => success), [
        false,
        false,
      ]);
    },
  );

  await t.step("an interrupted run resumes, and other processes come to the same hashes", async () => {
    const again = args("quester", "first-quest", 20, "--jobs", "3", "--out", "again", "--json"),
      first = site.start(again);
    await until("one is done", () => existsSync(join(site.folder, "again", "first-quest-1.result.json")));
    await first.stop();
    const { stdout, stderr } = await site.run(again);
    assert.match(stderr, /Resuming: \d+ episodes are done/);
    assert.deepEqual(hashesOf(JSON.parse(stdout)), hashesOf(solved));
    assertRefused(
      await site.run(args("idle", "first-quest", 1, "--out", "again")),
      /results of another agent/,
    );
  });

  await t.step("replay holds a record to its hashes", async () => {
    assert.equal((await site.result("replay", solved[0].record)).stateHash, solved[0].stateHash);
    site.write("forged.jsonl", readFileSync(solved[0].record, "utf8").replace('"seed":1', '"seed":2'));
    assertRefused(
      await site.run(["replay", "forged.jsonl"]),
      /was altered: the first tick that differs is \d+/,
    );
  });

  await t.step("a file and a command play alike, whatever the load", async () => {
    const file = pathOf("examples/lab/file_agent.ts");
    const command = [Deno.execPath(), ...DENO_RUN, pathOf("examples/lab/command_agent.ts")].map((word) =>
      `'${word}'`
    ).join(" ");
    const [byFile, again, byCommand] = await Promise.all(
      [file, file, command].map((agent) => evaluate(agent, "first-blood", 1)),
    );
    assert.deepEqual([byFile[0].success, byCommand[0].success], [true, true]);
    assert.deepEqual([hashesOf(again), hashesOf(byCommand)], [hashesOf(byFile), hashesOf(byFile)]);
    const notes = stepsOf(byCommand[0].trajectory).filter(({ type }) => type === "call" || type === "usage");
    assert.deepEqual(notes.map(({ type }) => type).sort(), ["call", "usage"]);
    assert.match(notes.find(({ tool }) => tool).texts.at(-1), /you solved the task/);
    await site.result("replay", byCommand[0].record);
  });

  await t.step("a module plays by its default export, and its log outlasts it", async () => {
    site.write(
      "module.ts",
      `export default async function ({ sdk, state, task }) {
      console.log("-".repeat(9000)); console.log(task.name); ${HUNT}; while (true) await sleep(1);
    }`,
    );
    const [{ success, record }] = await evaluate("module.ts", "first-blood", 1);
    assert.equal(success, true);
    assert.match(readFileSync(join(dirname(record), "first-blood-1.log"), "utf8"), /^-{9000}\nfirst-blood\n/);
  });

  await t.step("an agent that crashes, hangs or floods fails with the reason", async () => {
    site.write("throws.ts", '\nthrow new Error("<b>lost</b>");');
    site.write("spins.ts", "while (true) {}");
    const bill = `echo '{"usage": {"inputTokens": 1200, "outputTokens": 34, "costUsd": 0.5}}'`;
    const agents = [
      ["throws.ts", /failed: .*<b>lost/, /&lt;b&gt;lost/],
      ["spins.ts", /hung/, /hung/, "--patience", "2"],
      [`${bill}; echo no key >&2; exit 3`, /status 3: no key/, /<td>1234<\/td>\s*<td>\$0\.5000/],
      ["sleep 600", /hung/, /hung/, "--patience", "2"],
      ["yes spam", /printed over 16 MB/, /0 of 1/],
    ];
    for (const [agent, cause, reported, ...more] of agents) {
      const [{ success, reason, record }] = await evaluate(
        agent,
        "first-blood",
        1,
        "--patience",
        "170",
        ...more,
      );
      assert.deepEqual([success, cause.test(reason)], [false, true], reason);
      assert.match(readFileSync(join(dirname(record), "report.html"), "utf8"), reported);
    }
  });

  await t.step("what is mistyped is refused", async () => {
    assertRefused(await site.run(args("questor", "first-quest", 1)), /no agent "questor"/);
    assertRefused(await site.run(args("idle", "first-qest", 1)), /Did you mean first-quest/);
    assertRefused(await site.run(args("idle", "first-quest", 0)), /--seeds takes a whole number/);
    assertRefused(await site.run(["mcp", "--seed", "1"]), /--seed needs --lab/);
    assertRefused(await site.run(["mcp", "--lab", "--clock", "fast"]), /A clock is stepped/);
  });
});

Deno.test("mcp --lab", async (t) => {
  await using site = new Site();

  await t.step("stands still between calls, and its snippets count game time", async () => {
    const agent = await McpAgent.join(site, ["--lab", "--seed", "4", "--task", "first-blood"]);
    assert.match(agent.client.getInstructions(), /Your task, within 180 s of game time: Kill a creature/);
    const before = await agent.run("Date.now()");
    assert.match((await agent.call("state_summary")).text, /Task, with 1[78]\d s of game time left/);
    assert.equal(await agent.run("await sleep(20_000); Date.now()"), before + 20_000);
    const timeout = "await new Promise((done) => AbortSignal.timeout(3000).onabort = done); Date.now()";
    assert.equal(await agent.run(timeout), before + 23_000);
    assert.match((await agent.call("run_snippet", { code: HUNT })).text, /killed[^]*you solved the task/);
    await agent.leave();
  });

  await t.step("runs by itself on a fast clock", async () => {
    const agent = await McpAgent.join(site, ["--lab", "--clock", "x50", "--class", "mage"]);
    const before = await agent.run("Date.now()");
    await until("a game minute has passed", async () => await agent.run("Date.now()") > before + 60_000);
    await agent.leave();
  });

  await t.step("gives a snippet the same result as a live realm does", async () => {
    const code = `const giver = state.closest({ questGiver: "available" }); await sdk.moveTo(giver);
      const { quest } = await sdk.acceptQuestFrom(giver); [quest.title, ${HUNT}, state.questLog[0].objectives]`;
    const results = [];
    for (const args of [["--lab"], []]) {
      const agent = await McpAgent.join(site, args);
      results.push(await agent.run(code));
      await agent.leave();
    }
    assert.deepEqual(results[0], results[1]);
    assert.equal(results[0][1], "killed");
  });

  await t.step("over HTTP needs its secret", async () => {
    const task = site.start(["mcp", "--lab", "--http"]);
    await task.printed(/MCP is ready.*\n/);
    const [, url, secretFile] = task.stdout.match(/at (\S+)\. .* in (.*)/);
    const list = (secret, more = {}) =>
      fetch(url, {
        method: "POST",
        headers: {
          authorization: `Bearer ${secret}`,
          "content-type": "application/json",
          accept: "application/json, text/event-stream",
          ...more,
        },
        body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
      }).then(async (response) => [response.status, (await response.text()).includes("run_snippet")]);
    const secret = readFileSync(secretFile, "utf8");
    assert.deepEqual(
      [await list(secret), await list("wrong"), await list(secret, { origin: "http://example.org" })],
      [[200, true], [401, false], [403, false]],
    );
    assert.match((await task.stop()).stderr, /The record is /);
  });
});

Deno.test("a harness drives worlds over HTTP, and an agent's secret opens none of that", async () => {
  await using site = new Site();
  const task = site.start(["lab", "--json"]);
  await task.printed(/"ready".*\n/);
  const { url, secretFile } = JSON.parse(task.stdout);
  const ask = async (path, body, secret = readFileSync(secretFile, "utf8")) => {
    const request = {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      headers: { authorization: `Bearer ${secret}` },
    };
    return await (await fetch(url + path, request)).json();
  };
  const world = await ask("/worlds", { seed: 5, task: "first-quest" }), at = `/worlds/${world.id}`;
  const stepped = await ask(`${at}/step`, { ms: 10_000 }), twin = await ask(`${at}/fork`, {});
  assert.deepEqual([stepped.tick, twin.stateHash], [world.tick + 200, stepped.stateHash]);
  for (const [path, body] of [[at], [`${at}/step`, { ms: 1000 }], [`${at}/reset`, {}], ["/worlds", {}]]) {
    assert.equal((await ask(path, body, world.connection.secret)).ok, false, path);
  }
  assert.equal((await ask(at)).stateHash, stepped.stateHash);
  assert.equal((await ask(`${at}/reset`, {})).stateHash, world.stateHash);
  assert.match((await ask(`${at}/step`, { ms: -1 })).hint, /ms/);
  assert.equal((await ask(`/worlds/${twin.id}/play`, { agent: "quester" })).success, true);
  const { record, stateHash } = await ask(`/worlds/${twin.id}/close`, {});
  assert.equal((await site.result("replay", record)).stateHash, stateHash);
  assert.equal((await ask(`/worlds/${twin.id}`)).error, "not_found");
});

Deno.test("the example of hooks adds a tool and logs its calls", async () => {
  await using site = new Site();
  const client = new Client({ name: "test", version: "1.0.0" }), patience = { timeout: 180_000 };
  const args = [...DENO_RUN, pathOf("examples/lab/harness.ts"), site.folder];
  await client.connect(
    new StdioClientTransport({ command: Deno.execPath(), args, env: Deno.env.toObject() }),
    patience,
  );
  const hunted = client.callTool({ name: "hunt", arguments: { name: "Bristly Shoat" } }, undefined, patience);
  const { content } = await hunted.finally(() => client.close());
  assert.deepEqual(content.map(({ text }) => text), [
    "killed",
    "The episode is over: you solved the task. You may stop.",
  ]);
  assert.deepEqual(stepsOf(join(site.folder, "calls.jsonl")).map(({ tool, t }) => [tool, t > 0]), [[
    "hunt",
    true,
  ]]);
});

Deno.test("several agents in one world", async (t) => {
  await using site = new Site();
  const task = { goal: "Kill two.", seats: [{ role: "tank" }, { class: "rogue" }], success: { kills: 2 } };

  await t.step("a file plays each of two seats, and the record replays", async () => {
    site.write(
      "pair.toml",
      'goal = "Kill two."\n[[seats]]\nrole = "tank"\n[[seats]]\nclass = "rogue"\n[success]\nkills = 2',
    );
    site.write("hunt.ts", `console.log(task.seat, task.role); while (true) { ${HUNT}; await sleep(500); }`);
    const flags = ["--task", "pair.toml", "--seats", "all", "--seeds", "1", "--patience", "170"];
    const [{ success, record, stateHash }] = await site.result("eval", "--agent", "hunt.ts", ...flags);
    assert.equal(success, true);
    assert.match(readFileSync(join(dirname(record), "pair-1.Tess.log"), "utf8"), /^1 tank\n/);
    assert.match(readFileSync(join(dirname(record), "pair-1.Aldous.log"), "utf8"), /^2 undefined\n/);
    assert.equal((await site.result("replay", record)).stateHash, stateHash);
  });

  await t.step("those that hang are named", async () => {
    const flags = ["--task", "pair.toml", "--seats", "all", "--seeds", "1", "--patience", "2"];
    const [{ reason }] = await site.result("eval", "--agent", "sleep 600", ...flags);
    assert.match(reason, /^Tess, Aldous: the agent hung/);
  });

  await t.step("two MCP clients wait for each other, and a bot takes over from one that leaves", async () => {
    const lab = site.start(["lab", "--json"]);
    await lab.printed(/"ready".*\n/);
    const { url, secretFile } = JSON.parse(lab.stdout);
    const { id } = await (await fetch(`${url}/worlds`, {
      method: "POST",
      body: JSON.stringify({ task: { name: "pair", ...task, success: { level: 9 } }, seats: ["all"] }),
      headers: { authorization: `Bearer ${readFileSync(secretFile, "utf8")}` },
    })).json();
    const seated = (seat) => McpAgent.join(site, ["--lab", "--url", url, "--world", id, "--seat", seat]);
    const [tank, rogue] = await Promise.all(["tank", "rogue"].map(seated));
    assert.match(rogue.client.getInstructions(), /You are Aldous \(human rogue\)/);
    const before = await tank.run("Date.now()"), longer = tank.run("await sleep(9000); Date.now()");
    assert.equal(await rogue.run("await sleep(2000); Date.now()"), before + 2000);
    await rogue.leave();
    assert.equal(await longer, before + 9000);
    assert.equal(await tank.run("state.group.members[0].online"), true);
    await tank.leave();
    assertRefused(
      await site.run(["mcp", "--lab", "--url", url, "--world", id, "--seat", "2"]),
      /A bot plays/,
    );
  });
});
