/**
 * What runs follows from the date, the commands and the holds alone, and never from what ran before. So it is
 * right after any jump of the calendar, and between changes there is one timer.
 */
import type { WorldEvent } from "../../../data/content/world_events.ts";
import type { World } from "../../kernel/world.ts";
import { Alarm } from "../../rules/alarm.ts";
import { tellSystem } from "../chat/api.ts";
import { refillPools } from "../spawns/api.ts";
import { occurrenceFrom, type Span } from "./schedules.ts";
import { eventSpawner } from "./spawns.ts";
import { eventsChanged, holds, reviewDue, type Run, RUNNING_EVENTS, runs, SKIPPED_EVENTS } from "./state.ts";

export function keepCalendar(world: World): void {
  const alarm = new Alarm(world, review), showSpawns = eventSpawner(world), running = runs.of(world);
  const events = [...world.content.worldEvents.values()];

  function review(): void {
    const before = new Map(running);
    running.clear();
    for (const event of events) {
      const run = runOf(world, event);
      if (run) running.set(event.id, run);
    }
    const turns = events.flatMap((event) => occurrenceOf(world, event) ?? []);
    alarm.set(Math.min(...turns.filter((turn) => turn > world.unixMs)));
    showSpawns();
    if (events.every(({ id }) => before.get(id)?.since === running.get(id)?.since)) return;
    refillPools(world);
    for (const event of events) if (running.has(event.id) && !before.has(event.id)) announce(world, event);
    world.emit(eventsChanged, undefined);
  }

  world.records.of(RUNNING_EVENTS);
  world.records.of(SKIPPED_EVENTS);
  world.on(reviewDue, review);
  review();
}

/** The one under way, or else the next. */
export function occurrenceOf(world: World, { schedule }: WorldEvent): Span | undefined {
  return schedule && occurrenceFrom(schedule, world.unixMs);
}

/** The occurrence that its schedule and its link have under way, even where a command has cut it short. */
export function dueOccurrence(
  world: World,
  event: WorldEvent,
  trail: readonly number[] = [],
): Span | undefined {
  const span = occurrenceOf(world, event), parent = world.content.worldEvents.get(event.linkedTo ?? 0);
  if (!span || span[0] > world.unixMs || trail.includes(event.id)) return undefined;
  return !parent || runOf(world, parent, [...trail, event.id]) ? span : undefined;
}

/** `trail` has the events that are linked to it, so that a ring of links ends. */
function runOf(world: World, event: WorldEvent, trail: readonly number[] = []): Run | undefined {
  const hold = holds.of(world).values().find(({ events }) => events.includes(event.id));
  if (hold) return { since: hold.since, heldBy: hold.command };
  const started = world.records.of(RUNNING_EVENTS).get(event.id);
  if (started) return { since: started.startedAt };
  const span = dueOccurrence(world, event, trail);
  if (!span || span[0] === world.records.of(SKIPPED_EVENTS).get(event.id)?.from) return undefined;
  return { since: span[0], until: span[1] };
}

function announce(world: World, { name }: WorldEvent): void {
  if (!world.settings.announcesEvents) return;
  // Doubled, a bar starts no link or colour.
  const text = `${name.trim().replaceAll("|", "||")} has begun.`;
  for (const player of world.players.values()) tellSystem(world, player, text);
}
