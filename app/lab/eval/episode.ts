/** One episode of an evaluation. Whatever its agent does, it ends with a verdict. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { LogLevel } from "../../../lib/log.ts";
import { USUAL_PARTY } from "../agents.ts";
import type { LabProcess } from "../launch.ts";
import type { Filed, WorldInfo } from "../server.ts";
import type { Task } from "../task_format.ts";
import { playCommand } from "./command_agent.ts";
import type { Contestant } from "./contestant.ts";
import { playFile } from "./file_agent.ts";

export interface EvalOptions {
  readonly agent: Contestant;
  readonly clock: string;
  readonly folder: string;
  readonly patienceSeconds: number;
  readonly logLevel: LogLevel;
  readonly signal: AbortSignal;
}

export interface Result extends Filed {
  readonly wallSeconds: number;
}

const WATCH_MS = 500;
/** After the verdict, an agent has this long to finish its call and report its costs. */
const GRACE_MS = { file: 1000, command: 10_000 };
const MAX_CALLS = 10_000;
const MAX_REASON_CHARS = 500;

export function episodeName(task: Task, seed: number): string {
  return `${task.name}-${seed}`;
}

export async function runEpisode(
  lab: LabProcess,
  task: Task,
  seed: number,
  options: EvalOptions,
): Promise<Result> {
  const { agent, clock, signal } = options, startedAt = performance.now(), name = episodeName(task, seed);
  const isParty = agent.kind === "baseline" && agent.name === "bots";
  const world = await lab.ask<WorldInfo>(
    "/worlds",
    { seed, clock, task: isParty ? withParty(task) : task },
    signal,
  );
  let reason: string | undefined;
  if (agent.kind === "baseline") await lab.ask(`/worlds/${world.id}/play`, { agent: agent.name }, signal);
  else reason = (await seatOutsider(lab, world, agent, name, options)).slice(0, MAX_REASON_CHARS);
  const filed = await lab.ask<Filed>(`/worlds/${world.id}/close`, { name, reason }, signal);
  return { ...filed, wallSeconds: Math.round(performance.now() - startedAt) / 1000 };
}

function withParty(task: Task): Task {
  const variants = task.variants.map(({ start, ...rest }) => ({
    ...rest,
    start: { ...start, companions: start.companions.length > 0 ? start.companions : [...USUAL_PARTY] },
  }));
  return { ...task, variants };
}

/** Gives the reason that counts if there is no verdict by then. */
async function seatOutsider(
  lab: LabProcess,
  world: WorldInfo,
  agent: Exclude<Contestant, { kind: "baseline" }>,
  name: string,
  { folder, logLevel, patienceSeconds, signal: interrupted }: EvalOptions,
): Promise<string> {
  const over = new AbortController(), signal = AbortSignal.any([over.signal, interrupted]);
  const dir = join(folder, `${name}.agent`);
  let calls = 0;
  const onCall = (): unknown =>
    ++calls > MAX_CALLS && over.abort(`the agent made over ${MAX_CALLS} tool calls`);

  async function watch(): Promise<string> {
    for (let tick = world.tick, movedAt = performance.now();; await delay(WATCH_MS, null, { signal })) {
      const now = await lab.ask<WorldInfo>(`/worlds/${world.id}`, undefined, signal);
      if (now.outcome) return await delay(GRACE_MS[agent.kind], now.outcome.reason, { signal });
      if (now.tick > tick) [tick, movedAt] = [now.tick, performance.now()];
      if (performance.now() - movedAt > 1000 * patienceSeconds) {
        return `the agent hung: it let no game time pass for ${patienceSeconds} s`;
      }
    }
  }

  // An interrupted try must leave no notes for the next.
  rmSync(dir, { recursive: true, force: true });
  watch().then((reason) => over.abort(reason), () => over.abort("stopped"));
  const sitting = { lab, world, dir, logLevel, signal, onCall, logFile: join(folder, `${name}.log`) };
  const ownEnd = await (agent.kind === "file" ? playFile(agent.code, sitting) : playCommand(agent, sitting));
  over.abort(ownEnd);
  return over.signal.reason;
}
