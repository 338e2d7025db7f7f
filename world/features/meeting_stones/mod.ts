/** Meeting stones, at which players and parties queue for a dungeon. */
import { figureOf, GameObjectType } from "../../../data/client/game_objects.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import {
  CMSG_MEETINGSTONE_INFO,
  CMSG_MEETINGSTONE_JOIN,
  CMSG_MEETINGSTONE_LEAVE,
  MeetingFailure,
  QueueStatus,
  SMSG_MEETINGSTONE_COMPLETE,
  SMSG_MEETINGSTONE_JOINFAILED,
  SMSG_MEETINGSTONE_SETQUEUE,
} from "../../protocol/messages/meeting.ts";
import { idOf } from "../../rules/character_ids.ts";
import { teamOf } from "../../rules/places.ts";
import { findObject, templateOfObject } from "../game_objects/api.ts";
import {
  type Group,
  groupChanged,
  groupOf,
  isFull,
  kicking,
  onlineMembers,
  tellGroup,
} from "../groups/api.ts";
import { enqueueGroup, match, waitingGroups, waitingPlayers } from "./queue.ts";

const MATCH_MS = 1000;

export function meetingStones(world: World): void {
  const players = waitingPlayers.of(world), groups = waitingGroups.of(world);
  world.every(MATCH_MS, undefined, () => match(world));
  world.handle(CMSG_MEETINGSTONE_JOIN, "alive", (player, { guid }) => {
    const stone = findObject(world, player, guid), template = stone && templateOfObject(world, stone);
    if (template?.type === GameObjectType.MEETING_STONE) join(world, player, figureOf(template, "area"));
  });
  world.handle(CMSG_MEETINGSTONE_LEAVE, "any", (player) => {
    const group = groupOf(world, player);
    if (group?.leader === idOf(player) && groups.delete(group.id)) {
      tell(world, onlineMembers(world, group), QueueStatus.LEFT);
    } else tell(world, [player], players.delete(player) ? QueueStatus.LEFT : QueueStatus.NONE);
  });
  world.handle(CMSG_MEETINGSTONE_INFO, "any", (player) => {
    const wish = players.get(player) ?? groups.get(groupOf(world, player)?.id ?? 0);
    tell(world, [player], wish ? QueueStatus.JOINED : QueueStatus.NONE, wish?.area);
  });
  world.on(entityLeaving, (entity) => isPlayer(entity) && players.delete(entity));
  world.on(groupChanged, ({ before, after }) => {
    const joined = after ? onlineMembers(world, after).filter((member) => players.delete(member)) : [];
    tell(world, joined, QueueStatus.LEFT);
    if (before && groups.has(before.id)) follow(world, before, after);
  });
  // One who is put out of a waiting party waits on alone, and the party loses its place.
  world.on(kicking, ({ group, id }) => {
    const wish = groups.get(group.id), player = world.players.get(id);
    if (!wish) return;
    groups.delete(group.id);
    tell(
      world,
      onlineMembers(world, group).filter((member) => member !== player),
      QueueStatus.MEMBER_REMOVED,
    );
    if (!player) return;
    players.set(player, wish);
    tell(world, [player], QueueStatus.LOOKING_FOR_NEW_PARTY, wish.area);
  });
}

function join(world: World, player: Player, area: number): void {
  const group = groupOf(world, player), wish = { area, team: teamOf(world, player) };
  const reason = group && objectionTo(group, player);
  if (reason) return world.send(player, SMSG_MEETINGSTONE_JOINFAILED, { reason });
  if (group) return enqueueGroup(world, group, wish);
  waitingPlayers.of(world).set(player, wish);
  tell(world, [player], QueueStatus.JOINED, area);
}

function objectionTo(group: Group, player: Player): number | undefined {
  if (group.leader !== idOf(player)) return MeetingFailure.NOT_LEADER;
  if (group.isRaid) return MeetingFailure.IN_RAID;
  if (isFull(group)) return MeetingFailure.GROUP_FULL;
}

/** A party waits until it is full, becomes a raid, or is left by its leader. */
function follow(world: World, before: Group, after: Group | undefined): void {
  const groups = waitingGroups.of(world), staying = after ? onlineMembers(world, after) : [];
  const gone = onlineMembers(world, before).filter((member) => !staying.includes(member));
  tell(world, gone, QueueStatus.NONE);
  if (!after || after.isRaid || !after.members.some(({ id }) => id === before.leader)) {
    groups.delete(before.id);
    tell(world, staying, QueueStatus.LEFT);
  } else if (isFull(after)) {
    groups.delete(after.id);
    tellGroup(world, after, SMSG_MEETINGSTONE_COMPLETE, {});
    tell(world, staying, QueueStatus.NONE);
  } else if (gone.length > 0) tell(world, staying, QueueStatus.MEMBER_LEFT, groups.get(after.id)!.area);
}

function tell(world: World, players: readonly Player[], status: number, area: number = 0): void {
  world.sendToAll(players, SMSG_MEETINGSTONE_SETQUEUE, { area, status });
}
