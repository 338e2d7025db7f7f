/** Runs the MCP server's process for one agent, and passes the protocol's text to it and back. */
import { messageOf, UserError } from "../../lib/errors.ts";
import { logger, type LogLevel } from "../../lib/log.ts";
import type { Isolation } from "../../mcp/server.ts";
import { Child } from "../process/child.ts";
import { whenAborted } from "../process/stop_request.ts";
import { AgentFolder } from "./folder.ts";
import { Leaseholder, type Terms } from "./leaseholder.ts";
import type { AgentRealm } from "./realm.ts";

const log = logger("mcp");

export interface AgentOptions extends Terms {
  readonly dir: string;
  readonly realm: AgentRealm;
  readonly isolation: Isolation;
  readonly logLevel: LogLevel;
  /** Its end, like `signal`, makes the agent leave. */
  readonly input: AsyncIterable<string>;
  readonly signal: AbortSignal;
  onOutput(text: string): void;
}

/** Rejects where the server failed, or the character could never enter the world. */
export async function runAgent(options: AgentOptions): Promise<void> {
  const { dir, realm, isolation, logLevel } = options;
  using folder = new AgentFolder(dir);
  const leaseholder = new Leaseholder(realm, folder, options);
  let refusal: string | undefined, hasEntered = false, isLeaving = false;

  const server: Child = new Child("mcp", { dir, isolation, bridges: realm.bridges }, {
    logLevel,
    onMessage(message): void {
      if (message.type === "output") options.onOutput(message.text);
      if (message.type === "wantLease") void answerWithLease();
    },
  });

  async function answerWithLease(): Promise<void> {
    try {
      await server.send({ type: "lease", connection: await leaseholder.connection() });
      hasEntered = true;
      refusal = undefined;
    } catch (error) {
      if (messageOf(error) !== refusal && !isLeaving) log.warn("{cause}", { cause: messageOf(error) });
      await server.send({ type: "lease", refusal: refusal = messageOf(error) });
    }
  }

  async function forwardInput(): Promise<void> {
    for await (const text of options.input) await server.send({ type: "input", text });
    // What was asked before the input's end is still answered.
    await server.go().catch(() => {});
  }

  await Promise.race([forwardInput(), server.ended, whenAborted(options.signal)]);
  const lastRefusal = hasEntered ? undefined : refusal;
  isLeaving = true;
  const fault = await server.stop();
  await leaseholder.endLease();
  await realm.leave();
  if (fault ?? lastRefusal) {
    throw new UserError(fault ?? `The character never entered the world. ${lastRefusal}`);
  }
}
