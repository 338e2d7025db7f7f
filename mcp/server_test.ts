import assert from "node:assert/strict";
import { linesOf } from "../lib/lines.ts";

Deno.test("with no file or network permission and no realm yet, it serves its reference, and ends with its input", async () => {
  const script = `import { serveMcp } from "${import.meta.resolve("./server.ts")}";
    const transport = { input: Deno.stdin.readable, output: Deno.stdout.writable };
    await serveMcp({ transport, dir: "unused", connection: () => new Promise(() => {}) });`;
  const entry = await Deno.makeTempFile({ suffix: ".ts" });
  await Deno.writeTextFile(entry, script);
  const args = ["run", "--config=deno.json", "--no-prompt", "--allow-run", "--ignore-env", entry];
  await using child = new Deno.Command(Deno.execPath(), { args, stdin: "piped", stdout: "piped" }).spawn();
  const input = child.stdin.getWriter(), answers = linesOf(child.stdout, Infinity);
  const ask = async (method, params) => {
    await input.write(
      new TextEncoder().encode(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })}\n`),
    );
    return JSON.parse((await answers.next()).value).result;
  };
  const hello = {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "test", version: "1" },
  };
  assert.match((await ask("initialize", hello)).instructions, /run_snippet/);
  assert.match(
    (await ask("resources/read", { uri: "mangosaur://sdk/reference" })).contents[0].text,
    /^# SDK reference/,
  );
  await input.close();
  assert.equal((await answers.next()).done, true);
  assert.equal((await child.status).code, 0);
  await Deno.remove(entry);
});
