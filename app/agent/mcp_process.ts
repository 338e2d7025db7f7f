/** Runs the MCP server's process for one agent, and passes the protocol's text to it and back. */
import { messageOf } from "../../lib/errors.ts";
import { logger, type LogLevel } from "../../lib/log.ts";
import type { Call, Connection, Recruit, Roster } from "../../mcp/server.ts";
import type { Jobs } from "../jobs.ts";
import { Child } from "../process/child.ts";
import { whenAborted } from "../process/stop_request.ts";
import { relay } from "./relay.ts";
import type { Stdio } from "./stdio.ts";

const log = logger("mcp");

export type Http = Jobs["mcp_http"] & { onListening(): void };

export interface McpProcessOptions {
  readonly job: Omit<Jobs["mcp"], "isOverHttp" | "reportsCalls" | "reportsPrints">;
  readonly transport: Stdio | Http;
  readonly logLevel: LogLevel;
  readonly signal: AbortSignal;
  /** Needed where the job allows several characters. */
  readonly roster?: Roster;
  connection(): Promise<Connection>;
  onCall?(call: Call): void;
  onPrint?(line: string): void;
}

/** Resolves once it is gone: with the cause, where it failed or the character could never enter the world. */
export async function runMcpProcess(options: McpProcessOptions): Promise<string | undefined> {
  const { transport, logLevel, roster, onCall, onPrint } = options;
  const port = "address" in transport
    ? new Child("mcp_http", { address: transport.address, secret: transport.secret }, { logLevel })
    : undefined;
  let refusal: string | undefined, hasEntered = false, isLeaving = false;

  const reports = { reportsCalls: onCall !== undefined, reportsPrints: onPrint !== undefined };
  const server: Child = new Child("mcp", { ...options.job, isOverHttp: port !== undefined, ...reports }, {
    logLevel,
    onMessage(message): void {
      if (message.type === "output" && "input" in transport) transport.onOutput(message.text);
      if (message.type === "call") onCall?.(message.call);
      if (message.type === "print") onPrint?.(message.line);
    },
  });
  server.questions.answerers.set("lease", lease);
  if (roster) {
    server.questions.answerers
      .set("known", () => roster.known())
      .set("recruit", (recruit: Recruit) => roster.connection(recruit))
      .set("release", (name: string) => roster.release(name));
  }

  async function lease(): Promise<Connection> {
    try {
      const connection = await options.connection();
      hasEntered = true;
      refusal = undefined;
      return connection;
    } catch (error) {
      if (messageOf(error) !== refusal && !isLeaving) log.warn("{cause}", { cause: messageOf(error) });
      refusal = messageOf(error);
      throw error;
    }
  }

  async function serve(): Promise<unknown> {
    if ("address" in transport) {
      relay(port!.questions, server.questions);
      await server.go().then(() => port!.go()).then(transport.onListening, () => {});
      return await Promise.race([server.ended, port!.ended]);
    }
    for await (const text of transport.input) await server.send({ type: "input", text });
    // What was asked before the input's end is still answered.
    await server.go().catch(() => {});
  }

  const end = await Promise.race([serve(), server.ended, whenAborted(options.signal)]);
  const lastRefusal = !hasEntered && refusal && `The character never entered the world. ${refusal}`;
  isLeaving = true;
  const fault = await server.stop();
  await port?.stop();
  return fault ?? (typeof end === "string" ? end : lastRefusal || undefined);
}
