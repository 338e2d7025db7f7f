import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_FOLDER } from "../../app/installation.ts";
import { pluginFile } from "../support/plugins.ts";
import { allGone, assertRefused, kill, needsProc, pidOfRole, Site, until } from "../support/processes.ts";

const PAGE = readFileSync(join(PROJECT_FOLDER, "docs", "plugins.md"), "utf8");
const BLOCKS = [...PAGE.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, text]) => text);

Deno.test("plugins on a running realm", needsProc, async (t) => {
  await using site = new Site();
  const [make, plugin, test, install, reload, nurse, ...others] = BLOCKS;
  assert.deepEqual(others, []);
  const plugins = (...args) => site.run(["admin", "plugins", ...args]);
  async function succeeds(...args) {
    const { code, stdout, stderr } = await plugins(...args);
    assert.equal(code, 0, stdout + stderr);
    return stdout;
  }
  async function type(block) {
    let printed = "";
    for (const line of block.trim().split("\n")) {
      printed += await succeeds(...line.replace("../", "").split(" ").slice(4));
    }
    return printed;
  }
  const enabled = async () =>
    (await site.admin("plugins", "list")).filter(({ isEnabled }) => isEnabled).map(({ name }) => name);
  let served = await site.serve();

  await t.step("docs/plugins.md leads to a double-experience weekend", async () => {
    await type(make);
    assert.match(await succeeds("test", "weekend"), /its tests pass/);
    assert.ok(plugin.trim().split("\n").length < 20);
    site.write("weekend/weekend.ts", plugin);
    site.write("weekend/weekend_test.ts", test);
    assert.match(
      await type(install),
      /tests pass[^]*weekend is installed and running.\nIt may:\n +rules +Veto/,
    );
    site.write("weekend/weekend.ts", plugin.replace("Double", "Twice the"));
    await type(reload);
    assert.match(await succeeds("list"), /weekend +enabled +installed +rules +Twice the experience/);
    site.write("nurse.ts", nurse);
    assert.match(await succeeds("test", "nurse.ts"), /nurse loads/);
  });

  await t.step("a wrong plugin fails its test or its reload, and the old one runs on", async () => {
    site.write("weekend/weekend.ts", plugin.replace("*= 2", "*= 3"));
    assert.match((await plugins("test", "weekend")).stderr, /150 !== 100[^]*The tests of weekend failed/);
    site.write("weekend/weekend.ts", plugin.replace('"login"', '"logon"'));
    assert.match((await plugins("test", "weekend")).stderr, /"logon"[^]*weekend has faults of type/);
    assertRefused(await plugins("reload", "weekend"), /weekend\.ts:15: on: event/);
    assertRefused(await plugins("new", "weekend"), /is not empty/);
    mkdirSync(join(site.folder, "empty"));
    assertRefused(await plugins("install", "empty"), /holds no \.ts file/);
    assert.deepEqual(await enabled(), ["weekend"]);
  });

  await t.step("raw-sql needs a grant, and reads no secret", async () => {
    await site.admin("account", "create", "ann", "sesame");
    const body = `every(1, () => {
      for (const column of ["name", "verifier"]) {
        sql("select " + column + " from realm.accounts", [], (rows, error) => console.log(error ?? rows[0].name));
      }
    });`;
    site.write("census.ts", pluginFile(body, "census", ["raw-sql"]).code);
    assertRefused(await plugins("install", "census.ts"), /add --grant raw-sql/);
    await succeeds("install", "--grant", "raw-sql", "census.ts");
    await served.task.printed(/census: ANN[^]*census: permission denied/);
    await succeeds("uninstall", "census");
    assertRefused(await plugins("install", "census.ts"), /add --grant raw-sql/);
  });

  await t.step("what was confirmed outlasts a crash of the world", async () => {
    assert.match(
      await succeeds("enable", "vendor"),
      /has added 1 creature template, \d+ spawns?, 1 vendor list/,
    );
    await kill([pidOfRole(served.pid, "world")]);
    await until("the world is back", async () => (await plugins("list")).code === 0);
    assert.deepEqual(await enabled(), ["vendor", "weekend"]);
  });

  await t.step("plugins.enabled = false runs none", async () => {
    await served.task.stop();
    await allGone([served.pid]);
    served = await site.serve(["--set", "plugins.enabled=false"]);
    assertRefused(await plugins("list"), /plugins\.enabled is false/);
  });
});
