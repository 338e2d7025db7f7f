import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PROJECT_FOLDER } from "../../app/installation.ts";
import { makeHosts, needsNamespaces } from "../support/hosts.ts";
import { skipUnless } from "../support/needs.ts";
import { Site, Task } from "../support/processes.ts";

const needs = { ignore: needsNamespaces.ignore || skipUnless(existsSync(join(PROJECT_FOLDER, ".git"))) };
const PAGE = readFileSync(join(PROJECT_FOLDER, "docs", "operating.md"), "utf8");
const FRIEND = join(PROJECT_FOLDER, "tests", "support", "friend.ts");

Deno.test("docs/operating.md, word for word", needs, async (t) => {
  const blocks = [...PAGE.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, text]) => text);
  const [administrator, settings, serve, daily, backup, shutdown, upgrade, goingBack, ...others] = blocks;
  assert.deepEqual(others, []);

  await using site = new Site();
  const [server, home] = makeHosts(site.cleanUp);
  const origin = join(site.folder, "origin"), clone = join(site.folder, "mangosaur");
  const git = (...args) => execFileSync("git", args, { cwd: site.folder, stdio: "ignore" });
  git("clone", PROJECT_FOLDER, origin);
  git("-C", origin, "checkout", "-B", "main");
  git("clone", origin, clone);

  const { MANGOSAUR_STATE_DIR: _, ...env } = site.invocation([]).env;
  env.PATH = `${dirname(Deno.execPath())}:${env.PATH}`;
  function startOn({ prefix: [program, ...args] }, cwd, ...words) {
    const stdio = { stdin: "piped", stdout: "piped", stderr: "piped" };
    const options = { args: [...args, ...words], cwd, env, clearEnv: true, ...stdio };
    const task = new Task(new Deno.Command(program, options));
    site.cleanUp.defer(async () => void await task.stop());
    return task;
  }
  async function succeeded(task) {
    const { code, stdout, stderr } = await task.ended;
    assert.equal(code, 0, stdout + stderr);
    return stdout + stderr;
  }
  const type = (text) => succeeded(startOn(server, clone, "sh", "-ec", text));
  async function startRealm() {
    const task = startOn(server, clone, "sh", "-c", `exec ${serve}`);
    await task.printed(/\bready\b/);
    return task;
  }
  async function enter(copper) {
    const task = startOn(home, PROJECT_FOLDER, "deno", "run", "-A", FRIEND, server.address, "Ann");
    await task.printed(new RegExp(`entered with ${copper} copper`));
    return task;
  }
  let realm, friend;

  await t.step("the first administrator", async () => {
    // `script` gives the commands a terminal.
    const task = startOn(server, clone, "script", "-qec", `set -e\n${administrator}`, "/dev/null");
    const keyboard = task.process.stdin.getWriter();
    for (const prompt of [/password/i, /again/i]) {
      await task.printed(prompt);
      await keyboard.write(new TextEncoder().encode("sesame\r"));
    }
    keyboard.releaseLock();
    assert.doesNotMatch(await succeeded(task), /sesame/);
    assert.match(await type("deno task admin account list --staff"), /BOSS +administrator/);
  });

  await t.step("a friend registers and enters from another host", async () => {
    writeFileSync(join(clone, "mangosaur.toml"), settings);
    realm = await startRealm();
    friend = await enter(0);
    assert.match(await type(daily), new RegExp(`Ann .*${home.address}`));
    await friend.printed(/Welcome, everyone/);
  });

  await t.step("a backup, while the friend plays", async () => {
    await type("deno task admin gm modify money 1234 on Ann");
    await type(backup);
    assert.ok(existsSync(join(clone, "today.backup.gz")));
  });

  await t.step("an upgrade that migrates the database", async () => {
    const folder = join(origin, "world", "store", "migrations");
    const number = String(readdirSync(folder).length + 1).padStart(4, "0");
    writeFileSync(
      join(folder, `${number}_next.sql`),
      "alter table characters.characters add next integer;\n",
    );
    git("-C", origin, "add", ".");
    git("-C", origin, "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "Next");

    await type(shutdown);
    await Promise.all([realm, friend].map(succeeded));
    await type(upgrade);
    realm = await startRealm();
    friend = await enter(1234);
    await type("deno task admin gm modify money 1 on Ann");
    assert.equal((await realm.stop()).code, 0);
  });

  await t.step("and back", async () => {
    await type(goingBack);
    await startRealm();
    await enter(1234);
    assert.equal(await type("git status --short"), "");
  });
});
