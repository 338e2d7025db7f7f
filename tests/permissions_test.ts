/** Each process's flags, tried by a probe that has exactly those. What is expected is docs/security.md's table. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { launcherFlags, permissionFlags } from "../app/permissions.ts";
import { loadSetup } from "../app/settings/load.ts";
import config from "../deno.json" with { type: "json" };
import { snippetFlags } from "../mcp/sandbox/confinement.ts";

const PROBE = fileURLToPath(new URL("./support/permission_probe.ts", import.meta.url));
const HOST = "127.0.0.1";
const PORTS = ["own", "control", "database", "auth", "world", "bridge", "inspector", "stranger"];
const FOLDERS = ["state", "cluster", "starter", "client", "audit", "agent", "records", "source", "outside"];
const FILES = ["named", "trajectory"];

/** What each may do. To write is also to read. */
const ROLES = {
  supervisor: { net: PORTS, write: ["state"], also: ["run"] },
  database: { net: ["own"], write: ["cluster"] },
  prepare: { net: ["database"], write: ["starter"] },
  admin: { net: ["database"] },
  import: { net: ["database"], read: ["named"] },
  backup: { net: ["database"], write: ["named"] },
  doctor: { net: ["database"], read: ["client"] },
  extract: { read: ["source"], write: ["client"] },
  portal: { net: ["own", "database"] },
  auth: { net: ["own", "control", "database"] },
  world: { net: ["own", "control", "database"], read: ["starter"] },
  bridge: { net: ["own", "auth", "world", "inspector"], read: ["starter"], write: ["audit"] },
  bots: { net: ["bridge", "inspector"] },
  mcp: { net: ["bridge"], write: ["agent"], also: ["run"] },
  mcp_http: { net: ["own"] },
  inspection: {},
  lab: { net: ["own", "inspector"], read: ["starter"], write: ["records"] },
  replay: { read: ["starter", "named"] },
  inspector: { net: ["own"], read: ["starter", "named", "trajectory"] },
};

async function jobsAt(at, path) {
  const databaseUrl = `postgres://wow:pw@${HOST}:${at.database.port}/wow`, address = at.own;
  const content = { kind: "starter", folder: path.starter }, inspector = { address: at.inspector };
  const options = {
    wanted: "auto",
    clientDir: path.client,
    starterDir: path.starter,
    spareStarterDir: path.starter,
  };
  // A spare port is any that the system gives, which must not open those that others hold.
  const control = { address: at.control, spare: { host: HOST, port: 0 } };
  return {
    supervisor: await loadSetup({ config: false, stateDir: path.state }, {}),
    database: { address, folder: path.cluster },
    prepare: { databaseUrl, content: options },
    admin: { databaseUrl },
    import: { databaseUrl, request: { files: [path.named] } },
    backup: { databaseUrl, file: path.named },
    doctor: { databaseUrl, content: options },
    extract: { source: { folder: path.source }, output: path.client },
    portal: { databaseUrl, address },
    auth: { databaseUrl, address, control },
    world: { databaseUrl, address, control, content, plugins: {} },
    bridge: { address, auth: at.auth, world: at.world, content, auditDir: path.audit, inspector },
    bots: { bridge: at.bridge, inspector },
    mcp: { bridges: [at.bridge], dir: path.agent, isOverHttp: true },
    mcp_http: { address },
    inspection: {},
    lab: { address, source: content, folder: path.records, inspector },
    replay: { source: content, record: path.named },
    inspector: { address, source: content, record: path.named, trajectory: path.trajectory },
  };
}

Deno.test("each process may do what it needs, and nothing else", async (t) => {
  await using stack = new AsyncDisposableStack();
  const root = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "mangosaur-test-" }));
  stack.defer(() => Deno.remove(root, { recursive: true }));
  const path = Object.fromEntries([...FOLDERS, ...FILES].map((name) => [name, join(root, name)]));
  const files = {
    ...path,
    ...Object.fromEntries(FOLDERS.map((name) => [name, join(path[name], "file.js")])),
  };
  for (const file of Object.values(files)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, "");
  }
  const ports = Object.fromEntries(
    PORTS.map((name) => [name, stack.use(Deno.listen({ hostname: HOST, port: 0 })).addr.port]),
  );
  const fetched = [];
  const server = stack.use(Deno.serve({ hostname: HOST, port: 0, onListen() {} }, ({ url }) => {
    fetched.push(new URL(url).pathname);
    return new Response(null, { status: 404 });
  }));
  const mock = `http://${HOST}:${server.addr.port}`, variable = "SOME_OTHER_SECRET";
  const jobs = await jobsAt(
    Object.fromEntries(PORTS.map((name) => [name, { host: HOST, port: ports[name] }])),
    path,
  );

  async function assertAllowed(flags, { net = [], read = [], write = [], also = [] }) {
    const { stdout, stderr } = await new Deno.Command(Deno.execPath(), {
      args: [
        "run",
        "--quiet",
        ...new Set(["--no-config", ...flags]),
        PROBE,
        JSON.stringify({ ports, files, variable, mock }),
        "@mangosaur-probe/absent",
      ],
      env: { [variable]: "set", NPM_CONFIG_REGISTRY: mock, HOME: root, DENO_DIR: join(root, "cache") },
      cwd: root,
    }).output();
    const expected = [
      ...net.map((name) => `net ${name}`),
      ...[...read, ...write].map((name) => `read ${name}`),
      ...write.map((name) => `write ${name}`),
      ...also,
    ];
    assert.ok(stdout.length > 0, Buffer.from(stderr).toString());
    assert.deepEqual(JSON.parse(Buffer.from(stdout).toString()), expected.sort());
    const wereFetched = fetched.splice(0).length > 0;
    assert.equal(wereFetched, also.includes("import a URL") || also.includes("import a package"));
  }

  await t.step("every role is tried", () => {
    const roles = readdirSync(new URL("../app/roles", import.meta.url)).map((name) =>
      name.replace(".ts", "")
    );
    assert.deepEqual(Object.keys(ROLES).sort(), roles.sort());
  });

  await t.step("the probe finds all that is allowed", () =>
    assertAllowed(["--allow-all"], {
      net: PORTS,
      write: Object.keys(files),
      also: ["run", "ffi", "system", "environment", "import a file", "import a URL", "import a package"],
    }));

  for (const [role, expected] of Object.entries(ROLES)) {
    await t.step(role, () => assertAllowed(permissionFlags(role, jobs[role]), expected));
  }

  await t.step(
    "a backup that is restored is not written",
    () =>
      assertAllowed(permissionFlags("backup", { ...jobs.backup, restoring: {} }), {
        net: ["database"],
        read: ["named"],
      }),
  );

  await t.step("snippet", () => assertAllowed(snippetFlags(`${HOST}:${ports.bridge}`), { net: ["bridge"] }));

  for (const [task, net] of [["serve", PORTS], ["lab", PORTS], ["extract", []]]) {
    await t.step(`the launcher of ${task}`, () => {
      const flags = config.tasks[task].replaceAll("'", "").split(" ").filter((word) => word.startsWith("--"));
      // Deno lets a program fetch a package whatever it is denied, and the launcher is what fills the cache.
      const also = ["run", "import a file", "import a package"];
      return assertAllowed(flags, { net, write: Object.keys(files), also });
    });
  }
});

Deno.test("a supervisor that has given the network up cannot listen", () => {
  const script = `
    import { giveUpNetwork } from "${new URL("../app/permissions.ts", import.meta.url)}";
    const listen = () => Deno.listen({ hostname: "${HOST}", port: 0 }).close();
    listen();
    giveUpNetwork();
    try { listen(); } catch (error) { console.log(error.name); }`;
  const args = [
    "run",
    "--quiet",
    "--config",
    fileURLToPath(new URL("../deno.json", import.meta.url)),
    ...launcherFlags(),
    "-",
  ];
  assert.equal(execFileSync(Deno.execPath(), args, { input: script, encoding: "utf8" }), "NotCapable\n");
});
