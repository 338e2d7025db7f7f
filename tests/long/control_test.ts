import assert from "node:assert/strict";
import { authRoutes } from "../../app/control/auth_plane.ts";
import { CATALOGUE } from "../../app/monitoring/catalogue.ts";
import dashboard from "../../deploy/grafana/mangosaur.json" with { type: "json" };
import { Level, LEVEL_NAMES } from "../../lib/access.ts";
import { revision } from "../../lib/revision.ts";
import * as pluginRoutes from "../../world/control/plugin_routes.ts";
import * as worldRoutes from "../../world/control/routes.ts";
import { Planes } from "../support/control.ts";
import { McpAgent } from "../support/mcp_agent.ts";
import { allGone, assertRefused, familyOf, kill, needsProc, Site, until } from "../support/processes.ts";

const ROUTES = [
  ...authRoutes({}, {}).map(({ route }) => ({ ...route, plane: "auth" })),
  ...Object.values({ ...worldRoutes, ...pluginRoutes }).filter(({ path }) => path).map((route) => ({
    ...route,
    plane: "world",
  })),
].map((route) => ({ ...route, request: `${route.method} ${route.path}` }));
const PASSWORD = "open sesame";
const as = (level) => ({ account: LEVEL_NAMES[level], password: PASSWORD });
const LEVELS = [Level.PLAYER, Level.MODERATOR, Level.GAME_MASTER, Level.ADMINISTRATOR];

Deno.test("a running realm, from its operator's side", needsProc, async (t) => {
  await using site = new Site();
  const inspection = await McpAgent.connect(site, ["--inspect"]);
  assert.deepEqual(await inspection.call("maps"), {
    text: "No realm is running. `deno task serve` starts one.",
    isError: true,
  });
  const served = await site.serve(["--bots", "2", "--set", "log.format=json", "--set", "log.level=debug"]);
  const planes = new Planes(site, served), auth = (...args) => planes.call("auth", ...args);
  for (
    const [name, level] of [...LEVELS.map((level) => [LEVEL_NAMES[level], level]), ["other", 0], ["peer", 3]]
  ) {
    await auth("POST /accounts/create", { name, password: PASSWORD });
    await auth("POST /accounts/level", { name, level });
  }
  await until("the bots play", async () => (await planes.online()).length === 2);
  const [bot] = await planes.online();

  await t.step(
    "every route refuses a missing secret, a wrong one, and each level below its own",
    async () => {
      assert.ok(ROUTES.length > 30);
      const wrong = [
        null,
        { secret: "x".repeat(64) },
        { secret: "direct" },
        { secret: planes.secret("metrics") },
        { secret: planes.secret("bridge") },
        { account: "nobody", password: PASSWORD },
      ];
      for (const { plane, request, level } of ROUTES) {
        for (const login of wrong) {
          assert.equal((await planes.call(plane, request, {}, login)).status, 401, request);
        }
        for (const own of LEVELS) {
          const { status } = await planes.call(plane, request, {}, as(own));
          assert.ok(
            own < level ? status === 403 : status === 200 || status === 400,
            `${request} at level ${own}: ${status}`,
          );
        }
      }
    },
  );

  await t.step("every change has an entry in the audit", () => {
    assert.deepEqual(
      ROUTES.filter(({ method, audit }) => method === "POST" && !audit).map(({ path }) => path),
      ["/commands/run"],
    );
  });

  await t.step("a player reaches only its own account, and staff only those below them", async () => {
    const own = { "GET /accounts/show": {}, "POST /accounts/password": { password: PASSWORD } };
    assert.deepEqual(
      ROUTES.filter(({ level }) => level === Level.PLAYER).map(({ request }) => request),
      Object.keys(own),
    );
    for (const [request, input] of Object.entries(own)) {
      const statusFor = async (name, level) => (await auth(request, { ...input, name }, as(level))).status;
      assert.equal(await statusFor("player", Level.PLAYER), 200);
      for (const name of ["other", "nobody"]) {
        for (const level of [0, 1]) assert.equal(await statusFor(name, level), 403);
      }
    }
    for (
      const [path, input] of Object.entries({
        password: { password: PASSWORD },
        level: { level: 0 },
        ban: {},
        unban: {},
      })
    ) {
      const statusFor = async (name) =>
        (await auth(`POST /accounts/${path}`, { ...input, name }, as(3))).status;
      assert.deepEqual([await statusFor("peer"), await statusFor("other")], [403, 200], path);
    }
    assert.equal((await auth("POST /accounts/level", { name: "other", level: 3 }, as(3))).status, 403);
    assert.deepEqual(Object.keys((await auth("GET /realms/control", { id: 1 }, as(3))).body), [
      "host",
      "port",
    ]);
  });

  await t.step("a wrong password is refused and then locked, and so is a banned account", async () => {
    const show = async (account, password) =>
      (await auth("GET /accounts/show", { name: account }, { account, password })).status;
    for (let tries = 0; tries < 10; tries++) assert.equal(await show("other", "guess"), 401);
    assert.equal(await show("other", PASSWORD), 429);
    await site.admin("account", "ban", "peer", "--reason", "rogue");
    assert.equal(await show("peer", PASSWORD), 403);
  });

  await t.step("the admin's commands act with their caller's level, and are audited", async () => {
    const moderator = (...args) =>
      site.run(["admin", "--as", "moderator", ...args], { MANGOSAUR_ACCOUNT_PASSWORD: PASSWORD });
    assert.equal((await moderator("announce", "a | b")).stdout, "Announced to 2 players.\n");
    assertRefused(await moderator("kick", bot), /too low for .kick/);
    const setting = site.start(["admin", "account", "password", "player", "--password-stdin"]),
      input = setting.process.stdin.getWriter();
    await input.write(new TextEncoder().encode("hunter2\r\n")).then(() => input.close());
    input.releaseLock();
    assert.equal((await setting.ended).code, 0);
    assert.equal(
      (await auth("GET /accounts/show", { name: "player" }, { account: "player", password: "hunter2" }))
        .status,
      200,
    );

    const entries = await site.admin("audit", "--limit", "1000");
    assert.deepEqual(
      entries.slice(-4).map(({ actor, action, targets, detail, ok }) => [actor, action, targets, detail, ok]),
      [
        ["operator", "accounts ban", ["PEER"], "for good: rogue", true],
        ["MODERATOR", "announce", [], "announce a | b", true],
        ["MODERATOR", "kick", [], `kick ${bot}`, false],
        ["operator", "accounts password", ["PLAYER"], "", true],
      ],
    );
    assert.doesNotMatch(JSON.stringify(entries), /hunter2|sesame/i);
    const found = (await auth("GET /audit", { actor: "administrator", target: "peer", text: "UNBAN" })).body;
    assert.deepEqual(found.map(({ action, ok }) => [action, ok]), [["accounts unban", false]]);
  });

  await t.step("the inspection server has only tools that look", async () => {
    const { tools } = await inspection.client.listTools();
    assert.deepEqual(tools.map(({ name }) => name), [
      "maps",
      "entities",
      "entity",
      "players",
      "player",
      "tick_profile",
      "bot_brains",
    ]);
    assert.ok(tools.every(({ annotations }) => annotations.readOnlyHint));
    const look = async (...args) => JSON.parse((await inspection.call(...args)).text);
    assert.equal((await look("maps"))[0].counts.player, 2);
    assert.equal((await look("entities", { near: bot, limit: 1 })).rows[0].name, bot);
    assert.ok((await look("player", { name: bot })).worn.length > 0);
    await until("a bot has a goal", async () => (await look("bot_brains", { name: bot })).rows[0]?.goal?.why);
    assert.ok((await inspection.call("entities", { limit: 5000 })).isError);
    assert.deepEqual(inspection.garbage, []);
    assertRefused(await site.run(["mcp", "--inspect", "--allow-gm"]), /--allow-gm is for playing/);
  });

  await t.step(
    "each process serves health, and the metrics that the docs and the dashboard name",
    async () => {
      const series = new Map();
      for (const role of ["auth", "world", "bridge", "portal"]) {
        for (const path of ["/healthz", "/readyz"]) {
          assert.equal((await planes.call(role, `GET ${path}`, {}, null)).status, 200);
        }
        for (const login of [null, { secret: "x" }, as(3)]) {
          assert.equal((await planes.call(role, "GET /metrics", {}, login)).status, 401);
        }
        const { body } = await planes.call(role, "GET /metrics", {}, { secret: planes.secret("metrics") });
        assert.ok(body.includes(`mangosaur_build_info{revision="${revision()}",role="${role}"`));
        const names = [...body.matchAll(/^# TYPE (\S+)/gm)].map(([, name]) => name);
        const documented = Object.entries(CATALOGUE).filter(([who]) =>
          who === "all" || who.split(", ").includes(role)
        );
        assert.deepEqual(
          names.sort(),
          documented.flatMap(([, metrics]) => metrics.map(({ name }) => name)).sort(),
        );
        for (const [, name, labels] of body.matchAll(/^(\w+)\{(.*)\}/gm)) {
          series.set(name, `${series.get(name)},${labels},instance=`);
        }
        if (role === "world") {
          assert.match(
            body,
            /^mangosaur_world_players\{.*\} 2$[^]*^mangosaur_supervised_up\{process="database".* 1$/m,
          );
        }
        if (role === "auth") assert.match(body, /^mangosaur_auth_logons_total\{result="success".* 2$/m);
      }
      const queries = dashboard.panels.flatMap(({ targets }) => targets);
      assert.ok(queries.length > 15);
      for (const { expr, legendFormat } of queries) {
        const [name] = expr.match(/\b(mangosaur|process)_\w+/);
        assert.ok(series.has(name), `${name} is not served`);
        const labels = [...`${expr} ${legendFormat}`.matchAll(/by \(([^)]*)\)|\{(\w+)=|\{\{(\w+)\}\}/g)]
          .flatMap(([, list, filtered, shown]) => (list ?? filtered ?? shown).split(", "));
        for (const label of labels) {
          assert.ok(series.get(name).includes(`,${label}=`), `${name} has no label ${label}`);
        }
      }
      assert.equal((await site.run(["serve", "--version"])).stdout, `Mangosaur ${revision()}\n`);
    },
  );

  await t.step("a restart brings the world back, and a crash is counted where a restart is not", async () => {
    await site.admin("restart", "now");
    await allGone([served.pids.world]);
    await served.task.printed(/world process is back/);
    await kill([served.pids.portal]);
    await served.task.printed(/portal process is back/);
    assert.equal((await inspection.call("maps")).isError, false);
    const { port } = (await auth("GET /realms/control", { id: 1 })).body;
    planes.ports.world = port;
    const { body } = await planes.call("world", "GET /metrics");
    assert.match(body, /crashes_total\{process="world".* 0$[^]*crashes_total\{process="portal".* 1$/m);
  });

  await t.step("a shutdown can be cancelled, and otherwise stops all of serve", async () => {
    const family = familyOf(served.pid);
    assert.match((await site.admin("shutdown", "1h")).lines[0], /in 1 hour/);
    assert.match((await site.admin("shutdown", "cancel")).lines[0], /cancelled/);
    await site.admin("shutdown", "1");
    const { code, stderr } = await served.task.ended;
    await allGone(family);
    assert.equal(code, 0);
    const log = stderr.trim().split("\n").map((line) => JSON.parse(line));
    assert.equal(log.at(-1).message, "Stopped");
    for (
      const secret of [
        PASSWORD,
        "hunter2",
        planes.secret(),
        planes.secret("metrics"),
        planes.secret("bridge"),
      ]
    ) {
      assert.ok(!stderr.includes(secret));
    }
    assertRefused(await site.run(["admin", "online-list"]), /No realm is running/);
  });
});
