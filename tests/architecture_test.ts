/** The rules of docs/architecture.md, checked on every source file. */
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const sources = new Map(
  globSync("{app,auth,bridge,data,lib,mcp,world}/**/*.{ts,tsx}", { cwd: root })
    .filter((path) => !path.endsWith("_test.ts"))
    .map((
      path,
    ) => [
      path.replaceAll("\\", "/"),
      readFileSync(root + path, "utf8").replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, ""),
    ]),
);

/** Static, dynamic and type-only imports alike. A package keeps its own name. */
function importsOf(path) {
  const specifiers = [
    ...sources.get(path).matchAll(/(?:^(?:import|export)\b[^;"]*?\bfrom|^import|\bimport\()\s*"([^"]+)"/gm),
  ].map((match) => match[1]);
  return specifiers.map((specifier) =>
    specifier.startsWith(".") ? posix.join(posix.dirname(path), specifier) : specifier
  );
}

const SIMULATION_BASE = ["world/protocol/", "data/content/", "data/client/"];

/** What each folder may import besides itself and `lib/`. The first folder that fits a file counts. */
const MAY_IMPORT = {
  "app/": ["auth/", "bridge/", "data/", "mcp/", "world/"],
  "mcp/": ["bridge/sdk/", "bridge/contract/"],
  "bridge/bots/": ["bridge/sdk/mod.ts"],
  "bridge/sdk/": ["bridge/contract/"],
  "bridge/contract/": [],
  "bridge/client/": ["bridge/contract/", "auth/protocol/", "world/protocol/", "data/client/"],
  "bridge/": ["auth/protocol/", "world/protocol/", "data/client/"],
  "auth/protocol/": [],
  "auth/": ["data/db/"],
  "world/protocol/": [],
  "world/kernel/": SIMULATION_BASE,
  "world/rules/": ["world/kernel/", ...SIMULATION_BASE],
  "world/features/": ["world/rules/", "world/kernel/", ...SIMULATION_BASE],
  "world/plugins/": [
    "world/features/",
    "world/rules/",
    "world/kernel/",
    "world/net/errand_runner.ts",
    ...SIMULATION_BASE,
  ],
  "world/store/": ["world/kernel/saved.ts", "data/db/"],
  "world/scripts/starter/": ["world/", "data/starter/ids/", ...SIMULATION_BASE],
  "world/": SIMULATION_BASE,
  "data/client/": [],
  "data/content/": ["data/client/"],
  "data/db/": [],
  "data/": [],
  "lib/": [],
};

const KNOW_ALL_FEATURES = ["world/game.ts", "world/saved_formats.ts"];

function faultOf(path, target) {
  if (target.startsWith("tests/") || target.endsWith("_test.ts")) return "is test code";
  if (!sources.has(target)) return undefined;
  const folder = Object.keys(MAY_IMPORT).find((each) => path.startsWith(each));
  if (![folder, "lib/", ...MAY_IMPORT[folder]].some((allowed) => target.startsWith(allowed))) {
    return "is above or beside it";
  }
  const featureOf = (file) => /^world\/features\/[^/]+/.exec(file)?.[0];
  const isInAnotherFeature = featureOf(target) && featureOf(target) !== featureOf(path);
  if (isInAnotherFeature && !KNOW_ALL_FEATURES.includes(path) && !target.endsWith("/api.ts")) {
    return "is not that feature's api.ts";
  }
}

function reachedFrom(path, reached = new Set()) {
  reached.add(path);
  if (sources.has(path)) {
    for (const target of importsOf(path)) if (!reached.has(target)) reachedFrom(target, reached);
  }
  return reached;
}

Deno.test("imports point down", () => {
  const faults = [...sources.keys()].flatMap((path) =>
    importsOf(path).flatMap((target) =>
      faultOf(path, target) ? `${path}: ${target} ${faultOf(path, target)}` : []
    )
  );
  assert.deepEqual(faults, []);
  assert.ok(
    reachedFrom("app/main.ts").has("lib/errors.ts") && reachedFrom("world/server.ts").size > 80,
    "the scan misses imports",
  );
  assert.ok(
    faultOf("world/kernel/world.ts", "world/features/chat/api.ts") &&
      faultOf("bridge/server/bridge.ts", "data/content/content.ts"),
  );
});

Deno.test("imports form no cycle", () => {
  const cleared = new Set();
  const visit = (path, trail) => {
    assert.ok(!trail.includes(path), [...trail.slice(trail.indexOf(path)), path].join(" -> "));
    if (cleared.has(path) || !sources.has(path)) return;
    for (const target of importsOf(path)) visit(target, [...trail, path]);
    cleared.add(path);
  };
  for (const path of sources.keys()) visit(path, []);
});

Deno.test("the simulation never waits, reads the time, or uses the engine's randomness or trigonometry", () => {
  const forbidden =
    /\b(await|async|setTimeout|setInterval|performance|Deno|crypto)\b(?!\.ts)|Date\.now|new Date\(\)|Math\.(random|a?sinh?|a?cosh?|a?tan[2h]?|pow|exp|log\w*|hypot|cbrt)\b|\w \*\* /;
  const simulated = [...sources].filter(([path]) =>
    /^world\/(kernel|rules|features|scripts|plugins\/host|plugins\/contract)\//.test(path)
  );
  assert.ok(simulated.length > 40);
  assert.deepEqual(
    simulated.filter(([, text]) => forbidden.test(text)).map(([path, text]) =>
      `${path}: ${text.match(forbidden)[0]}`
    ),
    [],
  );
});
