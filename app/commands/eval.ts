import { existsSync } from "node:fs";
import { join } from "node:path";
import { FolderFiles } from "../../data/client/files.ts";
import type { Geography } from "../../data/client/geography.ts";
import { openGeography } from "../../data/client/tiled_geography.ts";
import { UserError } from "../../lib/errors.ts";
import { Progress, toStderr } from "../../lib/progress.ts";
import { columns } from "../../lib/words.ts";
import { contentOptions, likelyContent } from "../content/choice.ts";
import { findContestant } from "../lab/eval/contestant.ts";
import { episodeName, type EvalOptions, type Result, runEpisode } from "../lab/eval/episode.ts";
import { writeReport } from "../lab/eval/report.ts";
import { RunFolder } from "../lab/eval/run_folder.ts";
import { SCORE_HEADINGS, scoreCells, scoresOf } from "../lab/eval/scores.ts";
import { rivalryWarning, SHARE_HEADINGS, shareRows } from "../lab/eval/shares.ts";
import { currentRules, shortHash } from "../lab/fingerprints.ts";
import { labContent, LabProcess, withGround } from "../lab/launch.ts";
import { speedOf } from "../lab/pace.ts";
import type { Task } from "../lab/task_format.ts";
import { findTask, TASKS } from "../lab/tasks.ts";
import { launcherStop } from "../process/stop_request.ts";
import { type Setup, typedIn, typedPath } from "../settings/load.ts";
import { MAX_SEED, wholeNumber } from "./flags.ts";
import { type CommonFlags, print, startCommand } from "./start.ts";

export interface EvalFlags extends CommonFlags {
  readonly agent: string;
  readonly task: string;
  readonly seeds: string;
  readonly firstSeed: string;
  readonly clock?: string;
  readonly seats?: string;
  readonly jobs?: string;
  readonly patience?: string;
  readonly out?: string;
}

interface Planned {
  readonly task: Task;
  readonly seed: number;
  result?: Result;
}

const MAX_SEEDS = 10_000;
const MAX_JOBS = 256;
const MAX_PATIENCE_SECONDS = 86_400;
const MAX_FAILURES_SHOWN = 10;

export async function evaluate(flags: EvalFlags): Promise<void> {
  const signal = launcherStop(), setup = await startCommand(flags), { clock = "stepped" } = flags;
  const count = wholeNumber("--seeds", flags.seeds, 1, MAX_SEEDS);
  const firstSeed = wholeNumber("--first-seed", flags.firstSeed, 0, MAX_SEED - count + 1);
  const jobs = flags.jobs ? wholeNumber("--jobs", flags.jobs, 1, MAX_JOBS) : navigator.hardwareConcurrency;
  const tasks = await chosenTasks(flags.task), agent = await findContestant(flags.agent, typedIn());
  const patience = flags.patience ?? (agent.kind === "command" ? "300" : "20");
  const patienceSeconds = wholeNumber("--patience", patience, 1, MAX_PATIENCE_SECONDS);

  const { rulesHash } = await currentRules();
  const seats = flags.seats?.split(",");
  const key = shortHash(JSON.stringify([agent, tasks, speedOf(clock), labContent(setup), rulesHash, seats]));
  const stem = join(setup.stateDir, "lab", agent.kind === "baseline" ? agent.name : agent.kind);
  using folder = flags.out ? RunFolder.at(typedPath(flags.out), key) : RunFolder.after(stem, key);
  const plan: Planned[] = tasks.flatMap((task) =>
    Array.from({ length: count }, (_, i) => firstSeed + i)
      .map((seed) => ({ task, seed, result: folder.resultOf(episodeName(task, seed)) }))
  );
  const open = plan.filter(({ result }) => !result), logLevel = setup.settings.log.level;
  if (open.length < plan.length) {
    toStderr(`Resuming: ${plan.length - open.length} episodes are done, in ${folder.path}`);
  }
  await playAll(setup, open, jobs, folder, {
    agent,
    clock,
    seats,
    patienceSeconds,
    logLevel,
    signal,
    folder: folder.path,
  });

  const results = plan.map(({ result }) => result!), report = join(folder.path, "report.html");
  await writeReport(report, agent.name, results, await geographyOf(setup));
  folder.finish();
  print(flags, results, summaryOf(results));
  const warning = rivalryWarning(results);
  if (warning) toStderr(warning);
  toStderr(`The report is ${report}`);
}

function geographyOf(setup: Setup): Promise<Geography> {
  const options = { ...contentOptions(setup), wanted: labContent(setup) },
    { folder } = likelyContent(options);
  return openGeography(new FolderFiles(existsSync(folder) ? folder : options.spareStarterDir), toStderr);
}

async function chosenTasks(typed: string): Promise<Task[]> {
  if (typed.trim().toLowerCase() === "all") return [...TASKS.values()];
  const tasks = await Promise.all(typed.split(",").map((name) => findTask(name.trim(), typedIn())));
  const repeated = tasks.find((task, i) => tasks.findIndex(({ name }) => name === task.name) < i);
  if (repeated) throw new UserError(`--task names two tasks called ${repeated.name}.`);
  return tasks;
}

/** One lab process for each job, since a process has one core. */
async function playAll(
  setup: Setup,
  open: Planned[],
  jobs: number,
  folder: RunFolder,
  options: EvalOptions,
): Promise<void> {
  if (open.length === 0) return;
  const progress = new Progress("eval", open.length, "episodes"), failed = new AbortController();
  const signal = AbortSignal.any([options.signal, failed.signal]);
  await using labs = new AsyncDisposableStack();
  const started = await withGround(
    setup,
    labContent(setup),
    (source) =>
      Promise.all(open.slice(0, jobs).map(async () => labs.use(await LabProcess.start(source, options)))),
  );

  async function work(lab: LabProcess): Promise<void> {
    for (let next = open.shift(); next; next = open.shift()) {
      next.result = await runEpisode(lab, next.task, next.seed, { ...options, signal });
      folder.keep(episodeName(next.task, next.seed), next.result);
      progress.advance();
    }
  }

  await Promise.all(started.map((lab) => work(lab).catch((error) => failed.abort(error))));
  if (options.signal.aborted) throw new UserError("Stopped. Run the same command again to resume.");
  failed.signal.throwIfAborted();
}

function summaryOf(results: readonly Result[]): string {
  const failures = [
    ...Map.groupBy(results.filter(({ success }) => !success), ({ reason }) => reason.split("\n")[0]),
  ];
  return [
    columns([SCORE_HEADINGS, ...scoresOf(results).map(scoreCells)]),
    ...failures.slice(0, MAX_FAILURES_SHOWN).map(([reason, { length }]) =>
      `${length} failed: ${JSON.stringify(reason)}`
    ),
    ...scoresOf(results).flatMap(({ task, episodes }) => {
      const rows = shareRows(episodes);
      return rows.length > 0
        ? [`\nThe seats of ${task}, in the mean:`, columns([SHARE_HEADINGS, ...rows])]
        : [];
    }),
  ].join("\n");
}
