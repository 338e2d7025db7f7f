/** Festivals and the like: their spawns, and the conditions that ask about them. */
import { ConditionType } from "../../../data/content/conditions.ts";
import type { WorldEvent } from "../../../data/content/world_events.ts";
import { World } from "../../kernel/world.ts";
import { conditionKinds } from "../../rules/conditions.ts";
import {
  addCommands,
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
import { keepSpawn } from "../spawns/api.ts";
import { isUnderWay, RUNNING_EVENTS, setRunning, showEvents } from "./api.ts";

const event = rowOf(Catalogues.event);

/** Wire it after creatures and game objects. */
export function worldEvents(world: World): void {
  world.records.of(RUNNING_EVENTS);
  showEvents(world);
  const { creature, gameObject } = world.content.eventSpawns;
  for (const spawn of creature) keepSpawn(world, "creature", spawn);
  for (const spawn of gameObject) keepSpawn(world, "gameObject", spawn);
  conditionKinds.of(world).set(ConditionType.WORLD_EVENT, (_, [id]) => isUnderWay(world, id));
  addCommands(world, [...COMMANDS, switching("start", true), switching("stop", false)]);
}

function heading(world: World, { id }: WorldEvent): string {
  const since = world.records.of(RUNNING_EVENTS).get(id)?.startedAt;
  const state = since === undefined ? "is not running" : `runs since ${dateOf(since)}`;
  return `${id} - ${linkTo(world, Catalogues.event, id)} ${state}`;
}

function tally({ creature, gameObject }: WorldEvent["brings"]): string {
  return `${counted(creature.length, "creature")} and ${counted(gameObject.length, "game object")}`;
}

function switching(verb: string, isOn: boolean): Command {
  return command({
    name: `event ${verb}`,
    level: Level.GAME_MASTER,
    args: { event },
    help: isOn ? "Starts a world event, which runs until it is stopped." : "Stops a world event.",
    run(call, { event }): void {
      const { world } = call;
      if (isUnderWay(world, event.id) === isOn) refuse(`Event ${heading(world, event)}.`);
      setRunning(world, event.id, isOn);
      call.say(`Event ${heading(world, event)}.`);
    },
  });
}

const COMMANDS: readonly Command[] = [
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
];
