/** Events that every source tells alike: actions, and what differs between two sightings. */
import type { Details, Entry, Sighting } from "./page/contract.ts";

export type Change = Omit<Entry, "t">;

export function* changesBetween(before: Sighting, after: Sighting): Iterable<Change> {
  const [was, is] = [before.details, after.details];
  if (is.area && is.area !== was.area) yield { kind: "place", text: `Entered ${is.area}` };
  yield* questChanges(was, is);
  const owned = countsOf(was);
  for (const [name, count] of countsOf(is)) {
    const gained = count - (owned.get(name) ?? 0);
    if (gained > 0) yield { kind: "item", text: gained > 1 ? `Got ${name} × ${gained}` : `Got ${name}` };
  }
  if (after.level > before.level) yield { kind: "level", text: `Reached level ${after.level}` };
  if (after.status === "dead" && before.status !== "dead") yield { kind: "death", text: "Died" };
  if (after.status !== "dead" && before.status === "dead") yield { kind: "place", text: "Came back to life" };
}

export function actionEntry(
  { action, args, refused }: {
    readonly action?: unknown;
    readonly args?: unknown;
    readonly refused?: unknown;
  },
): Change {
  const given = Object.entries(args ?? {}).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  const text = [action, ...given].join(" ");
  return refused ? { kind: "refused", text: `${text}: ${refused}` } : { kind: "action", text };
}

function* questChanges(was: Details, is: Details): Iterable<Change> {
  for (const { title, isComplete } of was.quests) {
    if (is.quests.some((each) => each.title === title)) continue;
    yield { kind: "quest", text: `${isComplete ? "Finished" : "Parted with"} "${title}"` };
  }
  for (const { title } of is.quests) {
    if (!was.quests.some((each) => each.title === title)) yield { kind: "quest", text: `Took "${title}"` };
  }
}

function countsOf({ worn, carried }: Details): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { name, count } of [...worn, ...carried]) counts.set(name, (counts.get(name) ?? 0) + count);
  return counts;
}
