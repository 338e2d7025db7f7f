/** Where a model's loop goes: deno task eval --agent "deno run -A examples/lab/command_agent.ts" --task first-blood */
// @ts-types="@modelcontextprotocol/sdk/client"
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
// @ts-types="@modelcontextprotocol/sdk/client/streamableHttp"
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const url = new URL(Deno.env.get("MANGOSAUR_MCP_URL")!);
const headers = { authorization: `Bearer ${Deno.env.get("MANGOSAUR_MCP_SECRET")}` };
const client = new Client({ name: "example", version: "1.0.0" });
await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers } }));

const code = 'await sdk.killTarget(state.closest({ name: "Bristly Shoat", alive: true }))';
console.error(await client.callTool({ name: "run_snippet", arguments: { code } }));
// Report what each turn of a model has used, as its API tells you. This agent has no model.
console.log(JSON.stringify({ usage: { inputTokens: 0, outputTokens: 0, costUsd: 0 } }));
await client.close();
