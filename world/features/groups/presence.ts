/** Groups outlast their members' connections, and the world's restarts. */
import { Resource } from "../../kernel/component.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { characterDeleted, entering, entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { idOf } from "../../rules/character_ids.ts";
import { loggingOut } from "../logout/api.ts";
import { sendList } from "./listing.ts";
import { changeGroup, heirOf, markMembers, removeMember } from "./membership.ts";
import { GROUP, groupIds, groupOf, onlineMembers, ownGroupOf } from "./state.ts";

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
  world.on(entering.done, (player) => notePresence(world, player, true));
  world.on(entityLeaving, (entity) => isPlayer(entity) && notePresence(world, entity, false));
  world.on(loggingOut, (player) => {
    if (!ownGroupOf(world, idOf(player))?.isRaid) removeMember(world, idOf(player));
  });
  world.every(LEADER_CHECK_MS, undefined, () => replaceAbsentLeaders(world));
}

/** A player is counted among `world.players` only after it has entered, and until it has left. */
function notePresence(world: World, player: Player, isPresent: boolean): void {
  const group = groupOf(world, player);
  if (!group) return;
  const others = onlineMembers(world, group).filter((member) => member !== player);
  markMembers(group, isPresent ? [...others, player] : others);
  world.after(0, undefined, () => {
    // In a battleground these are two.
    for (const each of new Set([groupOf(world, player), ownGroupOf(world, idOf(player))])) {
      if (each) sendList(world, each);
    }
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
