import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, globSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_FOLDER } from "../../app/installation.ts";
import { freePort } from "../support/ports.ts";
import { standInForBinaries } from "../support/compiled.ts";
import { McpAgent } from "../support/mcp_agent.ts";
import { needsShared, skipUnless } from "../support/needs.ts";
import { assertRefused, Site } from "../support/processes.ts";
import { assertWirecheckPasses, QUICK_LOGOUT } from "../support/wirecheck.ts";

const needsClone = { ignore: needsShared.ignore || skipUnless(existsSync(join(PROJECT_FOLDER, ".git"))) };
const needsLinux = { ignore: skipUnless(Deno.build.os === "linux") };

async function assertAgentSpeaks(site, variables = {}) {
  const agent = await McpAgent.join(site, [], variables);
  assert.equal((await agent.run('await sdk.say("Hello")')).status, "said");
  await agent.leave();
}

async function assertServes(site, installation) {
  site.launcher = ["task", "--quiet", "--config", join(installation, "deno.json")];
  const { task } = await site.serve(QUICK_LOGOUT);
  await assertWirecheckPasses(site, task, ["world"]);
  await assertAgentSpeaks(site);
  assert.equal((await task.stop()).code, 0);
}

Deno.test(
  "a bundle that was moved serves players and an agent, and fetches nothing",
  needsShared,
  async () => {
    await using maker = new Site();
    const { folder } = await maker.result("bundle", "made"), moved = join(maker.folder, "moved far");
    assertRefused(await maker.run(["bundle", "made"]), /made is not empty/);
    renameSync(folder, moved);
    const entries = globSync("**", { cwd: moved, withFileTypes: true });
    assert.deepEqual(entries.filter((entry) => entry.isSymbolicLink() || entry.name.endsWith(".node")), []);

    const cache = join(maker.folder, "empty cache");
    await using site = new Site({ DENO_DIR: cache });
    await assertServes(site, moved);
    assert.deepEqual(globSync("npm/*", { cwd: cache }), []);
  },
);

Deno.test("a fresh clone serves players and an agent", needsClone, async () => {
  await using site = new Site();
  const clone = join(site.folder, "clone");
  execFileSync("git", ["clone", "--quiet", PROJECT_FOLDER, clone], { stdio: "ignore" });
  await assertServes(site, clone);
});

Deno.test("deno compile takes each binary's flags and finds its files", needsLinux, async () => {
  // Any program serves as the base to which Deno appends the code. What comes out is not run.
  await using site = new Site({ DENORT_BIN: "/bin/true" });
  const { folder, binaries } = await site.result("compile", "bin");
  assert.deepEqual(readdirSync(folder).sort(), [...binaries.map(({ name }) => name), "snippet.js"].sort());
});

Deno.test("under the flags that are compiled in", needsLinux, async (t) => {
  await using site = new Site({ MANGOSAUR_DATABASE__PORT: String(freePort()) });
  const folder = await standInForBinaries(site);

  await t.step("an agent starts a realm, and runs a snippet", () => assertAgentSpeaks(site));

  await t.step("a realm runs, with bots, an admin and the doctor", async () => {
    const { task } = await site.serve(["--bots", "1"]);
    site.write("people.csv", "name,password\nann,pw\n");
    assert.equal((await site.admin("account", "import", "people.csv")).count, 1);
    assert.equal((await site.result("doctor")).ok, true);
    assert.equal((await task.stop()).code, 0);
    assert.doesNotMatch(task.stderr, /NotCapable|Requires \w+ access/);
  });

  await t.step("another port is refused, with the remedy", async () => {
    const moved = await site.run(["serve", "--set", `world.port=${freePort()}`]);
    assertRefused(moved, /binary was compiled for other ports or folders.*Compile it again/);
  });

  await t.step("the MCP server asks for a Deno where there is none", async () => {
    assertRefused(await site.run(["mcp"], { PATH: folder }), /needs Deno [\d.]+ or later on the PATH/);
  });

  await t.step("a missing binary is named", async () => {
    rmSync(join(folder, "mangosaur-world"));
    assertRefused(await site.run(["serve"]), /There is no .*mangosaur-world/);
  });

  await t.step("the lab is refused", async () => {
    assertRefused(await site.run(["lab"]), /does not run from the compiled binaries/);
  });
});
