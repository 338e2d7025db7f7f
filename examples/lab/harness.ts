/** An MCP server over stdio with a tool and a log of its own: deno run -A examples/lab/harness.ts FOLDER */
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { createWorld, openStarterGround, serveWorld } from "../../app/lab/mod.ts";
import { serveMcp, tool } from "../../mcp/server.ts";

const [dir = "harness"] = Deno.args;
await using world = await createWorld(await openStarterGround(join(dir, "land")), {
  task: "first-blood",
  seed: 1,
});
await using door = serveWorld(world);

const hunt = tool({
  name: "hunt",
  description: "Fight the nearest creature of this name.",
  parameters: { name: z.string().max(100) },
  async run({ name }, context) {
    const sdk = await context.sdk(), foe = sdk.state.closest({ name, alive: true });
    return foe ? { text: (await sdk.killTarget(foe)).status } : { text: "None is in sight.", isError: true };
  },
});

await serveMcp({
  dir,
  transport: { input: Deno.stdin.readable, output: Deno.stdout.writable },
  connection: () => Promise.resolve(door.connection),
  hooks: {
    tools: [hunt],
    onCall: (call) =>
      appendFileSync(join(dir, "calls.jsonl"), `${JSON.stringify({ t: world.gameSeconds, ...call })}\n`),
  },
});
