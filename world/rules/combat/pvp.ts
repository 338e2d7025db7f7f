/** Which players may fight each other. By itself, none: each feature that has a cause adds it. */
import { Resource } from "../../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { isOfPlayers, masterOf } from "../ownership.ts";

/** It is asked both ways round, so it need only say whether the first has a quarrel with the second. */
export type Quarrel = (one: Player, other: Player) => boolean;

const quarrels = new Resource<Quarrel[]>(() => []);

export function addQuarrel(world: World, quarrel: Quarrel): void {
  quarrels.of(world).push(quarrel);
}

/** Whether the two answer to players who may fight each other. */
export function areAtOdds(world: World, unit: Unit, otherUnit: Unit): boolean {
  const one = masterOf(unit);
  const other = masterOf(otherUnit);
  if (one === other || !isPlayer(one) || !isPlayer(other)) return false;
  return quarrels.of(world).some((holds) => holds(one, other) || holds(other, one));
}

/** Whether the two answer to players who may not. */
export function areAtPeace(world: World, unit: Unit, other: Unit): boolean {
  return isOfPlayers(unit) && isOfPlayers(other) && !areAtOdds(world, unit, other);
}
