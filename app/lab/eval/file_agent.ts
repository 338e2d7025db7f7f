/** A user's TypeScript file, run in the sandbox as one snippet that may last the whole episode. */
import { messageOf } from "../../../lib/errors.ts";
import { SnippetSyntaxError } from "../../../mcp/sandbox/syntax.ts";
import { ownClient } from "../../agent/own_client.ts";
import { serveSeat } from "../seat.ts";
import { snippetOf } from "./agent_file.ts";
import { AgentLog } from "./agent_log.ts";
import type { Sitting } from "./sitting.ts";

/** The longest that a timer can wait. The episode has limits of its own. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;

/** Says why it ended. */
export async function playFile(file: string, sitting: Sitting): Promise<string> {
  await using log = new AgentLog(sitting.logFile);
  try {
    return await playSnippet(snippetOf(file), log, sitting);
  } catch (error) {
    if (!(error instanceof SnippetSyntaxError)) throw error;
    log.write(`${error}\n`);
    return `the agent failed: ${error}`;
  }
}

async function playSnippet(
  code: string,
  log: AgentLog,
  { lab, world, seat, dir, ...sitting }: Sitting,
): Promise<string> {
  const { transport, connected, close } = ownClient("mangosaur-eval"),
    { task: name, goal, budgetSeconds } = world;
  const job = { dir, isolation: "persistent", timeLimitMs: 1000 * (budgetSeconds + 1) } as const;
  const onPrint = (line: string): void => log.write(`${line}\n`), flood = new AbortController();
  void log.flooded.then(() => flood.abort());
  const signal = AbortSignal.any([sitting.signal, flood.signal]);
  const served = serveSeat(lab, world, seat, { ...sitting, job, transport, onPrint, signal });
  const task = { name, goal, budgetSeconds, seat: seat.number, role: seat.role };
  const played = connected.then(async (client) => {
    // On the file's first line, so that an error names the line that the user sees.
    const snippet = `globalThis.task = ${JSON.stringify(task)}; ${code}`;
    const request = { name: "run_snippet", arguments: { code: snippet } };
    const { isError, content } = await client.callTool(request, undefined, { timeout: NO_TIMEOUT_MS });
    const texts = (content as { text: string }[]).map(({ text }) => text);
    texts.filter((text) => text !== "undefined" && !text.startsWith("Console:")).forEach(onPrint);
    return isError ? `the agent failed: ${texts[0]}` : "the agent ended before its task was done";
  }).catch((error) => `the agent failed: ${messageOf(error)}`);
  const reason = await Promise.race([log.flooded, played, served.then((fault) => fault ?? "stopped")]);
  close();
  await served;
  return reason;
}
