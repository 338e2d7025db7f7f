import assert from "node:assert/strict";
import { mkdtempDisposableSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Backoff } from "./backoff.ts";
import { Registry } from "./registry.ts";
import { Workspace } from "./workspace.ts";

const scratch = () => mkdtempDisposableSync(join(tmpdir(), "program-"));

Deno.test("no name leaves the workspace, or means another file on another system", async () => {
  using dir = scratch();
  const workspace = new Workspace(join(dir.path, "program"));
  const names = [
    "",
    "../a.ts",
    "a/../../b.ts",
    join(dir.path, "a.ts"),
    "a\\b.ts",
    "c:a.ts",
    "a//b.ts",
    "a.ts/",
    "a.ts\n",
    "a\0.ts",
    ".ts",
    "agent.json",
    "Main.ts",
    "aux.ts",
    "nul/a.ts",
    "a/b/c/d/e.ts",
    `${"a".repeat(98)}.ts`,
  ];
  for (const name of names) {
    for (
      const use of [() => workspace.write(name, ""), () => workspace.read(name), () => workspace.delete(name)]
    ) {
      await assert.rejects(use, /cannot name a file/, name);
    }
  }
  assert.deepEqual(readdirSync(dir.path), []);
});

Deno.test("a write past a limit changes nothing", async () => {
  using dir = scratch();
  const workspace = new Workspace(dir.path), full = "€".repeat(32_000);
  await workspace.write("./main.ts", full);
  await assert.rejects(workspace.write("main.ts", `${full}!`), /32001 characters, and main.ts holds 32000/);
  await assert.rejects(
    workspace.edit("main.ts", { old: "€", new: "ab", replaceAll: true }),
    /64000 characters/,
  );
  for (let n = 1; n < 100; n++) writeFileSync(join(dir.path, `${n}.ts`), n <= 30 ? full : "");
  await assert.rejects(workspace.write("more.ts", ""), /at most 100 files/);
  await assert.rejects(workspace.write("99.ts", full), /1024000 characters, and a program holds 1000000/);
  assert.deepEqual([await workspace.read("main.ts"), await workspace.read("99.ts")], [full, ""]);
  assert.equal(readdirSync(dir.path).length, 100);
});

Deno.test("a deleted file takes its empty folders along", async () => {
  using dir = scratch();
  const workspace = new Workspace(dir.path);
  for (const path of ["a/b/c.ts", "a/d.ts"]) await workspace.write(path, "");
  await workspace.delete("a/b/c.ts");
  assert.deepEqual(readdirSync(join(dir.path, "a")), ["d.ts"]);
  await assert.rejects(workspace.delete("a/b/c.ts"), /There is no a\/b\/c.ts. Files: a\/d.ts\./);
});

Deno.test("a list of routines that is damaged, or newer, is refused", async () => {
  using dir = scratch();
  const path = join(dir.path, "routines.json");
  for (const [text, cause] of [["{", /damaged/], ['{"version":1}', /damaged/], ['{"version":2}', /newer/]]) {
    writeFileSync(path, text);
    await assert.rejects(new Registry(path).open(), cause);
  }
});

Deno.test("routines that keep losing their process wait longer, and are then given up", () => {
  const pauses = (seconds) => {
    const backoff = new Backoff();
    return seconds.map((at) => backoff.pauseAfterLossAt(1000 * at));
  };
  assert.deepEqual(pauses([0, 2, 8, 34, 40]), [1000, 5000, 25_000, undefined, 1000]);
  assert.deepEqual(pauses([0, 2, 700]), [1000, 5000, 1000]);
});
