import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { CREATURES } from "../../data/starter/ids.ts";
import { playDemo } from "../../mcp/demo.ts";
import { tool } from "../../mcp/server.ts";
import { UnitField } from "../../world/protocol/fields.ts";
import { addThreat } from "../../world/rules/combat/threat.ts";
import { startMcp } from "../support/mcp_stage.ts";

Deno.test("the demo finishes the first quest through the tools alone", async () => {
  await using mcp = await startMcp();
  const story = [];
  await playDemo(mcp.client, (line) => story.push(line));
  assert.match(story.join("\n"), /Bristly Shoat.* 4\/4[^]*"status":"complete"/);
  assert.match(await mcp.call("state_summary"), /money 45 copper[^]*Yarrow Draught/);
  const { contents } = await mcp.client.readResource({ uri: "mangosaur://scratchpad" });
  assert.equal(contents[0].text, 'Finished "Shoats in the Turnips".');
});

Deno.test("the tools", async (t) => {
  const seen = { calls: [], hints: [], events: [] };
  let trouble = "The realm is down for a moment.";
  await using mcp = await startMcp({
    before: () => trouble && Promise.reject(new Error(trouble)),
    timeLimitMs: 2000,
    hooks: {
      tools: [
        tool({ name: "goal", description: "", parameters: {}, run: () => Promise.resolve({ text: "Win." }) }),
      ],
      renderEvent: (_, usual) => `* ${usual}`,
      renderSummary: (state, usual) => `${usual}\nGuid ${state.self.guid}`,
      onCall: (call) => seen.calls.push(call.tool),
      onHint: (hint) => seen.hints.push(hint),
      onEvent: (event) => seen.events.push(event.opcode),
    },
  });
  const { client, call, run } = mcp;

  await t.step("are listed, with the resources, before the character is in the world", async () => {
    assert.deepEqual(
      (await client.listTools()).tools.map(({ name }) => name),
      ["run_snippet", "recent_events", "state_summary", "write_scratchpad", "edit_scratchpad", "goal"],
    );
    const [reference] = (await client.listResources()).resources, instructions = client.getInstructions();
    const [{ text }] = (await client.readResource(reference)).contents;
    for (const [name] of instructions.matchAll(/\b(sdk|state)\.\w+/g)) {
      assert.ok(text.includes(`\`${name}`), name);
    }
    assert.ok(instructions.length <= 2000);
  });

  await t.step("say why the character cannot enter, and try again", async () => {
    assert.match(await call("state_summary"), /^ERROR The character is not in the world. The realm is down/);
    trouble = undefined;
    const summary = await call("state_summary");
    assert.match(
      summary,
      /^Tess, level 1 Human Warrior[^]*Osric Tansy: level 10, offers a quest, 10 yd[^]*Guid \d+$/,
    );
    assert.equal(await run("await connect(); (await sdk.createSession()).character"), "Tess");
  });

  await t.step("carry a hint that the snippet dropped, once", async () => {
    assert.match(
      await run("(await sdk.vendorList('Bram')).status"),
      /^too_far\nHints:\n- vendorList → too_far: Bram/,
    );
    assert.equal(await call("goal"), "Win.");
    assert.equal(seen.hints.length, 1);
    assert.equal((await run("await sdk.vendorList('Bram')")).match(/yards away/g).length, 1);
  });

  await t.step("stop the walk of a snippet that runs out of time", async () => {
    const late = await run(
      "const home = state.self.position; while (true) await sdk.moveTo({ x: home.x - 90 * Math.random(), y: home.y })",
    );
    assert.match(late, /^ERROR Stopped: The snippet ran past its 2 s/);
    assert.equal(
      await run(
        "await sdk.events.until(() => !state.self.moving); await sdk.say('Ho'); [state.self.moving, home.x]",
      ),
      "[false,-20]",
    );
  });

  await t.step("keep movement out of the feed, and count what they hide", async () => {
    const feed = await call("recent_events", { limit: 1 });
    assert.match(
      feed,
      /^1 events, newest last; hidden: [1-9]\d* older, [1-9]\d* of movement.\n\* #\d+ .*\(Tess\).*"Ho"/,
    );
    assert.match(await call("recent_events", { includeMovement: true }), /WB_MOVE_PROGRESS/);
    assert.match(await call("recent_events", { limit: 201 }), /^ERROR .*200/s);
    assert.ok(seen.events.includes("SMSG_MESSAGECHAT") && seen.calls.includes("recent_events"));
  });

  await t.step("share the scratchpad with snippets", async () => {
    await call("write_scratchpad", { content: "boars east" });
    await call("edit_scratchpad", { old: "east", new: "west" });
    assert.equal(await run("await scratchpad.append('!'); scratchpad.read()"), "boars west!");
    assert.match(
      await call("write_scratchpad", { content: "x".repeat(32_001) }),
      /^ERROR .*Nothing was changed/,
    );
  });

  await t.step("say that the stream is lost until a new bridge has the character again", async () => {
    await mcp.stopBridge();
    while (!/WARNING/.test(await call("goal"))) await delay(10);
    assert.match(await call("state_summary"), /WARNING: The event stream is lost/);
    mcp.startBridge();
    assert.match(
      await run("(await sdk.say('Back')).status + home.x"),
      /^said-20(\nNotices:.*\n.*is back\.)?$/,
    );
    assert.equal(await call("goal"), "Win.");
  });
});

Deno.test("with per-snippet isolation, nothing outlives a snippet", async () => {
  await using mcp = await startMcp({ isolation: "per-snippet" });
  assert.match(
    await mcp.run("const a = routines.start('r', () => sleep(1e6))"),
    /routines ended with its process/,
  );
  assert.equal(await mcp.run("typeof a + state.self.name"), "undefinedTess");
});

Deno.test("a death is a notice on the next result, once, and stays in the feed", async () => {
  await using mcp = await startMcp();
  const player = mcp.realm.playerOf({ guid: await mcp.run("state.self.guid") });
  player.fields.set(UnitField.HEALTH, 0);
  let feed;
  do feed = await delay(10).then(() => mcp.call("recent_events")); while (!/WB_DIED/.test(feed));
  assert.match(feed, /Notices:\n- You died at x -20, y 15\. .*sdk\.repop\(\)/);
  assert.doesNotMatch(await mcp.call("state_summary"), /You died/);
});

Deno.test("a call waits for a character that the world holds in a fight", async () => {
  await using mcp = await startMcp();
  const { world, clock } = mcp.realm;
  const [guid, foe] = JSON.parse(
    await mcp.run(`[state.self.guid, state.closest({ entry: ${CREATURES.shoat} }).guid]`),
  );
  addThreat(world, world.entities.get(BigInt(foe)), mcp.realm.playerOf({ guid }), 1);
  const leftAt = clock.now();
  await mcp.stopBridge();
  mcp.startBridge();
  let summary;
  do summary = await delay(10).then(() => mcp.call("state_summary")); while (!/is back|ERROR/.test(summary));
  assert.match(summary, /^Tess, level 1/);
  assert.ok(clock.now() - leftAt >= 20_000);
});
