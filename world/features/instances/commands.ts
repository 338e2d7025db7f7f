/** Seeing and undoing binds, for game masters. */
import type { World } from "../../kernel/world.ts";
import {
  character,
  type Command,
  command,
  counted,
  dateOf,
  Level,
  optional,
  refuse,
  whole,
} from "../gm/api.ts";
import { ownGroupOf } from "../groups/api.ts";
import { drop } from "./binds.ts";
import { openCopies } from "./copies.ts";
import { reconsider } from "./eviction.ts";
import { reset } from "./resets.ts";
import { allInstances, type Instance, INSTANCES } from "./state.ts";

export const COMMANDS: readonly Command[] = [
  command({
    name: "instance listbinds",
    level: Level.ADMINISTRATOR,
    args: { character },
    help: "Lists the instances that are a character's or its group's.",
    isReadOnly: true,
    run(call, { character: { id, name } }): void {
      const { world } = call, group = ownGroupOf(world, id)?.id ?? 0;
      const tieTo = ({ locked, loners, groups }: Instance): string | false =>
        locked.includes(id) ? "locked" : loners.includes(id) ? "alone" : groups.includes(group) && "by group";
      const own = allInstances(world).filter(tieTo);
      call.list(own, `${name} has no instance.`, (each) => `${describe(world, each)}, ${tieTo(each)}`);
    },
  }),
  command({
    name: "instance unbind",
    level: Level.ADMINISTRATOR,
    args: { character, map: optional(whole()) },
    help: "Frees a character of its lockout and its own instance on that map, or on all.",
    run(call, { character: { id, name }, map }): void {
      const { world } = call, player = world.players.get(id);
      const own = allInstances(world).filter((each) =>
        each.map === (map ?? each.map) && (each.locked.includes(id) || each.loners.includes(id))
      ).map((each) => each.id);
      if (player) call.mayActOn(player);
      for (const list of ["locked", "loners"] as const) {
        drop(world, list, id, (each) => own.includes(each.id));
      }
      if (player) reconsider(world, player);
      call.say(`${name} is freed of ${counted(own.length, "instance")}.`);
    },
  }),
  command({
    name: "instance stats",
    aliases: ["instance list"],
    level: Level.ADMINISTRATOR,
    args: {},
    help: "Counts and lists the instances.",
    isReadOnly: true,
    run(call): void {
      const { world } = call, all = allInstances(world);
      call.say(`${counted(all.length, "instance")}, and ${openCopies(world).length} loaded.`);
      if (all.length > 0) call.list(all, "", (each) => describe(world, each));
    },
  }),
  command({
    name: "instance show",
    level: Level.ADMINISTRATOR,
    args: { id: whole(1) },
    help: "Shows what is saved of an instance.",
    isReadOnly: true,
    run(call, { id }): void {
      const instance = instanceWith(call.world, id), { away, locked, progress } = instance;
      call.say(
        `${describe(call.world, instance)}.`,
        `${counted(Object.keys(away.creature).length, "creature")} dead, and ${locked.length} locked to it.`,
        ...Object.entries(progress).map(([key, value]) => `${key}: ${value}`),
      );
    },
  }),
  command({
    name: "instance reset",
    level: Level.ADMINISTRATOR,
    args: { id: whole(1) },
    help: "Resets an instance, a raid too, and sends those inside home.",
    run(call, { id }): void {
      reset(call.world, instanceWith(call.world, id));
      call.say(`Instance ${id} is reset.`);
    },
  }),
];

function instanceWith(world: World, id: number): Instance {
  return world.records.of(INSTANCES).get(id) ?? refuse(`There is no instance ${id}. Try .instance list`);
}

function describe(world: World, { id, map, resetsAt }: Instance): string {
  const copy = world.copies.get(id), name = world.content.maps.get(map)?.name ?? "A missing map";
  const state = copy ? `${counted(world.playersOn(copy).length, "player")} inside` : "not loaded";
  return `${id} - ${name} (map ${map}), ${state}${resetsAt ? `, resets ${dateOf(resetsAt)}` : ""}`;
}
