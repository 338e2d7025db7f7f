/** Telling members who is in their group. */
import type { Player } from "../../kernel/entity.ts";
import { isAlive, isGhost } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerFlag, UnitFlag } from "../../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../../protocol/fields.ts";
import { type Guid, HighGuid, makeGuid, NO_GUID } from "../../protocol/guid.ts";
import {
  ASSISTANT_FLAG,
  LootMethod,
  MemberStatus,
  SMSG_GROUP_LIST,
  SMSG_PARTY_COMMAND_RESULT,
} from "../../protocol/messages/groups.ts";
import { idOf } from "../../rules/character_ids.ts";
import { MAX_LETTERS } from "../../rules/names.ts";
import { type Group, type Member, onlineMembers } from "./state.ts";

const STATUS_BY_PLAYER_FLAG = [[PlayerFlag.AWAY, MemberStatus.AWAY], [PlayerFlag.BUSY, MemberStatus.BUSY], [
  PlayerFlag.FREE_FOR_ALL,
  MemberStatus.FREE_FOR_ALL_PVP,
]];

export function guidOf(characterId: number): Guid {
  return makeGuid(HighGuid.PLAYER, characterId);
}

export function nameOf(world: World, characterId: number): string {
  return world.roster.get(characterId)?.name ?? "";
}

export function statusOf(player: Player | undefined): number {
  if (!player) return 0;
  let status: number = MemberStatus.ONLINE;
  if (player.fields.hasFlag(UnitField.FLAGS, UnitFlag.PVP)) status |= MemberStatus.PVP;
  if (!isAlive(player)) status |= MemberStatus.DEAD;
  if (isGhost(player)) status |= MemberStatus.GHOST;
  if (player.session.isBetweenMaps) status |= MemberStatus.BETWEEN_MAPS;
  for (const [flag, shown] of STATUS_BY_PLAYER_FLAG) {
    if (player.fields.hasFlag(PlayerField.FLAGS, flag)) status |= shown;
  }
  return status;
}

export function sendList(
  world: World,
  group: Group,
  to: readonly Player[] = onlineMembers(world, group),
): void {
  const { isRaid, loot: { method, master, threshold } } = group;
  const listed = group.members.map((member) => ({
    id: member.id,
    name: nameOf(world, member.id),
    guid: guidOf(member.id),
    status: statusOf(world.players.get(member.id)),
    flags: flagsOf(member),
  }));
  const shownMaster = method === LootMethod.MASTER_LOOT ? guidOf(master) : NO_GUID;
  for (const player of to) {
    world.send(player, SMSG_GROUP_LIST, {
      isRaid,
      ownFlags: listed.find(({ id }) => id === idOf(player))!.flags,
      members: listed.filter(({ id }) => id !== idOf(player)),
      leader: guidOf(group.leader),
      loot: { method, master: shownMaster, threshold, difficulty: 0 },
    });
  }
}

export function sendEmptyList(world: World, player: Player): void {
  const loot = { method: 0, master: NO_GUID, threshold: 0 };
  world.send(player, SMSG_GROUP_LIST, { isRaid: false, ownFlags: 0, members: [], leader: NO_GUID, loot });
}

/** The client puts the name into its chat box, so it holds no escape and is no longer than a name. */
export function sendResult(
  world: World,
  player: Player,
  operation: number,
  result: number,
  name: string = "",
): void {
  const member = [...name.replace(/[^\p{L}\p{N}]/gu, "")].slice(0, MAX_LETTERS).join("");
  world.send(player, SMSG_PARTY_COMMAND_RESULT, { operation, member, result });
}

function flagsOf({ subgroup, isAssistant }: Member): number {
  return isAssistant ? subgroup | ASSISTANT_FLAG : subgroup;
}
