/** Who is grouped with whom, as far as rules need to know. The groups feature keeps it up to date. */
import { Component } from "../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../kernel/entity.ts";

/** Those who are in the world, the player among them. In a raid, the party is the player's subgroup. */
export interface Fellows {
  readonly party: readonly Player[];
  readonly group: readonly Player[];
}

export const fellows = new Component<Fellows>();

/** A player in no group is a party of one. */
export function partyMatesOf(player: Player): readonly Player[] {
  return fellows.find(player)?.party ?? [player];
}

export function groupMatesOf(player: Player): readonly Player[] {
  return fellows.find(player)?.group ?? [player];
}

/** Whether they are one, or two players of one party or raid. */
export function areGrouped(one: Unit, other: Unit): boolean {
  return one === other || (isPlayer(other) && fellows.find(one)?.group.includes(other) === true);
}
