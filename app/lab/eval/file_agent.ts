/** A user's TypeScript file, run in the sandbox as one snippet that may last the whole episode. */
import { writeFileSync } from "node:fs";
import { messageOf } from "../../../lib/errors.ts";
import { ownClient } from "../../agent/own_client.ts";
import { serveSeat } from "../seat.ts";
import type { Sitting } from "./sitting.ts";

/** The longest that a timer can wait. The episode has limits of its own. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;

/** Says why it ended. */
export async function playFile(
  code: string,
  { lab, world, dir, logFile, ...sitting }: Sitting,
): Promise<string> {
  const { transport, connected, close } = ownClient("mangosaur-eval"),
    { task: name, goal, budgetSeconds } = world;
  const job = { dir, isolation: "persistent", timeLimitMs: 1000 * (budgetSeconds + 1) } as const;
  const seat = serveSeat(lab, world, { ...sitting, job, transport });
  const played = connected.then(async (client) => {
    // On the file's first line, so that an error names the line that the user sees.
    const snippet = `globalThis.task = ${JSON.stringify({ name, goal, budgetSeconds })}; ${code}`;
    const request = { name: "run_snippet", arguments: { code: snippet } };
    const { isError, content } = await client.callTool(request, undefined, { timeout: NO_TIMEOUT_MS });
    const texts = (content as { text: string }[]).map(({ text }) => text);
    writeFileSync(logFile, `${texts.join("\n")}\n`);
    return isError ? `the agent failed: ${texts[0]}` : "the agent ended before its task was done";
  }).catch((error) => `the agent failed: ${messageOf(error)}`);
  const reason = await Promise.race([played, seat.then((fault) => fault ?? "stopped")]);
  close();
  await seat;
  return reason;
}
