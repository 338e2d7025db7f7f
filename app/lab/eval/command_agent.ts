/** Any program as an agent. It is handed an MCP server over HTTP, and runs with its user's rights. */
import { setTimeout as delay } from "node:timers/promises";
import { randomSecret } from "../../../lib/crypto.ts";
import { formatAddress, LOOPBACK } from "../../addresses.ts";
import { blankedSettings } from "../../process/child.ts";
import { whenAborted } from "../../process/stop_request.ts";
import { freePort } from "../../realm/ports.ts";
import { serveSeat } from "../seat.ts";
import { AgentLog } from "./agent_log.ts";
import type { Contestant } from "./contestant.ts";
import type { Sitting } from "./sitting.ts";
import { usagesIn } from "./usage.ts";

/**
 * Runs its argument beside a watcher, which ends their group once stdin closes. So the command goes with this
 * process, even where that is killed.
 */
const WATCHED =
  'exec 3<&0 </dev/null; ( (read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & ); exec sh -c "$1" 3<&-';
/** What has left the command's group may hold its output open for ever. */
const LAST_OUTPUT_MS = 3000;

type Command = Extract<Contestant, { kind: "command" }>;

/** Says why it ended. */
export async function playCommand(command: Command, sitting: Sitting): Promise<string> {
  const { lab, world, seat, dir } = sitting,
    listening = Promise.withResolvers<undefined>(),
    done = new AbortController();
  const address = { host: LOOPBACK, port: freePort(LOOPBACK) }, secret = randomSecret();
  const served = serveSeat(lab, world, seat, {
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
    MANGOSAUR_SEAT: String(seat.number),
    MANGOSAUR_ROLE: seat.role ?? "",
  };
  const reason = await Promise.race([listening.promise, served]) ?? await run(command, env, sitting);
  done.abort();
  await served;
  return reason;
}

async function run(
  { name, folder }: Command,
  env: Record<string, string>,
  sitting: Sitting,
): Promise<string> {
  const child = new Deno.Command("sh", {
    args: ["-c", WATCHED, "sh", name],
    cwd: folder,
    env: { ...blankedSettings(), ...env },
    // A group of its own, so that all that it starts can be ended with it.
    detached: true,
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  await using log = new AgentLog(sitting.logFile);
  const printed = { stdout: "", stderr: "" }, enough = new AbortController(), { signal: cutOff } = enough;

  async function collect(name: keyof typeof printed): Promise<void> {
    for await (const text of child[name].pipeThrough(new TextDecoderStream(), { signal: cutOff })) {
      log.write(text);
      if (log.isFlooded) break;
      printed[name] += text;
    }
  }

  const output = Promise.allSettled([collect("stdout"), collect("stderr")]);
  await Promise.race([log.flooded, child.status, whenAborted(sitting.signal)]);
  endGroup(child.pid);
  const { success, code, signal } = await child.status;
  await Promise.race([output, delay(LAST_OUTPUT_MS, null, { signal: cutOff })]);
  enough.abort();
  await Promise.allSettled([output, child.stdin.close()]);
  for (const usage of usagesIn(printed.stdout)) {
    await sitting.lab.ask(`/worlds/${sitting.world.id}/notes`, {
      type: "usage",
      seat: sitting.seat.number,
      ...usage,
    });
  }
  if (log.isFlooded) return await log.flooded;
  if (success) return "the agent ended before its task was done";
  const lastWords = printed.stderr.trim().split("\n").at(-1);
  return `the agent ended with ${signal ?? `status ${code}`}${lastWords ? `: ${lastWords}` : ""}`;
}

function endGroup(pid: number): void {
  try {
    Deno.kill(-pid, "SIGKILL");
  } catch {
    // It is gone.
  }
}
