import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_FOLDER } from "../app/installation.ts";
import { Site } from "./support/processes.ts";

const read = (name) => readFileSync(join(PROJECT_FOLDER, name), "utf8");

Deno.test("each binary gets its own row of permissions, for the ports of the settings", async () => {
  await using site = new Site();
  const { binaries } = await site.result("compile", "bin", "--dry-run");
  const flagsOf = (role) => binaries.find(({ name }) => name === `mangosaur-${role}`).flags.join(" ");
  for (const [role, port] of Object.entries(site.ports)) {
    assert.match(flagsOf(role), new RegExp(`--allow-net=\\S*127.0.0.1:${port}\\b`));
    assert.doesNotMatch(flagsOf(role), /--allow-(run|env|ffi|all)|--allow-(net|read|write)( |$)/);
  }
  for (const role of ["auth", "world", "portal"]) {
    assert.match(flagsOf(role), /127.0.0.1:15432/);
    assert.doesNotMatch(flagsOf(role), /--allow-write/);
  }
  assert.doesNotMatch(flagsOf("bridge"), /15432/);
  assert.doesNotMatch(flagsOf("extract"), /--allow-net/);
});

Deno.test("the containers' settings open the published ports, and no others", async () => {
  const image = read("Dockerfile"), compose = read("compose.yaml");
  assert.match(image, /^USER deno$/m);
  const variables = Object.fromEntries([
    ...[...image.matchAll(/^ENV (MANGOSAUR_\w+__\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]),
    ...[...compose.matchAll(/(MANGOSAUR_\w+): \$\{\w+:-(.*)\}/g)].map(([, name, value]) => [name, value]),
  ]);
  await using site = new Site(variables);
  site.write("settings.toml", "");
  const { stdout } = await site.run(["serve", "--print-permissions"]);
  const portsIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, port]) => port))].sort();
  const open = portsIn(stdout, /0\.0\.0\.0:(\d+)/g);
  assert.deepEqual(open, ["3724", "8080", "8085"]);
  assert.deepEqual(portsIn(compose, /\}:(\d+):\1"/g), open);
  assert.deepEqual(image.match(/^EXPOSE (.*)$/m)[1].split(" ").sort(), open);
});
