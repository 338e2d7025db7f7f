/** Which world events are running. Commands start and stop them; nothing does so by the calendar. */
import type { PartFormat } from "../../kernel/parts.ts";
import { World } from "../../kernel/world.ts";
import { withhold } from "../spawns/api.ts";

/** By event id, while it runs. The time is in milliseconds since 1970. */
export const RUNNING_EVENTS: PartFormat<{ readonly startedAt: number }> = {
  name: "running event",
  version: 1,
};

export function isUnderWay(world: World, id: number): boolean {
  return world.records.of(RUNNING_EVENTS).get(id) !== undefined;
}

export function setRunning(world: World, id: number, isOn: boolean): void {
  const running = world.records.of(RUNNING_EVENTS);
  if (isOn) running.set(id, { startedAt: world.unixMs });
  else running.delete(id);
  showEvents(world);
}

/** A spawn is there while any event that brings it runs, and none that removes it. */
export function showEvents(world: World): void {
  const { worldEvents, eventSpawns } = world.content, all = [...worldEvents.values()];
  const running = all.filter(({ id }) => isUnderWay(world, id));
  for (const kind of ["creature", "gameObject"] as const) {
    const brought = new Set(running.flatMap(({ brings }) => brings[kind]));
    const removed = new Set(running.flatMap(({ removes }) => removes[kind]));
    const visitors = new Set(eventSpawns[kind].map(({ id }) => id));
    for (const id of new Set([...visitors, ...all.flatMap(({ removes }) => removes[kind])])) {
      withhold(world, kind, id, removed.has(id) || (visitors.has(id) && !brought.has(id)));
    }
  }
}
