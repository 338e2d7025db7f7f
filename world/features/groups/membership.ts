/** The one way in which a group changes, and the joinings and leavings that are made of it. */
import { Quality } from "../../../data/content/items.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerFlag } from "../../protocol/codes/units.ts";
import { CONFIDED_FIELDS, PlayerField } from "../../protocol/fields.ts";
import { LootMethod, SMSG_GROUP_SET_LEADER } from "../../protocol/messages/groups.ts";
import { idOf } from "../../rules/character_ids.ts";
import { type Fellows, fellows } from "../../rules/parties.ts";
import { nameOf, sendEmptyList, sendList } from "./listing.ts";
import {
  battleRaidIds,
  battleRaids,
  GROUP,
  type Group,
  groupById,
  groupChanged,
  groupIds,
  hasRoomIn,
  memberOf,
  onlineMembers,
  ownGroupOf,
  tellGroup,
} from "./state.ts";

const FEWEST_MEMBERS = 2;

export function foundGroup(world: World, leader: Player, first: Player): Group {
  const group = newGroup(world.nextNumber("group"), [leader, first]);
  changeGroup(world, group);
  return group;
}

/** The first of them leads. */
export function newGroup(id: number, founders: readonly Player[]): Group {
  const leader = idOf(founders[0]);
  return {
    id,
    leader,
    isRaid: false,
    members: founders.map((player) => ({ id: idOf(player), subgroup: 0, isAssistant: false })),
    loot: { method: LootMethod.GROUP_LOOT, master: leader, threshold: Quality.UNCOMMON },
  };
}

/** The group must not be full. */
export function addMember(world: World, group: Group, player: Player): void {
  let subgroup = 0;
  while (!hasRoomIn(group, subgroup)) subgroup++;
  const member = { id: idOf(player), subgroup, isAssistant: false };
  changeGroup(world, { ...group, members: [...group.members, member] });
}

export function removeMember(world: World, id: number): void {
  const group = ownGroupOf(world, id);
  if (!group) return;
  const members = group.members.filter((member) => member.id !== id);
  if (members.length < FEWEST_MEMBERS) return replace(world, group, undefined);
  const leader = group.leader === id ? heirOf(world, group) ?? members[0].id : group.leader;
  changeGroup(world, { ...group, members, leader });
}

/** Who would lead next: the first member who is online, and in a raid an assistant before all others. */
export function heirOf(world: World, { members, leader, isRaid }: Group): number | undefined {
  const present = members.filter(({ id }) => id !== leader && world.players.has(id));
  return (present.find(({ isAssistant }) => isRaid && isAssistant) ?? present.at(0))?.id;
}

/** Saves the group, and tells all whom it concerns. */
export function changeGroup(world: World, group: Group): void {
  replace(world, groupById(world, group.id), group);
}

/** Brings what is kept on the group's players up to date. */
export function markMembers(group: Group, online: readonly Player[]): void {
  const parties = Map.groupBy(online, (player) => memberOf(group, idOf(player))!.subgroup);
  for (const party of parties.values()) {
    for (const player of party) {
      setFellows(player, { party, group: online });
      player.fields.setFlag(PlayerField.FLAGS, PlayerFlag.GROUP_LEADER, group.leader === idOf(player));
    }
  }
}

function replace(world: World, before: Group | undefined, after: Group | undefined): void {
  for (const { id } of before?.members ?? []) {
    if (!memberOf(after, id) && !after?.isForBattle) release(world, id);
  }
  if (after) {
    keep(world, after);
    markMembers(after, onlineMembers(world, after));
    if (before && before.leader !== after.leader) {
      tellGroup(world, after, SMSG_GROUP_SET_LEADER, { name: nameOf(world, after.leader) });
    }
    sendList(world, after);
  } else world.records.of(GROUP).delete(before!.id);
  if (!after?.isForBattle) world.emit(groupChanged, { before, after });
}

function keep(world: World, group: Group): void {
  if (group.isForBattle) return void battleRaids.of(world).set(group.id, group);
  world.records.of(GROUP).set(group.id, group);
  for (const { id } of group.members) groupIds.of(world).set(id, group.id);
}

/** Those who have just joined or left are shown again what only a group may see. */
function setFellows(player: Player, own: Fellows | undefined): void {
  fellows.set(player, own);
  player.confidants = own?.group;
  for (const field of CONFIDED_FIELDS) player.fields.touch(field);
}

function release(world: World, id: number): void {
  groupIds.of(world).delete(id);
  const player = world.players.get(id);
  if (player && !battleRaidIds.of(world).has(id)) unmark(world, player);
}

export function unmark(world: World, player: Player): void {
  setFellows(player, undefined);
  player.fields.setFlag(PlayerField.FLAGS, PlayerFlag.GROUP_LEADER, false);
  sendEmptyList(world, player);
}
