/** One episode of an evaluation. Whatever its agent does, it ends with a verdict. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { LogLevel } from "../../../lib/log.ts";
import { USUAL_PARTY } from "../agents.ts";
import type { LabProcess } from "../launch.ts";
import { takenSeatsOf } from "../seat.ts";
import type { Filed, SeatInfo, WorldInfo } from "../server.ts";
import type { Task } from "../task_format.ts";
import { playCommand } from "./command_agent.ts";
import type { Contestant } from "./contestant.ts";
import { playFile } from "./file_agent.ts";

export interface EvalOptions {
  readonly agent: Contestant;
  readonly clock: string;
  /** One of the agent plays in each; in the first unless given. */
  readonly seats?: readonly string[];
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
  const { agent, clock, seats, signal } = options,
    startedAt = performance.now(),
    name = episodeName(task, seed);
  const isParty = agent.kind === "baseline" && agent.name === "bots";
  const world = await lab.ask<WorldInfo>(
    "/worlds",
    { seed, clock, seats, task: isParty ? withParty(task) : task },
    signal,
  );
  let reason: string | undefined;
  if (agent.kind === "baseline") await lab.ask(`/worlds/${world.id}/play`, { agent: agent.name }, signal);
  else reason = (await seatOutsiders(lab, world, agent, name, options)).slice(0, MAX_REASON_CHARS);
  const filed = await lab.ask<Filed>(`/worlds/${world.id}/close`, { name, reason }, signal);
  return { ...filed, wallSeconds: Math.round(performance.now() - startedAt) / 1000 };
}

function withParty(task: Task): Task {
  const variants = task.variants.map(({ start, ...rest }) => ({
    ...rest,
    start: rest.seats || start.companions.length > 0 ? start : { ...start, companions: [...USUAL_PARTY] },
  }));
  return { ...task, variants };
}

/** Gives the reason that counts if there is no verdict by then. The first to fail ends it for all. */
async function seatOutsiders(
  lab: LabProcess,
  world: WorldInfo,
  agent: Exclude<Contestant, { kind: "baseline" }>,
  name: string,
  { folder, logLevel, patienceSeconds, signal: interrupted }: EvalOptions,
): Promise<string> {
  const over = new AbortController(), signal = AbortSignal.any([over.signal, interrupted]);
  const seats = takenSeatsOf(world);

  async function watch(): Promise<string> {
    for (let tick = world.tick, movedAt = performance.now();; await delay(WATCH_MS, null, { signal })) {
      const now = await lab.ask<WorldInfo>(`/worlds/${world.id}`, undefined, signal);
      if (now.outcome) return await delay(GRACE_MS[agent.kind], now.outcome.reason, { signal });
      if (now.tick > tick) [tick, movedAt] = [now.tick, performance.now()];
      if (performance.now() - movedAt > 1000 * patienceSeconds) {
        const names = now.seats.filter(({ isThinking }) => isThinking).map(({ name }) => name).join(", ");
        const who = seats.length > 1 && names ? `${names}: ` : "";
        return `${who}the agent hung: it let no game time pass for ${patienceSeconds} s`;
      }
    }
  }

  async function sit(seat: SeatInfo): Promise<void> {
    const stem = join(folder, seats.length > 1 ? `${name}.${seat.name}` : name), dir = `${stem}.agent`;
    const fail = (reason: string): void => over.abort(seats.length > 1 ? `${seat.name}: ${reason}` : reason);
    let calls = 0;
    const onCall = (): unknown => ++calls > MAX_CALLS && fail(`the agent made over ${MAX_CALLS} tool calls`);
    // An interrupted try must leave no notes for the next.
    rmSync(dir, { recursive: true, force: true });
    const sitting = { lab, world, seat, dir, logLevel, signal, onCall, logFile: `${stem}.log` };
    const ownEnd =
      await (agent.kind === "file" ? playFile(agent.code, sitting) : playCommand(agent, sitting));
    // After the verdict, the others keep their time to finish.
    if (!(await lab.ask<WorldInfo>(`/worlds/${world.id}`)).outcome) fail(ownEnd);
  }

  watch().then((reason) => over.abort(reason), () => over.abort("stopped"));
  await Promise.all(seats.map(sit));
  over.abort("stopped");
  return over.signal.reason;
}
