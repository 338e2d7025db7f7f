/** Plays cases on a thread of their own, so that one that never ends can be seen from outside. */
import { parentPort, workerData } from "node:worker_threads";
import { loadTarget } from "./catalogue.ts";
import { Trial } from "./trial.ts";

export interface Job {
  readonly name: string;
  readonly seed: number;
  readonly minutes: number;
  /** To play this case alone, and show its inputs. */
  readonly only?: number;
  readonly tally: Int32Array;
}

export type Report = { readonly fault: string } | { readonly cases: number };

const { name, seed, minutes, only, tally } = workerData as Job;
const report = (message: Report): void => parentPort!.postMessage(message);
const target = await loadTarget(name), end = performance.now() + minutes * 60_000, seen = new Set<string>();

let cases = 0;
do {
  const trial = new Trial(name, seed, only ?? cases, tally, only === undefined ? undefined : console.log);
  await trial.play(target).catch(reportOnce);
  cases++;
} while (only === undefined && performance.now() < end);
report({ cases });

/** Faults that are thrown at one place count as one. */
function reportOnce({ message, cause }: Error): void {
  const details = Deno.inspect(cause), place = /^\s+at .*file:.*/m.exec(details)?.[0] ?? details;
  if (!seen.has(place)) report({ fault: `${message}\n${details}` });
  seen.add(place);
}
