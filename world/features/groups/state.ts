/** What a group is. Only `membership.ts` changes one. */
import { Resource } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import type { ServerMessage } from "../../protocol/message.ts";
import { PARTY_SIZE, SUBGROUP_COUNT } from "../../protocol/messages/groups.ts";
import { idOf } from "../../rules/character_ids.ts";

export interface Member {
  /** A character's id, as are `leader` and `master`. */
  readonly id: number;
  readonly subgroup: number;
  readonly isAssistant: boolean;
}

export interface LootRules {
  /** A `LootMethod`. */
  readonly method: number;
  readonly master: number;
  /** The lowest quality that is rolled for, or left to the master. */
  readonly threshold: number;
}

export interface Group {
  readonly id: number;
  readonly leader: number;
  readonly isRaid: boolean;
  /** In the order of joining. */
  readonly members: readonly Member[];
  readonly loot: LootRules;
  /** A battleground's raid, which is never saved. */
  readonly isForBattle?: true;
}

export const GROUP: PartFormat<Group> = {
  name: "group",
  version: 1,
  shape: {
    id: Number,
    leader: Number,
    isRaid: Boolean,
    members: [{ id: Number, subgroup: Number, isAssistant: Boolean }],
    loot: { method: Number, master: Number, threshold: Number },
    "isForBattle?": Boolean,
  },
};

/** `before` is undefined for a new group, and `after` for one that has broken up. */
export const groupChanged = new GameEvent<
  { readonly before: Group | undefined; readonly after: Group | undefined }
>();

/** By character id. */
export const groupIds = new Resource(() => new Map<number, number>());
export const battleRaidIds = new Resource(() => new Map<number, number>());

export const battleRaids = new Resource(() => new Map<number, Group>());
/** A battleground's raid with this id is no more. `groupChanged` tells nothing of these. */
export const raidDisbanded = new GameEvent<number>();

export function groupById(world: World, id: number | undefined): Group | undefined {
  return world.records.of(GROUP).get(id ?? 0) ?? battleRaids.of(world).get(id ?? 0);
}

/** In a battleground, it is the raid there. */
export function groupOfCharacter(world: World, id: number): Group | undefined {
  return groupById(world, battleRaidIds.of(world).get(id)) ?? ownGroupOf(world, id);
}

/** Never a battleground's raid. */
export function ownGroupOf(world: World, id: number): Group | undefined {
  return groupById(world, groupIds.of(world).get(id));
}

export function groupOf(world: World, player: Player): Group | undefined {
  return groupOfCharacter(world, idOf(player));
}

export function memberOf(group: Group | undefined, id: number | undefined): Member | undefined {
  return group?.members.find((member) => member.id === id);
}

/** The player's group, if it is the leader. */
export function groupLedBy(world: World, player: Player): Group | undefined {
  const group = groupOf(world, player);
  return group?.leader === idOf(player) ? group : undefined;
}

/** The player's group, if it is the leader or an assistant. */
export function groupRunBy(world: World, player: Player): Group | undefined {
  const group = groupOf(world, player);
  return isRunBy(group, player) ? group : undefined;
}

export function isRunBy(group: Group | undefined, player: Player): boolean {
  return group?.leader === idOf(player) || memberOf(group, idOf(player))?.isAssistant === true;
}

export function isFull({ members, isRaid }: Group): boolean {
  return members.length >= (isRaid ? SUBGROUP_COUNT * PARTY_SIZE : PARTY_SIZE);
}

export function hasRoomIn({ members }: Group, subgroup: number): boolean {
  return members.filter((member) => member.subgroup === subgroup).length < PARTY_SIZE;
}

/** One who is in a battleground's raid is away from its own group. */
export function onlineMembers(world: World, { members, isForBattle }: Group): Player[] {
  return members.filter(({ id }) => isForBattle || !battleRaidIds.of(world).has(id))
    .flatMap(({ id }) => world.players.get(id) ?? []);
}

export function tellGroup<T>(world: World, group: Group, message: ServerMessage<T>, body: T): void {
  world.sendToAll(onlineMembers(world, group), message, body);
}
