/** Any program as an agent. It is handed an MCP server over HTTP, and runs with its user's rights. */
import { createWriteStream } from "node:fs";
import { z } from "zod";
import { randomSecret } from "../../../lib/crypto.ts";
import { formatAddress, LOOPBACK } from "../../addresses.ts";
import { blankedSettings } from "../../process/child.ts";
import { whenAborted } from "../../process/stop_request.ts";
import { freePort } from "../../realm/ports.ts";
import { serveSeat } from "../seat.ts";
import type { Contestant } from "./contestant.ts";
import type { Sitting } from "./sitting.ts";

const MAX_OUTPUT_MB = 16;
const USAGE_LINE = /^\s*\{.*"usage".*\}\s*$/gm;

const amount = z.number().min(0).optional();
const usageReport = z.object({
  usage: z.object({ inputTokens: amount, outputTokens: amount, costUsd: amount }),
});

type Command = Extract<Contestant, { kind: "command" }>;

/** Says why it ended. */
export async function playCommand(command: Command, sitting: Sitting): Promise<string> {
  const { lab, world, dir } = sitting,
    listening = Promise.withResolvers<undefined>(),
    done = new AbortController();
  const address = { host: LOOPBACK, port: freePort(LOOPBACK) }, secret = randomSecret();
  const seat = serveSeat(lab, world, {
    ...sitting,
    job: { dir, isolation: "persistent" },
    transport: { address, secret, onListening: () => listening.resolve(undefined) },
    signal: AbortSignal.any([sitting.signal, done.signal]),
  }).then((fault) => fault ?? "stopped");
  const env = {
    MANGOSAUR_MCP_URL: `http://${formatAddress(address)}/mcp`,
    MANGOSAUR_MCP_SECRET: secret,
    MANGOSAUR_TASK: world.task,
    MANGOSAUR_GOAL: world.goal,
  };
  const reason = await Promise.race([listening.promise, seat]) ?? await run(command, env, sitting);
  done.abort();
  await seat;
  return reason;
}

async function run(
  { name, folder }: Command,
  env: Record<string, string>,
  sitting: Sitting,
): Promise<string> {
  const child = new Deno.Command("sh", {
    args: ["-c", name],
    cwd: folder,
    env: { ...blankedSettings(), ...env },
    // A group of its own, so that all that it starts can be ended with it.
    detached: true,
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const log = createWriteStream(sitting.logFile), flooded = Promise.withResolvers<string>();
  let room = MAX_OUTPUT_MB * 2 ** 20;

  async function collect(stream: ReadableStream<BufferSource>): Promise<string> {
    let all = "";
    for await (const text of stream.pipeThrough(new TextDecoderStream())) {
      if ((room -= text.length) < 0) break;
      log.write(text);
      all += text;
    }
    if (room < 0) flooded.resolve(`the agent printed over ${MAX_OUTPUT_MB} MB`);
    return all;
  }

  const output = Promise.all([collect(child.stdout), collect(child.stderr)]);
  const flood = await Promise.race([
    flooded.promise,
    child.status.then(() => {}),
    whenAborted(sitting.signal),
  ]);
  endGroup(child.pid);
  const [{ success, code, signal }, [printed, errors]] = await Promise.all([child.status, output]);
  await new Promise((resolve) => log.end(resolve));
  for (const usage of usagesIn(printed)) {
    await sitting.lab.ask(`/worlds/${sitting.world.id}/notes`, { type: "usage", ...usage });
  }
  if (flood || room < 0) return await flooded.promise;
  if (success) return "the agent ended before its task was done";
  const lastWords = errors.trim().split("\n").at(-1);
  return `the agent ended with ${signal ?? `status ${code}`}${lastWords ? `: ${lastWords}` : ""}`;
}

function endGroup(pid: number): void {
  try {
    Deno.kill(-pid, "SIGKILL");
  } catch {
    // It is gone.
  }
}

function usagesIn(printed: string): object[] {
  return [...printed.matchAll(USAGE_LINE)].flatMap(([line]) => {
    try {
      return usageReport.parse(JSON.parse(line)).usage;
    } catch {
      return [];
    }
  });
}
