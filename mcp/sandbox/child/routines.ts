import { notify } from "./channel.ts";
import { activeOwners, currentOwner, isStop, ownedClock, Owner } from "./owners.ts";
import { show } from "./show.ts";

const MAX_ROUTINES = 32;

export interface RoutineRow {
  readonly name: string;
  readonly seconds: number;
}

/** Runs `work` in the background, with no time limit, in place of any routine of that name. */
export function start(name: string, work: (signal: AbortSignal) => unknown): string {
  if (typeof name !== "string" || typeof work !== "function") {
    throw new TypeError('Start a routine with routines.start("name", async () => { … }).');
  }
  stop(name);
  if (list().length >= MAX_ROUTINES) throw new RangeError(`${MAX_ROUTINES} routines run already; stop one.`);
  const owner = new Owner(name), release = owner.hold();
  owner.run(async () => await work(owner.signal)).then(
    (value) => {
      release();
      // One that left a listener or a timer is still at work.
      if (activeOwners().includes(owner)) return;
      notify(`Routine "${name}" finished${value === undefined ? "." : `: ${show(value)}`}`);
    },
    (error) => {
      if (!isStop(error)) notify(`Routine "${name}" failed: ${show(error)}`);
      owner.stop(`Routine "${name}" failed.`);
    },
  );
  return name;
}

/** Named routines, and earlier snippets that left a loop or a timer running. */
export function list(): RoutineRow[] {
  return activeOwners().filter((owner) => owner !== currentOwner())
    .map(({ name, startedAt }) => ({ name, seconds: Math.round((ownedClock.now() - startedAt) / 1000) }));
}

/** Aborts its waits and its walk. Says whether there was one. */
export function stop(name: string): boolean {
  const owner = activeOwners().find((candidate) => candidate.name === name);
  owner?.stop(`Routine "${name}" was stopped.`);
  return owner !== undefined;
}

export function stopAll(): string[] {
  return list().map(({ name }) => name).filter(stop);
}
