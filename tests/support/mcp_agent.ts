/** `deno task mcp`, driven by the MCP SDK's own client. */
import assert from "node:assert/strict";
// @ts-types="@modelcontextprotocol/sdk/client"
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
// @ts-types="@modelcontextprotocol/sdk/client/stdio"
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types";
import { allGone, familyOf, pidOfRole, type Site, until, type Variables } from "./processes.ts";

const PATIENCE = { timeout: 180_000 };

export class McpAgent {
  readonly client: Client = new Client({ name: "test", version: "1.0.0" });
  /** What the client could not read as protocol. */
  readonly garbage: Error[] = [];
  readonly #transport: StdioClientTransport;

  private constructor(site: Site, args: readonly string[], variables?: Variables) {
    const invocation = site.invocation(["mcp", ...args], variables);
    this.#transport = new StdioClientTransport({ command: Deno.execPath(), ...invocation });
    this.client.onerror = (error) => this.garbage.push(error);
    site.cleanUp.defer(() => this.leave());
  }

  static async connect(site: Site, args: readonly string[], variables?: Variables): Promise<McpAgent> {
    const agent = new McpAgent(site, args, variables);
    await agent.client.connect(agent.#transport, PATIENCE);
    return agent;
  }

  /** Resolves once its character stands in the world. */
  static async join(site: Site, args: readonly string[] = [], variables?: Variables): Promise<McpAgent> {
    const agent = await McpAgent.connect(site, args, variables);
    await until("the realm has started", async () => {
      const { text, isError } = await agent.call("state_summary");
      assert.ok(!isError || /still starting/.test(text), text);
      return !isError;
    });
    return agent;
  }

  get pid(): number {
    return this.#transport.pid!;
  }

  /** Its own processes, without a realm that it has started. */
  get pids(): number[] {
    const [task, launcher] = familyOf(this.pid);
    return [task, launcher, ...familyOf(pidOfRole(launcher, "mcp")!)];
  }

  async call(name: string, args: Record<string, unknown> = {}): Promise<{ text: string; isError: boolean }> {
    const result = await this.client.callTool(
      { name, arguments: args },
      undefined,
      PATIENCE,
    ) as CallToolResult;
    const text = result.content.map((block) => block.type === "text" ? block.text : "").join("\n\n");
    return { text, isError: result.isError ?? false };
  }

  /** The value of a snippet that must not throw. */
  async run(code: string): Promise<ReturnType<typeof JSON.parse>> {
    const { text, isError } = await this.call("run_snippet", { code });
    assert.ok(!isError, text);
    return JSON.parse(text.split("\n\n")[0]);
  }

  async leave(): Promise<void> {
    const { pid } = this.#transport;
    await this.client.close();
    if (pid) await allGone([pid]);
  }
}
