/** The lists of friends and of those ignored. Each feature that carries words asks `isIgnoring`. */
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { characterDeleted, entering, entityLeaving } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { CharacterIdentity } from "../../kernel/saved.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerFlag } from "../../protocol/codes/units.ts";
import { PlayerField } from "../../protocol/fields.ts";
import {
  CMSG_ADD_FRIEND,
  CMSG_ADD_IGNORE,
  CMSG_DEL_FRIEND,
  CMSG_DEL_IGNORE,
  CMSG_FRIEND_LIST,
  FriendResult,
  FriendStatus,
  SMSG_FRIEND_LIST,
  SMSG_FRIEND_STATUS,
  SMSG_IGNORE_LIST,
  type Whereabouts,
} from "../../protocol/messages/social.ts";
import { teamOf, teamOfRace, zoneOf } from "../../rules/places.ts";
import { inviting } from "../groups/api.ts";
import { contactsOf, isIgnoring } from "./api.ts";

export const MAX_FRIENDS = 50;
export const MAX_IGNORED = 25;

export const CONTACTS: PartFormat<{ friends: number[]; ignored: number[] }> = {
  name: "contacts",
  version: 1,
  shape: { friends: [Number], ignored: [Number] },
};

export function friends(world: World): void {
  const existing = (ids: readonly number[] = []): Set<number> =>
    new Set(ids.filter((id) => world.roster.get(id)));
  world.parts.add({
    ...CONTACTS,
    load: (player, saved) =>
      contactsOf.set(player, { friends: existing(saved?.friends), ignored: existing(saved?.ignored) }),
    save: (player) => ({
      friends: [...contactsOf.of(player).friends],
      ignored: [...contactsOf.of(player).ignored],
    }),
  });

  world.on(entering.appearing, (player) => sendLists(world, player));
  world.on(entering.done, (player) => tellFriends(world, player, true));
  world.on(entityLeaving, (entity) => isPlayer(entity) && tellFriends(world, entity, false));
  world.on(characterDeleted, (id) => strikeOff(world, id));
  world.on(inviting, (invitation) => invitation.isIgnored ||= isIgnoring(invitation.guest, invitation.host));

  world.handle(CMSG_FRIEND_LIST, "any", (player) => sendLists(world, player));
  world.handle(CMSG_ADD_FRIEND, "any", (player, { name }) => {
    const other = world.roster.named(name),
      result = befriend(world, player, other),
      guid = BigInt(other?.id ?? 0);
    const online = result === FriendResult.ADDED_ONLINE
      ? presenceOf(world, world.players.get(other!.id)!)
      : undefined;
    world.send(player, SMSG_FRIEND_STATUS, { result, guid, online });
  });
  world.handle(CMSG_ADD_IGNORE, "any", (player, { name }) => {
    const other = world.roster.named(name);
    world.send(player, SMSG_FRIEND_STATUS, { result: ignore(player, other), guid: BigInt(other?.id ?? 0) });
  });
  world.handle(CMSG_DEL_FRIEND, "any", (player, { guid }) => {
    contactsOf.of(player).friends.delete(Number(guid));
    world.send(player, SMSG_FRIEND_STATUS, { result: FriendResult.REMOVED, guid });
  });
  world.handle(CMSG_DEL_IGNORE, "any", (player, { guid }) => {
    contactsOf.of(player).ignored.delete(Number(guid));
    world.send(player, SMSG_FRIEND_STATUS, { result: FriendResult.IGNORE_REMOVED, guid });
  });
}

function befriend(world: World, player: Player, other: CharacterIdentity | undefined): number {
  const { friends } = contactsOf.of(player);
  if (!other) return FriendResult.NOT_FOUND;
  if (other.id === player.session.character.id) return FriendResult.SELF;
  if (teamOfRace(world.content, other.race) !== teamOf(world, player)) return FriendResult.ENEMY;
  if (friends.has(other.id)) return FriendResult.ALREADY;
  if (friends.size >= MAX_FRIENDS) return FriendResult.LIST_FULL;
  friends.add(other.id);
  return world.players.has(other.id) ? FriendResult.ADDED_ONLINE : FriendResult.ADDED_OFFLINE;
}

function ignore(player: Player, other: CharacterIdentity | undefined): number {
  const { ignored } = contactsOf.of(player);
  if (!other) return FriendResult.IGNORE_NOT_FOUND;
  if (other.id === player.session.character.id) return FriendResult.IGNORE_SELF;
  if (ignored.has(other.id)) return FriendResult.IGNORE_ALREADY;
  if (ignored.size >= MAX_IGNORED) return FriendResult.IGNORE_FULL;
  ignored.add(other.id);
  return FriendResult.IGNORE_ADDED;
}

/** Those who are away lose it from their lists as they next enter. */
function strikeOff(world: World, id: number): void {
  const guid = BigInt(id);
  for (const player of world.players.values()) {
    const { friends, ignored } = contactsOf.of(player);
    if (friends.delete(id)) world.send(player, SMSG_FRIEND_STATUS, { result: FriendResult.REMOVED, guid });
    if (ignored.delete(id)) {
      world.send(player, SMSG_FRIEND_STATUS, { result: FriendResult.IGNORE_REMOVED, guid });
    }
  }
}

function sendLists(world: World, player: Player): void {
  const { friends, ignored } = contactsOf.of(player);
  const listed = [...friends].map((id) => {
    const friend = world.players.get(id), presence = friend && presenceOf(world, friend);
    return {
      guid: BigInt(id),
      status: presence?.status ?? FriendStatus.OFFLINE,
      online: presence?.whereabouts,
    };
  });
  world.send(player, SMSG_FRIEND_LIST, { friends: listed });
  world.send(player, SMSG_IGNORE_LIST, { ignored: [...ignored].map(BigInt) });
}

function tellFriends(world: World, player: Player, isOnline: boolean): void {
  const { id } = player.session.character;
  const watchers = world.players.values().filter((each) => contactsOf.of(each).friends.has(id)).toArray();
  world.sendToAll(watchers, SMSG_FRIEND_STATUS, {
    result: isOnline ? FriendResult.ONLINE : FriendResult.OFFLINE,
    guid: player.guid,
    online: isOnline ? presenceOf(world, player) : undefined,
  });
}

function presenceOf(world: World, player: Player): { status: number; whereabouts: Whereabouts } {
  return {
    status: statusOf(player),
    whereabouts: {
      zone: zoneOf(world, player),
      level: levelOf(player),
      class: player.session.character.class,
    },
  };
}

function statusOf({ fields }: Player): number {
  if (fields.hasFlag(PlayerField.FLAGS, PlayerFlag.AWAY)) return FriendStatus.AWAY;
  return fields.hasFlag(PlayerField.FLAGS, PlayerFlag.BUSY) ? FriendStatus.BUSY : FriendStatus.ONLINE;
}
