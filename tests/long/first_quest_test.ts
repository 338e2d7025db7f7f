import assert from "node:assert/strict";
import { McpAgent } from "../support/mcp_agent.ts";
import { Site } from "../support/processes.ts";

const MAX_FIGHTS = 20;
const PROGRESS = "({ name: state.self.name, level: state.self.level, xp: state.self.xp, bag: state.bag() })";

Deno.test("a newcomer finishes the first quest with the lines of the server's instructions", async () => {
  await using site = new Site();
  const agent = await McpAgent.join(site), instructions = agent.client.getInstructions();
  const lines = instructions.split("\n").filter((line) => /^(const|await) /.test(line));
  /** Runs the next line that holds `words`. Where it gives an outcome, that is returned. */
  const follow = (words) => {
    const line = lines.find((each) => each.includes(words));
    assert.ok(line, `The instructions do not show ${words}`);
    return agent.run(line.startsWith("const") ? `${line}\n({ ok: true })` : line);
  };
  const succeed = async (...steps) => {
    for (const words of steps) {
      const outcome = await follow(words);
      assert.ok(outcome.ok, `${words}: ${JSON.stringify(outcome)}`);
    }
  };

  await succeed("const giver", "moveTo(giver)", "acceptQuestFrom");
  const looted = [];
  for (let fights = 0; !await agent.run("state.quest(quest.questId).complete"); fights++) {
    assert.ok(fights < MAX_FIGHTS, "The quest is still not complete");
    await succeed("const foe");
    let fight;
    do fight = await follow("killTarget"); while (fight.status === "timeout" && ++fights < MAX_FIGHTS);
    assert.ok(fight.ok, JSON.stringify(fight));
    looted.push(...(await follow("lootCorpse")).items ?? []);
  }
  await succeed("const ender", "moveTo(ender)");
  const reward = await follow("turnInQuest");
  assert.ok(reward.ok && reward.xp > 0, JSON.stringify(reward));
  assert.ok(looted.length > 0);
  assert.deepEqual(await agent.run("state.questLog"), []);

  await agent.call("write_scratchpad", { content: "One quest done." });
  const kept = ({ bag, ...rest }) => ({ ...rest, bag: JSON.stringify(bag).match(/"(name|count)":[^,}]*/g) });
  const progress = kept(await agent.run(PROGRESS));
  await agent.leave();

  const again = await McpAgent.join(site);
  assert.deepEqual(kept(await again.run(PROGRESS)), progress);
  const { contents } = await again.client.readResource({ uri: instructions.match(/\w+:\/\/scratchpad/)[0] });
  assert.equal(contents[0].text, "One quest done.");
});

Deno.test("the demo finishes the quest in a realm of its own, and clears it away", async () => {
  await using site = new Site();
  Deno.mkdirSync(`${site.folder}/temp`);
  const { code, stdout, stderr } = await site.run(["demo"], { TMPDIR: `${site.folder}/temp` });
  assert.equal(code, 0, stdout + stderr);
  assert.match(stdout, /The quest ".+" is complete/);
  assert.deepEqual([...Deno.readDirSync(`${site.folder}/temp`)], []);
  assert.throws(() => Deno.statSync(site.stateDir), Deno.errors.NotFound);
});
