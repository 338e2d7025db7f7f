import assert from "node:assert/strict";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startMcp } from "../support/mcp_stage.ts";

const MAIN = `import { greeting, type Words } from "./lib/words";
export async function greet({ whom }: Words) {
  await scratchpad.append(greeting + " " + whom + ";");
  await sleep(1e6);
}
export const level = async () => {
  setInterval(() => {}, 1000);
  return state.self.level;
};
export async function fall() {
  await scratchpad.append("fall;");
  throw new Error("Ouch");
}
export function helper() {}`;

Deno.test("a program", async (t) => {
  using dir = mkdtempDisposableSync(join(tmpdir(), "agent-"));
  const start = () => startMcp({ program: true, dir: dir.path, timeLimitMs: 10_000 });
  let mcp = await start();
  await using _ = { [Symbol.asyncDispose]: () => mcp[Symbol.asyncDispose]() };
  const write = (path, content) => mcp.call("write_file", { path, content });
  const edit = (path, old, text) => mcp.call("edit_file", { path, old, new: text });
  const noted = (text) =>
    mcp.run(`while (await scratchpad.read() !== "${text}") await sleep(20); await sleep(50); "seen"`);

  await t.step("is loaded when it is saved, and says why it cannot be", async () => {
    assert.match(await mcp.call("start_routine", { name: "greet" }), /^ERROR There is no main.ts/);
    assert.match(
      await write("main.ts", MAIN),
      /^ERROR The change is saved.*\n.*main.ts imports "lib\/words.ts"/,
    );
    assert.match(
      await write("lib/words.ts", "export type Words = { whom: string };\nexport const greeting = ;"),
      /SyntaxError: lib\/words.ts: .* at line 2, column 25\nexport const greeting = ;\n {24}\^$/,
    );
    assert.equal(
      await edit("lib/words.ts", "= ;", '= "Hail";'),
      "Saved lib/words.ts.\nLoaded main.ts, whose routines are: greet, level, fall.",
    );
    assert.equal(await mcp.call("read_file", { path: "main.ts" }), MAIN);
    assert.equal(
      await mcp.call("read_file", { path: "main.ts", offset: 5, limit: 1 }),
      "Lines 5 to 5 of 14:\n}",
    );
  });

  await t.step("has routines that run until they return, fail or are stopped", async () => {
    assert.match(await mcp.call("start_routine", { name: "helper" }), /^ERROR .*no async function helper/);
    assert.match(await mcp.call("start_routine", { name: "level" }), /- level: returned \(1\)/);
    const fallen = await mcp.call("start_routine", { name: "fall" }) + await noted("fall;");
    assert.match(fallen, /Routine "fall" failed: Error: Ouch\n {2}at line 12 of main.ts/);
    await mcp.call("start_routine", { name: "greet", args: { whom: "all" } });
    assert.equal(await noted("fall;Hail all;"), "seen\nRoutines running: greet");
    assert.match(await mcp.call("start_routine", { name: "greet" }), /^ERROR greet is running already/);
  });

  await t.step("restarts them on new code, and only on that", async () => {
    assert.equal(await write("unused.ts", "export const a = 1"), "Saved unused.ts.");
    assert.match(
      await write("lib/words.ts", "\nthrow new Error('No')"),
      /^ERROR [^]*No\n {2}at line 2 of lib\/words.ts/,
    );
    assert.equal(await noted("fall;Hail all;"), "seen\nRoutines running: greet");
    assert.match(
      await write("lib/words.ts", 'export const greeting = "Ho"'),
      /Started again from the top: greet\./,
    );
    assert.match(await noted("fall;Hail all;Ho all;"), /^seen/);
  });

  await t.step("has files that import as modules do, and that the sandbox cannot read", async () => {
    await write(
      "a.ts",
      `import * as b from "./b.ts"; export let count = 0; export enum Side { Left, Right }
      export function bump() { count++ }; export default () => b.seen(); export * from "./unused.ts";
      export { seen as view } from "./b.ts"; export function spin() { for (;;); }`,
    );
    await write(
      "b.ts",
      'import { bump, count } from "./a.js"\nbump\nfunction seen() { bump(); return count }\nexport { seen }',
    );
    const code = 'import next, { a, view, Side } from "./a.ts"; [next(), view(), a, Side.Right]';
    assert.match(await mcp.run(code), /^\[1,2,1,1\]/);
    assert.match(await mcp.call("run_snippet", { code, fresh: true }), /^\[1,2,1,1\]/);
    assert.match(await mcp.run('import { z } from "./a.ts"'), /^ERROR .*a.ts does not export z/);
    assert.match(await mcp.run('import fs from "node:fs"'), /^ERROR .*not a file of your program/);
    const file = JSON.stringify(join(dir.path, "program", "main.ts"));
    assert.match(await mcp.run(`Deno.readTextFileSync(${file})`), /^ERROR NotCapable/);
  });

  await t.step("starts them again after the loss of their process, and of the server", async () => {
    await mcp.call("write_scratchpad", { content: "" });
    assert.match(await mcp.run("Deno.exit(3)"), /routines start again in 1 s: greet\./);
    assert.match(await noted("Ho all;"), /^seen\nRoutines running: greet/);
    await mcp[Symbol.asyncDispose]();
    mcp = await start();
    assert.match(
      await noted("Ho all;Ho all;"),
      /^seen\nRoutines running: greet\nNotices:\n.*from the top: greet\./,
    );
  });

  await t.step("forgets one that was stopped, or whose function is gone", async () => {
    assert.equal(await mcp.call("stop_routine", { name: "greet" }), "Routines:\n- greet: stopped");
    assert.match(await mcp.call("stop_routine", { name: "greet" }), /^ERROR greet is not running/);
    await mcp.call("start_routine", { name: "greet", args: {} });
    assert.match(await edit("main.ts", "function greet", "function hail"), /greet could not start again/);
    assert.equal(await mcp.run("routines.list()"), "[]");
    assert.deepEqual(JSON.parse(Deno.readTextFileSync(join(dir.path, "routines.json"))), {
      version: 1,
      routines: [],
    });
    assert.equal(await mcp.call("delete_file", { path: "main.ts" }), "Deleted main.ts.");
    assert.match(
      await mcp.call("read_file"),
      /^Files \(characters\): a.ts \(\d+\), b.ts .*unused.ts \(18\)\n/,
    );
  });
});
