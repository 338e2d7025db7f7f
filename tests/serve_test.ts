import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  assertRefused,
  commandLineOf,
  familyOf,
  isRunning,
  kill,
  needsProc,
  pidOfRole,
  Site,
} from "./support/processes.ts";
import { quickJsFile } from "../world/plugins/sandbox/files.ts";

Deno.test("serve refuses bad settings and flags before it changes anything", async () => {
  await using site = new Site();
  assertRefused(
    await site.run(["serve"], { MANGOSAUR_WORLD__PROT: "1" }),
    /Did you mean MANGOSAUR_WORLD__PORT/,
  );
  assertRefused(await site.run(["serve", "--only", "wrold"]), /--only takes some of .*world/);
  assertRefused(
    await site.run(["serve", "--config", "nowhere.toml"]),
    /nowhere\.toml: there is no such file/,
  );
  assert.ok(!existsSync(site.stateDir));
});

Deno.test("a taken port is named with its setting, before anything loads", async () => {
  await using site = new Site();
  const { auth, world } = site.ports;
  assertRefused(
    await site.run(["serve", "--set", `bridge.port=${auth}`]),
    /auth\.port and bridge\.port are both/,
  );
  using _squatter = Deno.listen({ hostname: "127.0.0.1", port: world });
  const refused = await site.run(["serve"]);
  assertRefused(refused, RegExp(`Port ${world} \\(the setting world\\.port\\) is in use`));
  assert.doesNotMatch(refused.stderr, /ready/i);
  assert.ok(!existsSync(join(site.stateDir, "database")));
});

Deno.test("the permission table follows the settings", async () => {
  await using site = new Site({ DATABASE_URL: "postgres://wow:hunter2@127.0.0.1:6543/wow" });
  const { stdout } = await site.run(["serve", "--print-permissions", "--json", "--set", "data_dir=my maps"]);
  const granted = (role) => JSON.parse(stdout)[role]?.filter((flag) => flag.startsWith("--allow"));
  const [auth, world, bridge] = Object.values(site.ports).map((port) => `127.0.0.1:${port}`);
  const data = join(site.folder, "my maps", "starter"), audit = join(site.stateDir, "audit");
  assert.deepEqual(granted("auth"), [`--allow-net=${auth},127.0.0.1:0,127.0.0.1:6543`]);
  assert.deepEqual(granted("portal"), [`--allow-net=127.0.0.1:${site.ports.portal},127.0.0.1:6543`]);
  assert.deepEqual(granted("world"), [
    `--allow-net=${world},127.0.0.1:0,127.0.0.1:6543`,
    `--allow-read=${data},${quickJsFile()}`,
  ]);
  assert.deepEqual(granted("bridge"), [
    `--allow-net=${bridge},${auth},${world}`,
    `--allow-read=${data},${audit}`,
    `--allow-write=${audit}`,
  ]);
  assert.deepEqual(granted("snippet"), [`--allow-net=${bridge}`]);
  assert.equal(granted("database"), undefined);
  assert.doesNotMatch(stdout, /hunter2/);
  assertRefused(await site.run(["serve", "--set", "data_dir=a,b"]), /a comma in it\. Rename or move .*a,b/);
});

Deno.test("a realm from nothing, from its start to its stop", needsProc, async (t) => {
  await using site = new Site();
  const serve = site.start(["serve"]);
  const secret = () => Deno.readTextFileSync(join(site.stateDir, "bridge.secret"));
  const health = () =>
    fetch(`http://127.0.0.1:${site.ports.bridge}/health`, {
      headers: { authorization: `Bearer ${secret()}` },
    });
  const pidOf = (role) => pidOfRole(serve.process.pid, role);

  await t.step("admins need not wait for it, or for each other", async () => {
    const names = await Promise.all(
      ["ann", "bob"].map((name) => site.admin("account", "create", name, "pw")),
    );
    assert.deepEqual(names, [{ account: "ANN" }, { account: "BOB" }]);
  });

  await t.step("the first line that says ready is true, and says what to do next", async () => {
    await serve.printed(/retail client/);
    assert.match(serve.stdout, /^Mangosaur is ready.*deno task mcp.*account create/s);
    assert.doesNotMatch(serve.stderr, /ready/i);
    for (const port of Object.values(site.ports)) {
      (await Deno.connect({ hostname: "127.0.0.1", port })).close();
    }
    assert.equal((await (await health()).json()).ready, true);
    assert.deepEqual(await site.admin("realm", "list"), [
      {
        id: 1,
        name: "Mangosaur",
        address: "",
        port: site.ports.world,
        online: true,
        players: 0,
        content: "starter",
      },
    ]);
  });

  await t.step("each role is a process with few permissions, and no secret in its arguments", () => {
    assert.equal(Deno.statSync(join(site.stateDir, "bridge.secret")).mode & 0o777, 0o600);
    for (const role of ["database", "auth", "world", "bridge", "portal"]) {
      const line = commandLineOf(pidOf(role));
      assert.match(line, /--allow-net=127\.0\.0\.1:\d/);
      assert.doesNotMatch(line, /--allow-(run|env|all)|--allow-\w+ |postgres:/);
      assert.ok(!line.includes(secret()));
    }
  });

  await t.step("a second serve is told who holds the folder", async () => {
    const [, supervisor] = familyOf(serve.process.pid), second = await site.run(["serve"]);
    assertRefused(
      second,
      RegExp(`${site.stateDir} is held by another \`serve\` \\(process ${supervisor}\\)`),
    );
  });

  await t.step("a child that crashed is started again", async () => {
    await kill([pidOf("bridge")]);
    await serve.printed(/The bridge process is back/);
    assert.equal((await (await health()).json()).ready, true);
  });

  await t.step("SIGTERM ends every process, with status 0", async () => {
    const family = familyOf(serve.process.pid);
    assert.equal((await serve.stop()).code, 0);
    assert.deepEqual(family.filter(isRunning), []);
  });
});
