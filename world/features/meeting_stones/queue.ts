/** Who waits for which dungeon, and putting them together. Nobody's place is saved. */
import { Resource } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { classOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { PARTY_SIZE } from "../../protocol/messages/groups.ts";
import {
  QueueStatus,
  SMSG_MEETINGSTONE_IN_PROGRESS,
  SMSG_MEETINGSTONE_MEMBER_ADDED,
  SMSG_MEETINGSTONE_SETQUEUE,
} from "../../protocol/messages/meeting.ts";
import { addMember, foundGroup, type Group, groupById, tellGroup } from "../groups/api.ts";
import { isNeeded } from "./roles.ts";

export interface Wish {
  readonly area: number;
  readonly team: number;
}

const REMINDER_MS = 5 * 60_000;

/** Both are in the order of joining. */
export const waitingPlayers = new Resource(() => new Map<Player, Wish>());
export const waitingGroups = new Resource(() => new Map<number, Wish & { remindAt: number }>());

export function enqueueGroup(world: World, group: Group, { area, team }: Wish): void {
  waitingGroups.of(world).set(group.id, { area, team, remindAt: world.now + REMINDER_MS });
  tellGroup(world, group, SMSG_MEETINGSTONE_SETQUEUE, { area, status: QueueStatus.JOINED });
}

/** Fills the parties that wait, and founds one wherever five are left over. */
export function match(world: World): void {
  const pools = Map.groupBy(waitingPlayers.of(world), ([, wish]) => keyOf(wish));
  for (const [id, wish] of waitingGroups.of(world)) {
    for (const [player] of pools.get(keyOf(wish)) ?? []) offerTo(world, id, player);
    if (world.now < wish.remindAt) continue;
    wish.remindAt += REMINDER_MS;
    tellGroup(world, groupById(world, id)!, SMSG_MEETINGSTONE_IN_PROGRESS, {});
  }
  for (const pool of pools.values()) {
    const left = pool.filter(([player]) => waitingPlayers.of(world).has(player));
    if (left.length < PARTY_SIZE) continue;
    const [[leader, wish], [second]] = left;
    for (const player of [leader, second]) waitingPlayers.of(world).delete(player);
    world.send(leader, SMSG_MEETINGSTONE_MEMBER_ADDED, { guid: second.guid });
    enqueueGroup(world, foundGroup(world, leader, second), wish);
  }
}

function offerTo(world: World, groupId: number, player: Player): void {
  if (!waitingGroups.of(world).has(groupId) || !waitingPlayers.of(world).has(player)) return;
  const group = groupById(world, groupId)!;
  if (!isNeeded(classOf(player), group.members.map(({ id }) => world.roster.get(id)?.class ?? 0))) return;
  waitingPlayers.of(world).delete(player);
  tellGroup(world, group, SMSG_MEETINGSTONE_MEMBER_ADDED, { guid: player.guid });
  addMember(world, group, player);
}

function keyOf({ area, team }: Wish): string {
  return `${area} ${team}`;
}
