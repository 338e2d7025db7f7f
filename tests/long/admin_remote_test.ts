import assert from "node:assert/strict";
import { Planes } from "../support/control.ts";
import { McpAgent } from "../support/mcp_agent.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import { assertRefused, Site, until } from "../support/processes.ts";
import { needsSshd, startSshd } from "../support/sshd.ts";

const needs = { ignore: needsPostgres.ignore || needsSshd.ignore };

Deno.test("two realms on one database, from a machine that has neither", needs, async (t) => {
  await using postgres = await startPostgres();
  await using first = new Site({ DATABASE_URL: postgres.url });
  await using second = new Site({ DATABASE_URL: postgres.url });
  const one = new Planes(first, await first.serve(["--only", "auth,world,bridge"]));
  await first.admin("realm", "add", "Far Away", "--type", "PvP");
  const settings = ["realm.id=2", `bridge.auth=127.0.0.1:${first.ports.auth}`, "bridge.realm=Far Away"];
  const two = new Planes(
    second,
    await second.serve(["--only", "world,bridge", ...settings.flatMap((each) => ["--set", each])]),
  );
  await first.admin("realm", "edit", "1", "--name", "Home");
  await first.admin("account", "create", "ann", "pw");
  const join = (site, name) =>
    McpAgent.join(site, ["--account", "ann", "--character", name], { MANGOSAUR_ACCOUNT_PASSWORD: "pw" });
  await join(first, "Anna");
  await join(second, "Annika");

  await using sshd = await startSshd({ alpha: [one.ports.auth, one.ports.world], beta: [two.ports.world] });
  await using laptop = new Site();
  const secret = { MANGOSAUR_CONTROL__SECRET: one.secret() };
  const via = (
    host,
  ) => ["admin", "--ssh", host, "--ssh-config", sshd.config, "--set", `control.auth_port=${one.ports.auth}`];
  const prod = (...args) => laptop.admin("--context", "prod", ...args);
  const names = (players) => players.map(({ name }) => name);

  await t.step("on their machine, either state folder reaches both", async () => {
    assertRefused(await first.run(["admin", "online-list"]), /Say which realm.*1 \(Home\), 2 \(Far Away\)/);
    assert.deepEqual(names(await first.admin("--realm", "far away", "online-list")), ["Annika"]);
  });

  await t.step(
    "a missing or wrong secret, and a host that does not forward, are named and not remembered",
    async () => {
      const list = ["--context", "prod", "realm", "list"];
      assertRefused(await laptop.run([...via("alpha"), ...list]), /MANGOSAUR_CONTROL__SECRET/);
      assertRefused(
        await laptop.run([...via("alpha"), ...list], { MANGOSAUR_CONTROL__SECRET: "x".repeat(32) }),
        /not the operator's secret/,
      );
      assertRefused(
        await laptop.run([...via("beta"), ...list], secret),
        /Cannot reach auth .* on beta: ssh says: .*prohibited/,
      );
      assertRefused(await laptop.run(["admin", "--ssh=-v", "realm", "list"], secret), /--ssh takes HOST/);
      assertRefused(await laptop.run(["admin", ...list]), /no context prod/);
    },
  );

  await t.step("a context remembers auth's host and secret, and each realm's host", async () => {
    const { stdout, stderr } = await laptop.run(
      [...via("alpha"), "--context", "prod", "realm", "list"],
      secret,
    );
    assert.match(stdout, /1 +Home .* online[^]*2 +Far Away .* online/, stderr);
    assert.deepEqual(names(await prod("--realm", "1", "online-list")), ["Anna"]);
    assertRefused(
      await laptop.run(["admin", "--context", "prod", "--realm", "2", "status"]),
      /realm 2 .* on alpha/,
    );
    assert.equal((await prod("--ssh", "beta", "--realm", "Far Away", "status")).realmId, 2);
    assert.deepEqual(names(await prod("--realm", "2", "online-list")), ["Annika"]);
    const [{ ssh, realms, secret: shown }] = await laptop.admin("context", "list");
    assert.deepEqual([ssh, realms, shown], ["alpha", { 2: "beta" }, undefined]);
    assertRefused(await laptop.run(["admin", "--context", "prod", "backup", "a.backup"]), /own machine/);
  });

  await t.step("a file on this machine is imported there", async () => {
    laptop.write(
      "many.csv",
      `name,password\n${Array.from({ length: 2500 }, (_, n) => `user${n},pw\n`).join("")}`,
    );
    assert.equal((await prod("account", "import", "many.csv")).count, 2500);
    assert.equal(new Set(names(await prod("account", "list", "user"))).size, 2500);
  });

  await t.step(
    "while the database is away, the world is not fit, and its commands run and are audited later",
    async () => {
      await postgres.restart(async () => {
        await until(
          "the world says so",
          async () => (await one.call("world", "GET /readyz", {}, null)).status === 503,
        );
        assert.equal((await one.call("world", "GET /healthz", {}, null)).status, 200);
        assert.deepEqual((await first.admin("announce", "Hold on")).lines, ["Announced to 1 player."]);
      });
      await until(
        "it is audited",
        async () => (await one.call("auth", "GET /audit", { text: "Hold on" })).body.length === 1,
      );
    },
  );

  await t.step("a ban disconnects on both realms, and a deletion takes the characters of both", async () => {
    assert.deepEqual([await one.online(), await two.online()], [["Anna"], ["Annika"]]);
    await prod("account", "ban", "ann");
    await until("both are empty", async () => [...await one.online(), ...await two.online()].length === 0);
    await prod("account", "delete", "ann");
    for (const [planes, name] of [[one, "Anna"], [two, "Annika"]]) {
      await until(
        `${name} is gone`,
        async () =>
          /no character/.test((await planes.call("world", "GET /inspect/player", { name })).body.error),
      );
    }
  });
});
