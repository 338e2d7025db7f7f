/** Groups outlast their members' connections, and the world's restarts. */
import { Resource } from "../../kernel/component.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { characterDeleted, entering, entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { loggingOut } from "../logout/api.ts";
import { sendList } from "./listing.ts";
import { changeGroup, heirOf, markMembers, removeMember } from "./membership.ts";
import { GROUP, groupIds, groupOf, idOf } from "./state.ts";

const LEADER_GRACE_MS = 5 * 60_000;
const LEADER_CHECK_MS = 5000;

/** When each group was first found without its leader, by the group's id. */
const leaderlessSince = new Resource(() => new Map<number, number>());

export function presence(world: World): void {
  for (const group of world.records.of(GROUP).values()) {
    for (const { id } of group.members) groupIds.of(world).set(id, group.id);
  }
  for (const id of [...groupIds.of(world).keys()]) if (!world.roster.get(id)) removeMember(world, id);
  world.on(characterDeleted, (id) => removeMember(world, id));
  world.on(entering.done, (player) => noteSoon(world, player));
  world.on(entityLeaving, (entity) => isPlayer(entity) && noteSoon(world, entity));
  world.on(loggingOut, (player) => {
    if (!groupOf(world, player)?.isRaid) removeMember(world, idOf(player));
  });
  world.every(LEADER_CHECK_MS, undefined, () => replaceAbsentLeaders(world));
}

/** A player is counted among `world.players` only after it has entered, and until it has left. */
function noteSoon(world: World, player: Player): void {
  if (!groupOf(world, player)) return;
  world.after(0, undefined, () => {
    const group = groupOf(world, player);
    if (!group) return;
    markMembers(world, group);
    sendList(world, group);
  });
}

function replaceAbsentLeaders(world: World): void {
  const known = leaderlessSince.of(world), before = new Map(known);
  known.clear();
  for (const group of world.records.of(GROUP).values()) {
    if (world.players.has(group.leader)) continue;
    const since = before.get(group.id) ?? world.now;
    const leader = world.now - since >= LEADER_GRACE_MS ? heirOf(world, group) : undefined;
    if (leader) changeGroup(world, { ...group, leader });
    else known.set(group.id, since);
  }
}
