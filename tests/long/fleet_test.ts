import assert from "node:assert/strict";
import { join } from "node:path";
import { measureBots } from "../../tools/bench/bots.ts";
import {
  assertRefused,
  commandLineOf,
  kill,
  needsProc,
  pidOfRole,
  Site,
  until,
} from "../support/processes.ts";

Deno.test("18 bots play for five minutes with no error, and none is stuck", async () => {
  const { worldFaults, botErrors, stuck, levels } = await measureBots(18, 5, console.log);
  assert.deepEqual([worldFaults, botErrors, stuck, levels.length], [0, 0, [], 18]);
  assert.ok(levels.filter((level) => level > 1).length >= 9);
});

Deno.test(
  "serve --bots fills a realm, and the same bots come back after each restart",
  needsProc,
  async () => {
    await using site = new Site();
    assertRefused(await site.run(["serve", "--bots", "501"]), /bots\.count \(from --bots\).* 0 to 500/);
    assertRefused(await site.run(["serve", "--bots", "3", "--only", "bridge"]), /Bots need accounts/);
    const audit = join(site.stateDir, "audit");
    /** Each bot has logged in and then acted, since that time. */
    const allPlay = (since) =>
      until("the bots play", () =>
        [...Deno.readDirSync(audit)].filter(({ name }) => {
          const records = recordsOf(name).filter(({ ts }) => ts >= since);
          const login = records.findLastIndex(({ kind }) => kind === "session");
          return login >= 0 && records.slice(login).some(({ action, refused }) => action && !refused);
        }).length === 3);
    const recordsOf = (name) =>
      Deno.readTextFileSync(join(audit, name)).split("\n").slice(0, -1).map((line) => JSON.parse(line));

    const { task, pid, pids } = await site.serve(["--bots", "3"]), bots = pidOfRole(pid, "bots");
    assert.deepEqual(commandLineOf(bots).match(/--allow[^\s\0]*/g), [
      `--allow-net=127.0.0.1:${site.ports.bridge}`,
    ]);
    await allPlay(0);
    for (const role of ["bridge", "world"]) {
      await kill([pids[role]]);
      await allPlay(Date.now());
    }
    assert.equal(pidOfRole(pid, "bots"), bots);
    assert.equal((await task.stop()).code, 0);

    const restartedAt = Date.now();
    await site.serve(["--set", "bots.count=3"]);
    await allPlay(restartedAt);
    const sessions = [...Deno.readDirSync(audit)].flatMap(({ name }) => recordsOf(name)).filter(({ kind }) =>
      kind === "session"
    );
    assert.equal(new Set(sessions.map(({ character }) => character)).size, 3);
    assert.equal(sessions.filter(({ created }) => created).length, 3);
  },
);
