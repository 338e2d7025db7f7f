/** Whose an instance is, and how that follows the changes of a group. */
import type { Player } from "../../kernel/entity.ts";
import { characterDeleted } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_INSTANCE_SAVE_CREATED } from "../../protocol/messages/instances.ts";
import { idOf } from "../../rules/character_ids.ts";
import { type Group, groupById, groupChanged, ownGroupOf } from "../groups/api.ts";
import { allInstances, amend, including, type Instance, instancesOf, without } from "./state.ts";

export function binds(world: World): void {
  world.on(groupChanged, ({ before, after }) => {
    if (!after) return drop(world, "groups", before!.id);
    if (after.leader !== before?.leader) handOver(world, after);
    for (const { id } of after.members) {
      const isNew = !before?.members.some((member) => member.id === id);
      if (isNew) drop(world, "loners", id, ({ inside }) => !inside.includes(id));
    }
  });
  world.on(characterDeleted, () => forgetTheGone(world));
  forgetTheGone(world);
}

/** The one that the player gets on going to that map. */
export function instanceFor(world: World, player: Player, map: number): Instance | undefined {
  const all = instancesOf(world, map), id = idOf(player), group = ownGroupOf(world, id);
  return all.find(({ locked }) => locked.includes(id)) ?? (group && instanceOfGroup(all, group)) ??
    all.find(({ loners }) => loners.includes(id));
}

export function belongsIn(world: World, player: Player, instance: Instance): boolean {
  const id = idOf(player), group = ownGroupOf(world, id);
  return instance.locked.includes(id) || instance.loners.includes(id) ||
    (group !== undefined && (instance.groups.includes(group.id) || instance.locked.includes(group.leader)));
}

/** The player is going in. One who follows a leader that is locked to it is locked too. */
export function bind(world: World, player: Player, instance: Instance): void {
  const id = idOf(player), group = ownGroupOf(world, id);
  if (instance.locked.includes(id)) return;
  if (group && instance.locked.includes(group.leader)) return lock(world, player, instance);
  drop(world, "loners", id, ({ map }) => map === instance.map);
  amend(
    world,
    instance.id,
    ({ groups, loners }) => group ? { groups: including(groups, group.id) } : { loners: [...loners, id] },
  );
}

/** One who is locked to another copy, as a game master's guest can be, stays so. */
export function lock(world: World, player: Player, instance: Instance): void {
  const id = idOf(player);
  if (instancesOf(world, instance.map).some(({ locked }) => locked.includes(id))) return;
  amend(
    world,
    instance.id,
    ({ locked, loners }) => ({ locked: [...locked, id], loners: without(loners, id) }),
  );
  world.send(player, SMSG_INSTANCE_SAVE_CREATED, { unused: 0 });
}

/** Takes a group or a character off that list of every instance, or of those that pass the test. */
export function drop(
  world: World,
  list: "groups" | "loners" | "locked" | "inside",
  id: number,
  applies: (instance: Instance) => boolean = () => true,
): void {
  for (const instance of allInstances(world)) {
    if (!instance[list].includes(id) || !applies(instance)) continue;
    amend(world, instance.id, (before) => ({ [list]: without(before[list], id) }));
  }
}

function instanceOfGroup(all: readonly Instance[], { id, leader }: Group): Instance | undefined {
  return all.find(({ locked }) => locked.includes(leader)) ?? all.find(({ groups }) => groups.includes(id));
}

/**
 * A group gives up the raids that its new leader is not locked to, and takes over the leader's own dungeons.
 * It also takes the one that the leader stands in, if that is nobody's, so that a party which broke up inside
 * can form again.
 */
function handOver(world: World, { id, leader }: Group): void {
  drop(world, "groups", id, ({ locked }) => locked.length > 0 && !locked.includes(leader));
  for (const { id: number, map, groups, loners, locked, inside } of allInstances(world)) {
    const isLeft = inside.includes(leader) && groups.length + loners.length + locked.length === 0;
    if (!isLeft && !loners.includes(leader)) continue;
    if (instancesOf(world, map).some((other) => other.groups.includes(id))) continue;
    amend(world, number, () => ({ groups: including(groups, id), loners: without(loners, leader) }));
  }
}

function forgetTheGone(world: World): void {
  for (const { groups, loners, locked, inside } of allInstances(world)) {
    for (const id of groups) if (!groupById(world, id)) drop(world, "groups", id);
    for (const id of new Set([...loners, ...locked, ...inside])) {
      if (world.roster.get(id)) continue;
      for (const list of ["loners", "locked", "inside"] as const) drop(world, list, id);
    }
  }
}
