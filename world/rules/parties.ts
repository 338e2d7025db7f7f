/** Who is grouped with whom, as far as rules need to know. The groups feature keeps it up to date. */
import { distance } from "../../lib/geometry.ts";
import { Component } from "../kernel/component.ts";
import { type Entity, type GameMap, isPlayer, type Player, type Unit } from "../kernel/entity.ts";
import { isGhost } from "../kernel/units.ts";
import type { World } from "../kernel/world.ts";
import { isBattleground, isDungeon } from "./places.ts";

/** Those who are in the world, the player among them. In a raid, the party is the player's subgroup. */
export interface Fellows {
  readonly party: readonly Player[];
  readonly group: readonly Player[];
}

const REWARD_YARDS = 74;

export const fellows = new Component<Fellows>();

/** A player in no group is a party of one. */
export function partyMatesOf(player: Player): readonly Player[] {
  return fellows.find(player)?.party ?? [player];
}

export function groupMatesOf(player: Player): readonly Player[] {
  return fellows.find(player)?.group ?? [player];
}

/** Whether its group is now a battleground's raid, which has no part in what it began on that map. */
export function hasLeftForBattle(world: World, player: Player, map: GameMap): boolean {
  return player.map !== map && isBattleground(world, player.map.id);
}

/** Whether they are one, or two players of one party or raid. */
export function areGrouped(one: Unit, other: Unit): boolean {
  return one === other || (isPlayer(other) && fellows.find(one)?.group.includes(other) === true);
}

/** Whether the player is near enough to share in what happens at `source`. In a dungeon, all are. */
export function isInRewardRange(world: World, player: Player, source: Entity): boolean {
  return world.isPlaced(player) && player.map === source.map &&
    (isDungeon(world, player.map.id) || distance(player, source) <= REWARD_YARDS);
}

/** Who gets quest credit for what the player did at `source`. One who has left its body gets none. */
export function witnessesOf(world: World, player: Player, source: Entity): readonly Player[] {
  if (!fellows.find(player)) return [player];
  return groupMatesOf(player).filter((mate) => isInRewardRange(world, mate, source) && !isGhost(mate));
}
