import { notify } from "./channel.ts";
import { labelOf } from "./messages.ts";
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
  const owner = claim(name), release = owner.hold(), label = labelOf(owner);
  owner.run(async () => await work(owner.signal)).then(
    (value) => {
      release();
      // One that left a listener or a timer is still at work.
      if (activeOwners().includes(owner)) return;
      notify(`Routine "${label}" finished${value === undefined ? "." : `: ${show(value)}`}`);
    },
    (error) => {
      if (!isStop(error)) notify(`Routine "${label}" failed: ${show(error)}`);
      owner.stop(`Routine "${label}" failed.`);
    },
  );
  return label;
}

/** The owner for a new routine of this character, in place of any of that name. */
export function claim(name: string): Owner {
  const caller = currentOwner(), character = caller?.character;
  stop(name);
  const others = activeOwners().filter((owner) => owner !== caller && owner.character === character);
  if (others.length >= MAX_ROUTINES) throw new RangeError(`${MAX_ROUTINES} routines run already; stop one.`);
  return new Owner(name, character);
}

/** Named routines, and earlier snippets that left a loop or a timer running. */
export function list(): RoutineRow[] {
  return activeOwners().filter((owner) => owner !== currentOwner())
    .map((owner) => ({
      name: labelOf(owner),
      seconds: Math.round((ownedClock.now() - owner.startedAt) / 1000),
    }));
}

/** Aborts its waits and its walk. Says whether there was one. A bare name means this character's. */
export function stop(name: string): boolean {
  const labels = [name, labelOf({ name, character: currentOwner()?.character })];
  const owner = activeOwners().find((candidate) => labels.includes(labelOf(candidate)));
  owner?.stop(`Routine "${name}" was stopped.`);
  return owner !== undefined;
}

export function stopAll(): string[] {
  return list().map(({ name }) => name).filter(stop);
}
