/** An MCP client within the launcher. */
import { PassThrough } from "node:stream";
// @ts-types="@modelcontextprotocol/sdk/client"
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
// @ts-types="@modelcontextprotocol/sdk/server/stdio"
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { Stdio } from "./stdio.ts";

export interface OwnClient {
  /** For the server that it talks to. */
  readonly transport: Stdio;
  readonly connected: Promise<Client>;
  close(): void;
}

export function ownClient(name: string): OwnClient {
  const requests = new PassThrough({ encoding: "utf8" }), replies = new PassThrough();
  const client = new Client({ name, version: "1.0.0" });
  return {
    transport: { input: requests, onOutput: (text) => replies.write(text) },
    // Stdio's framing is the same in both directions, and only this transport takes streams.
    connected: client.connect(new StdioServerTransport(replies, requests)).then(() => client),
    close: () => requests.end(),
  };
}
