import { setTimeout as delay } from "node:timers/promises";
// @ts-types="@modelcontextprotocol/sdk/client"
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
// @ts-types="@modelcontextprotocol/sdk/inMemory"
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import type { TextContent } from "@modelcontextprotocol/sdk/types";
import { serveBridge } from "../../bridge/server/serve.ts";
import { type McpOptions, serveMcp } from "../../mcp/server.ts";
import { startStage } from "./agent.ts";

interface Options extends Partial<McpOptions> {
  /** Is awaited before each lease. */
  before?(): unknown;
}

/** The MCP server and its client, over a bridge on a real port and a realm that runs at up to twenty times speed. */
export async function startMcp({ before = () => {}, ...options }: Options = {}) {
  const stack = new AsyncDisposableStack(), stage = stack.use(await startStage());
  const dir = stack.adopt(Deno.makeTempDirSync(), (path) => Deno.remove(path, { recursive: true }));
  let http = serveBridge(stage.bridge, { host: "127.0.0.1", port: 0 }), isRunning = true;
  const { port } = http, [ours, transport] = InMemoryTransport.createLinkedPair();
  const ticking = (async () => {
    while (isRunning) await Promise.all([stage.clock.advance(100), delay(5)]);
  })();
  const connection = async () => {
    await before();
    const character = { name: "Tess", race: "human", class: "warrior" };
    return { ...await stage.lease("Tess"), url: `http://127.0.0.1:${port}`, character };
  };
  const served = serveMcp({ transport, dir, connection, ...options });
  const client = new Client({ name: "test", version: "1" });
  await client.connect(ours);
  stack.defer(async () => {
    await client.close();
    await served;
    await http.close();
    isRunning = false;
    await ticking;
  });
  const call = async (name: string, args: Record<string, unknown> = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: args });
    return `${isError ? "ERROR " : ""}${(content as TextContent[]).map(({ text }) => text).join("\n")}`;
  };
  return {
    realm: stage.realm,
    client,
    call,
    run: (code: string) => call("run_snippet", { code }),
    stopBridge: () => http.close(),
    startBridge: () => http = serveBridge(stage.restartBridge(), { host: "127.0.0.1", port }),
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}
