/** The MCP server's entry point. */
import { Readable, Writable } from "node:stream";
// @ts-types="@modelcontextprotocol/sdk/server/mcp"
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
// @ts-types="@modelcontextprotocol/sdk/server/stdio"
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport";
import { z } from "zod";
import { Host, type HostOptions } from "./host.ts";
import { INSTRUCTIONS, REFERENCE_URI, SCRATCHPAD_URI } from "./instructions.ts";
import { partyInstructions, withParty } from "./party/tools.ts";
import { PROGRAM_INSTRUCTIONS, programTools } from "./program/tools.ts";
import { REFERENCE } from "./reference.ts";
import { coreTools } from "./tools.ts";

export { type Call, type Hooks, type Tool, tool } from "./hooks.ts";
export type { Isolation } from "./host.ts";
export type { PartyOptions, Recruit, Roster } from "./party/roster.ts";
export type { Connection } from "./player.ts";

/** That of the tools and their results. */
const SURFACE_VERSION = "1.0.0";

/** MCP's stdio framing, one line of JSON for each message. The input's end closes the server. */
export interface Streams {
  readonly input: ReadableStream<Uint8Array>;
  readonly output: WritableStream<Uint8Array>;
}

export interface McpOptions extends HostOptions {
  readonly transport: Transport | Streams;
  /** Closes the server, as the transport's closing does. */
  readonly signal?: AbortSignal;
}

/**
 * Serves one agent until its transport closes, then ends its snippets, takes its character out of the world and
 * resolves. It answers `initialize` at once; tool calls wait for `connection` and the login. It rejects with a
 * `UserError` where snippets cannot be confined.
 *
 * The process needs `--allow-net` for the bridge, read and write for `dir`, and plain `--allow-run`, and no
 * environment (`--ignore-env`). Locking `dir`, and making and ending the lease, are the caller's part.
 *
 * ```ts
 * await serveMcp({
 *   transport: { input: Deno.stdin.readable, output: Deno.stdout.writable },
 *   dir: "/games/agent",
 *   connection: async () => ({ url, token, secret, character: { name: "Tess", race: "human", class: "mage" } }),
 * });
 * ```
 */
export async function serveMcp(options: McpOptions): Promise<void> {
  const { transport, signal } = options, closed = Promise.withResolvers<void>();
  const host = new Host(options), server = serverOver(host);
  host.sandbox.catch(closed.reject);
  server.server.onclose = closed.resolve;
  signal?.addEventListener("abort", () => closed.resolve(), { once: true });
  if (signal?.aborted) closed.resolve();
  try {
    await server.connect("input" in transport ? overStreams(transport, closed.resolve) : transport);
    await closed.promise;
  } finally {
    await server.close();
    await host.close();
  }
}

function overStreams({ input, output }: Streams, onEnd: () => void): Transport {
  const reader = Readable.from(input, { objectMode: false }).on("close", onEnd).on("error", onEnd);
  return new StdioServerTransport(reader, Writable.fromWeb(output).on("error", onEnd));
}

export function serverOver(host: Host): McpServer {
  const { party, program } = host, tools = [...coreTools(host), ...program ? programTools(program) : []];
  const server = new McpServer({ name: "mangosaur", version: SURFACE_VERSION }, {
    instructions: [
      host.options.briefing,
      party && partyInstructions(party),
      program && PROGRAM_INSTRUCTIONS,
      INSTRUCTIONS,
    ].filter(Boolean)
      .join("\n\n"),
  });
  for (const tool of [...party ? withParty(tools, party) : tools, ...host.hooks.tools ?? []]) {
    const { name, description, parameters, readOnly = false } = tool;
    const config = {
      description,
      inputSchema: z.strictObject(parameters),
      annotations: { readOnlyHint: readOnly },
    };
    server.registerTool(name, config, async (args, { signal }) => {
      const { texts, isError } = await host.call(tool, args, signal);
      return { content: texts.map((text) => ({ type: "text", text })), isError };
    });
  }
  const offer = (
    name: string,
    uri: string,
    description: string,
    read: () => string | Promise<string>,
  ): void => {
    const mimeType = "text/markdown";
    server.registerResource(name, uri, { description, mimeType }, async () => ({
      contents: [{ uri, mimeType, text: await read() }],
    }));
  };
  offer(
    "sdk_reference",
    REFERENCE_URI,
    "Every method, type and event that a snippet can use.",
    () => REFERENCE,
  );
  offer("scratchpad", SCRATCHPAD_URI, "Your notes.", () => host.scratchpad.handle({ verb: "read" }));
  return server;
}
