import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { McpAgent } from "./support/mcp_agent.ts";
import { allGone, assertRefused, familyOf, isRunning, needsProc, Site } from "./support/processes.ts";

Deno.test("mcp refuses bad options before it changes anything", async () => {
  await using site = new Site();
  const url = `http://127.0.0.1:${site.ports.bridge}`;
  assertRefused(await site.run(["mcp", "--race", "murloc"]), /--race takes one of human/);
  assertRefused(await site.run(["mcp", "--isolation", "none"]), /persistent, per-snippet/);
  assertRefused(await site.run(["mcp", "--url", url]), /--url needs --account/);
  assertRefused(await site.run(["mcp", "--account", "ann"]), /MANGOSAUR_ACCOUNT_PASSWORD/);
  assertRefused(
    await site.run(["mcp", "--url", url, "--account", "ann"], { MANGOSAUR_ACCOUNT_PASSWORD: "pw" }),
    /MANGOSAUR_BRIDGE__SECRET/,
  );
  assertRefused(await site.run(["mcp", "--max-characters", "41"]), /whole number from 1 to 40/);
  assertRefused(await site.run(["mcp", "--max-characters", "2", "--lab"]), /not for --lab/);
  assertRefused(await site.run(["mcp", "--max-characters", "3", "--accounts", "bob,BOB"]), /name 2 besides/);
  assert.ok(!existsSync(site.stateDir));
});

Deno.test(
  "initialize is answered before the realm is up, and leaving then leaves nothing",
  needsProc,
  async () => {
    await using site = new Site();
    const mcp = site.start(["mcp"]), stdin = mcp.process.stdin.getWriter();
    const params = {
      protocolVersion: "2025-06-18",
      capabilities: {},
      clientInfo: { name: "test", version: "1" },
    };
    await stdin.write(
      Buffer.from(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`),
    );
    await mcp.printed(/serverInfo/);
    assert.ok(!existsSync(join(site.stateDir, "audit")));
    const family = familyOf(mcp.process.pid);
    await stdin.close();
    const { code, stdout, stderr } = await mcp.ended;
    assert.deepEqual([code, stderr, JSON.parse(stdout).result.serverInfo.name], [0, "", "mangosaur"]);
    assert.deepEqual(family.filter(isRunning), []);
  },
);

Deno.test("two agents start a realm at once, on ports that are taken, and talk", needsProc, async (t) => {
  await using site = new Site();
  for (const port of Object.values(site.ports)) {
    site.cleanUp.use(Deno.listen({ hostname: "127.0.0.1", port }));
  }
  const [ann, bob] = await Promise.all([
    McpAgent.join(site),
    McpAgent.join(site, ["--dir", "bob", "--character", "bob", "--class", "mage"]),
  ]);
  const family = [ann, bob].flatMap(({ pid }) => familyOf(pid));

  await t.step("each is the character that it asked for", async () => {
    assert.match((await ann.call("state_summary")).text, /human warrior/i);
    assert.match((await bob.call("state_summary")).text, /Bob.*human mage/i);
    assert.ok(existsSync(join(site.folder, "bob", "agent.json")));
  });

  await t.step("one hears the other", async () => {
    await bob.run('const heard = sdk.waitForChat("Well met", { timeout: 120_000 }); true');
    await ann.run('await sdk.say("Well met")');
    assert.match(JSON.stringify(await bob.run("await heard")), /Well met/);
  });

  await t.step("their folders are theirs", async () => {
    assertRefused(await site.run(["mcp", "--dir", "bob"]), /Another agent is playing from .*bob\..*--dir/);
    assertRefused(
      await site.run(["serve"]),
      RegExp(`${site.stateDir} is held by a realm that \`mcp\` started`),
    );
  });

  await t.step("the realm stops with the last to leave", async () => {
    await ann.leave();
    assert.equal((await bob.run('await sdk.say("Alone")')).ok, true);
    await bob.leave();
    await allGone(family);
    assert.deepEqual([...ann.garbage, ...bob.garbage], []);
  });
});

Deno.test("in a lab, a program's routine runs on game time", async () => {
  await using site = new Site();
  const agent = await McpAgent.join(site, ["--lab", "--program"]);
  const content = `export const said = [];
    export async function count() { for (let n = 1; ; n++) { await sleep(4000); said.push(n) } }`;
  await agent.call("write_file", { path: "main.ts", content });
  await agent.call("start_routine", { name: "count" });
  assert.deepEqual(await agent.run('import { said } from "./main.ts"; await sleep(13_000); said'), [1, 2, 3]);
});
