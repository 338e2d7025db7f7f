import assert from "node:assert/strict";
import { join } from "node:path";
import { McpAgent } from "../support/mcp_agent.ts";
import { Site } from "../support/processes.ts";

Deno.test("an agent with --max-characters", async (t) => {
  await using site = new Site();
  const flags = ["--max-characters", "2", "--character", "Ann", "--program"];
  let agent = await McpAgent.join(site, flags);
  const call = async (name, args) => {
    const { text, isError } = await agent.call(name, args);
    return isError ? `ERROR ${text}` : text;
  };
  const logIn = (args) => call("login_character", args);
  const run = (character, code) => call("run_snippet", { character, code });

  await t.step("is told why a character cannot be made", async () => {
    assert.match(
      await logIn({ name: "Bob" }),
      /^ERROR You have no character called Bob. Give race and class/,
    );
    assert.match(await logIn({ name: "B0b", race: 1, class: 1 }), /^ERROR name takes a name of 2 to 12/);
    assert.match(await logIn({ name: "Bob", race: "murloc", class: 1 }), /^ERROR race takes one of human/);
    assert.match(await logIn({ name: "Bob", race: "human", class: "shaman" }), /^ERROR /);
    assert.match(await run("Bob", "1"), /^ERROR "Bob" is not logged in. Those who are: Ann\./);
  });

  await t.step("logs in as many as it may, and no more", async () => {
    const [bob, again, cat] = await Promise.all([
      logIn({ name: "bob", race: 1, class: "mage" }),
      logIn({ name: "Bob" }),
      logIn({ name: "Cat", race: 1, class: 1 }),
    ]);
    for (const text of [bob, again]) assert.match(text, /^Logged in: Bob, level 1 Human Mage/);
    assert.match(cat, /^ERROR 2 characters are in the world/);
    assert.match(await call("state_summary"), /^2 of 2 characters .*\n- Ann, level 1 .*\n- Bob, level 1 /);
    assert.match(await call("state_summary", { character: "bob" }), /^Bob, level 1 Human Mage[^]*Near:/);
  });

  await t.step("plays each, or all in one snippet", async () => {
    assert.equal(await run(undefined, "function who() { return state.self.name }; who()"), "Ann");
    assert.equal(await run("Bob", "await sleep(1); who()"), "Bob");
    const grouping = `await sdk.inviteToGroup("Bob");
      await chars.Bob.events.until(() => chars.Bob.events.since(0).some((e) => e.opcode === "SMSG_GROUP_INVITE"));
      const { ok } = await chars.Bob.sdk.acceptGroupInvite();
      await chars.Bob.sdk.say("Well met"); await sdk.waitForChat("Well met", { timeout: 500 }).catch(() => {}); ok`;
    assert.match(await run("Ann", grouping), /^true/);
    const heard = (await call("recent_events")).split("\n").filter((line) => line.includes("Well met"));
    assert.deepEqual(heard.map((line) => line.match(/\[[\w, ]+\]$/)[0]), ["[Ann, Bob]"]);
    assert.match(await run("Bob", "(await sdk.vendorList('Bram')).status"), /Hints:\n- \[Bob\] vendorList/);
    assert.equal(
      await call("run_snippet", { character: "Bob", code: "state.self.name", fresh: true }),
      "Bob",
    );
  });

  await t.step("logs one out, with its routines, and leaves the other's running", async () => {
    const idle = "routines.start('idle', () => sleep(1e6))";
    await run("Ann", idle);
    assert.match(await run("Bob", idle), /Routines running: idle@Ann, idle@Bob/);
    assert.match(await call("logout_character", { character: "Ann" }), /^ERROR Ann is your first character/);
    assert.equal(await call("logout_character", { character: "Bob" }), "Bob is logged out.");
    assert.equal(await run("Ann", "Object.keys(chars)"), '["Ann"]\n\nRoutines running: idle@Ann');
    assert.match(await logIn({ name: "Cat", race: 1, class: 5, gender: 1 }), /Human Priest/);
    assert.match(await call("list_characters"), /- Cat, level 1 .*\nLogged out: Bob \(human mage\)$/);
  });

  await t.step("takes all along when it leaves, and brings back those whose routines ran", async () => {
    const content =
      "export async function stand() { await scratchpad.append(state.self.name); await sleep(1e6) }";
    await call("write_file", { path: "main.ts", content });
    await call("start_routine", { name: "stand" });
    assert.match(
      await call("start_routine", { name: "stand", character: "Cat" }),
      /stand@Ann: running\n- stand@Cat: running/,
    );
    const watcher = await McpAgent.join(site, ["--dir", join(site.folder, "watcher")]);
    const others = "state.units({ type: 'player' }).map(({ name }) => name).sort()";
    await watcher.run(`await events.until(() => ${others}.join() === "Ann,Cat"); 0`);
    assert.deepEqual(await watcher.run(others), ["Ann", "Cat"]);
    await agent.leave();
    assert.deepEqual(await watcher.run(`await events.until(() => ${others}.length === 0); ${others}`), []);

    agent = await McpAgent.join(site, flags);
    const resumed = 'while (await scratchpad.read() !== "AnnCatAnnCat") await sleep(50); Object.keys(chars)';
    assert.deepEqual(await agent.run(resumed), ["Ann", "Cat"]);
    await call("logout_character", { character: "Cat" });
    assert.match(await logIn({ name: "Bob", class: "rogue" }), /^ERROR Bob is a human mage/);
    assert.match(await logIn({ name: "Bob" }), /^Logged in: Bob, level 1 Human Mage/);
    assert.match(await call("read_file"), /stand@Ann: running\n- stand@Cat: stopped/);
    const { version, accounts } = JSON.parse(
      Deno.readTextFileSync(join(site.stateDir, "agent", "party.json")),
    );
    assert.deepEqual([version, new Set(accounts.map(({ account }) => account)).size], [1, 2]);
  });
});
