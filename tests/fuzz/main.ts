/** `deno task fuzz`. docs/fuzzing.md describes it. */
import { rmSync } from "node:fs";
import process from "node:process";
import { Worker } from "node:worker_threads";
import { Argument, Command, InvalidArgumentError } from "commander";
import { TARGET_NAMES } from "./catalogue.ts";
import { commandFor, Count, MAX_SEED, newTally } from "./trial.ts";
import type { Job, Report } from "./worker.ts";

const WATCH_MS = 100;
/** For one input. CPU time, so that a busy machine makes no stall. */
const MAX_CPU_MS = 3000;
/** For one that waits for what never comes. */
const MAX_WAIT_MS = 180_000;
const MAX_MEMORY_BYTES = 1536 * 2 ** 20;

const program = new Command("deno task fuzz")
  .description("Feeds generated inputs to a parser, or to each in turn, and exits with 1 at a fault.")
  .addArgument(new Argument("[target]").choices(TARGET_NAMES))
  .option("--minutes <n>", "how long each target runs", within(0, 7 * 24 * 60, Number.isFinite), 1)
  .option("--seed <s>", "the same seed gives the same cases", within(0, MAX_SEED, Number.isInteger), 1)
  .option(
    "--case <n>",
    "plays only this case, and shows its inputs",
    within(0, 2 ** 31 - 1, Number.isInteger),
  )
  .parse();
const { minutes, seed, case: only } = program.opts();
if (only !== undefined && program.args.length === 0) program.error("error: --case needs a target");

// A thread that stalls cannot clear its own files away.
const scratch = Deno.makeTempDirSync({ prefix: "mangosaur-fuzz-" });
for (const name of ["TMPDIR", "TMP"]) Deno.env.set(name, scratch);
addEventListener("unload", () => rmSync(scratch, { recursive: true, force: true }));

let faults = 0;
for (const name of program.args.length > 0 ? program.args : TARGET_NAMES) {
  await run({ name, seed, minutes, only, tally: newTally() });
}
Deno.exit(faults > 0 ? 1 : 0);

async function run(job: Job): Promise<void> {
  const { name, tally } = job, ended = Promise.withResolvers<number>(), startCpuMs = cpuMs();
  const worker = new Worker(new URL("worker.ts", import.meta.url), { workerData: job });
  function abandon(fault: string): never {
    console.error(`${commandFor(name, seed, tally[Count.CASE])}\n${fault}`);
    Deno.exit(1);
  }
  worker.on("error", (error) => abandon(Deno.inspect(error)));
  worker.on("message", (report: Report) => {
    if ("cases" in report) return ended.resolve(report.cases);
    faults++;
    console.error(`${report.fault}\n`);
  });
  const watch = setInterval(watchdog(tally, abandon), WATCH_MS), cases = await ended.promise;
  clearInterval(watch);
  await worker.terminate();
  const figure = (count: number): string => Math.round(count).toLocaleString("en");
  console.log(
    `${name}, seed ${seed}: ${figure(cases)} cases, ${figure(tally[Count.BEGUN])} inputs ` +
      `(${figure(tally[Count.TAKEN])} taken, ${figure(tally[Count.REFUSED])} refused, ` +
      `${figure(tally[Count.FAILED])} failed), ${figure((cpuMs() - startCpuMs) / 1000)} s of CPU`,
  );
}

function watchdog(tally: Int32Array, abandon: (fault: string) => void): () => void {
  let last = { step: "", cpuMs: 0, at: 0 };
  return () => {
    const ended = tally[Count.TAKEN] + tally[Count.REFUSED] + tally[Count.FAILED];
    const step = tally.join(), isFeeding = tally[Count.BEGUN] > ended;
    if (step !== last.step) last = { step, cpuMs: cpuMs(), at: performance.now() };
    if (isFeeding && cpuMs() - last.cpuMs > MAX_CPU_MS) abandon(`It stalled for ${MAX_CPU_MS} ms of CPU.`);
    if (ended > 0 && performance.now() - last.at > MAX_WAIT_MS) abandon("It never ended.");
    const { rss } = Deno.memoryUsage();
    if (rss > MAX_MEMORY_BYTES) abandon(`The process grew to ${Math.round(rss / 2 ** 20)} MB.`);
  };
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function within(min: number, max: number, isOfKind: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? NaN : Number(text);
    if (isOfKind(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a ${isOfKind(0.5) ? "" : "whole "}number from ${min} to ${max}.`);
  };
}
