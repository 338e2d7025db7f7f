/** An operator's say over the calendar. */
import type { SpawnIds, WorldEvent } from "../../../data/content/world_events.ts";
import type { World } from "../../kernel/world.ts";
import {
  Catalogues,
  type Command,
  command,
  counted,
  dateOf,
  Level,
  linkTo,
  oneOf,
  optional,
  refuse,
  rowOf,
} from "../gm/api.ts";
import { isUnderWay } from "./api.ts";
import { dueOccurrence, occurrenceOf } from "./calendar.ts";
import { occurrenceFrom } from "./schedules.ts";
import { reviewDue, RUNNING_EVENTS, runs, SKIPPED_EVENTS } from "./state.ts";

const event = rowOf(Catalogues.event);

export const EVENT_COMMANDS: readonly Command[] = [
  command({
    name: "event",
    aliases: ["event info"],
    level: Level.GAME_MASTER,
    args: { event },
    help: "Describes a world event.",
    isReadOnly: true,
    run: (call, { event }) =>
      call.say(
        `${heading(call.world, event)}.`,
        `It brings ${tally(event.brings)}, and removes ${tally(event.removes)}.`,
        outlook(call.world, event),
      ),
  }),
  command({
    name: "event list",
    level: Level.GAME_MASTER,
    args: { isAll: optional(oneOf({ all: true }), false) },
    help: "Lists the world events that are running, or all.",
    isReadOnly: true,
    run(call, { isAll }): void {
      const { world } = call, events = [...world.content.worldEvents.values()];
      const shown = events.filter(({ id }) => isAll || isUnderWay(world, id));
      call.list(shown, "No event is running. Try .event list all", (each) => heading(world, each), Infinity);
    },
  }),
  command({
    name: "event start",
    level: Level.GAME_MASTER,
    args: { event },
    help: "Starts a world event, which runs until it is stopped. One that is due goes back to its schedule.",
    run(call, { event }): void {
      const { world } = call;
      if (isUnderWay(world, event.id)) refuse(`Event ${heading(world, event)}.`);
      world.records.of(SKIPPED_EVENTS).delete(event.id);
      if (!dueOccurrence(world, event)) {
        world.records.of(RUNNING_EVENTS).set(event.id, { startedAt: world.unixMs });
      }
      world.emit(reviewDue, undefined);
      call.say(`Event ${heading(world, event)}.`);
    },
  }),
  command({
    name: "event stop",
    level: Level.GAME_MASTER,
    args: { event },
    help: "Stops a world event, until its next date.",
    run(call, { event }): void {
      const { world } = call, run = runs.of(world).get(event.id), due = dueOccurrence(world, event);
      if (!run || run.heldBy) refuse(`Event ${heading(world, event)}.`);
      world.records.of(RUNNING_EVENTS).delete(event.id);
      if (due) world.records.of(SKIPPED_EVENTS).set(event.id, { from: due[0] });
      world.emit(reviewDue, undefined);
      call.say(`Event ${heading(world, event)}.`);
    },
  }),
];

function heading(world: World, { id }: WorldEvent): string {
  const run = runs.of(world).get(id), name = `${id} - ${linkTo(world, Catalogues.event, id)}`;
  if (!run) return `${name} is not running`;
  if (run.heldBy) return `${name} runs, under the control of .${run.heldBy}`;
  return `${name} runs since ${dateOf(run.since)}, until ${run.until ? dateOf(run.until) : "it is stopped"}`;
}

function outlook(world: World, event: WorldEvent): string {
  const first = occurrenceOf(world, event);
  const next = first && first[0] <= world.unixMs ? occurrenceFrom(event.schedule!, first[1]) : first;
  if (!next) return "The calendar has no date to come for it.";
  const proviso = event.linkedTo ? `, if ${linkTo(world, Catalogues.event, event.linkedTo)} runs` : "";
  return `It is next due from ${dateOf(next[0])} until ${dateOf(next[1])}${proviso}.`;
}

function tally({ creature, gameObject }: SpawnIds): string {
  return `${counted(creature.length, "creature")} and ${counted(gameObject.length, "game object")}`;
}
