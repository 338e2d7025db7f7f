import assert from "node:assert/strict";
import { snippetOf } from "./agent_file.ts";

const AsyncFunction = (async () => {}).constructor;

async function heardFrom(file) {
  const heard = [];
  await new AsyncFunction("sdk", "state", "task", snippetOf(file))(heard, "state", "task");
  return heard;
}

Deno.test("an agent's file plays once, as a script or by its default export", async () => {
  const play = "{ await null; sdk.push(state, task); }";
  const files = [
    play,
    `#!/usr/bin/env deno\nexport default async function ({ sdk, state, task }) ${play}`,
    `export default async function main(sdk: string[], state: string, task: string) ${play}`,
    `export default async ({ sdk, state, task }) => ${play}\n// The end`,
    `export const main = async ({ sdk, state, task }) => ${play}; export default main;`,
    `async function main({ sdk, state, task }) ${play}\nexport { main as default };`,
    `import { Sdk } from "./a.ts"; import { type B } from "./b.ts"; import type C from "./c.ts";
     export default async function (sdk: Sdk) ${play}`,
    `export enum Mood { Calm }\nexport {};\n${play}`,
  ];
  for (const file of files) assert.deepEqual(await heardFrom(file), ["state", "task"], file);
});

Deno.test("an agent's file that cannot play says why, and where", async () => {
  assert.throws(() => snippetOf('\nimport { a } from "./a.ts";\na();'), /only types.*"\.\/a\.ts" at line 2/);
  assert.throws(() => snippetOf('import "./a.ts";'), /only types/);
  assert.throws(() => snippetOf("\n\nconst x = ;"), /at line 3/);
  await assert.rejects(heardFrom("export default 3"), /must be a function/);
});
