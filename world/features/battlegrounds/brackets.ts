/** Who is matched with whom: each battleground's levels, in ranges. */
import { Resource } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import type { BattleKind, Bracket } from "./match.ts";

/** By map, from the lowest. */
export const brackets = new Resource(() => new Map<number, Bracket[]>());

export function addBrackets(world: World, kind: BattleKind): void {
  const battleground = world.content.battlegrounds.get(kind.map);
  if (!battleground) return;
  const name = world.content.maps.get(kind.map)?.name ?? `battleground ${battleground.id}`,
    own: Bracket[] = [];
  for (let min = battleground.minLevel; min <= battleground.maxLevel; min += kind.bracketLevels) {
    const max = Math.min(min + kind.bracketLevels - 1, battleground.maxLevel);
    own.push({ battleground, kind, name, index: own.length, levels: [min, max] });
  }
  if (own.length > 0) brackets.of(world).set(kind.map, own);
}

/** Undefined where there is no such battleground, or it is not for the player's level. */
export function bracketFor(world: World, player: Player, map: number): Bracket | undefined {
  const level = levelOf(player);
  return brackets.of(world).get(map)?.find(({ levels: [min, max] }) => level >= min && level <= max);
}
