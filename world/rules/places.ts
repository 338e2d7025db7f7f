/** Coordinates, areas and zones. */
import { findPlayerStart } from "../../data/content/content.ts";
import type { Place, PlayerStart } from "../../data/content/players.ts";
import type { Point } from "../../lib/geometry.ts";
import type { Player, Unit } from "../kernel/entity.ts";
import type { World } from "../kernel/world.ts";

/** From a map's centre to its edge: 32 tiles. No height is further from zero either. */
const MAP_REACH = 32 * 1600 / 3;

export function isPlace({ x, y, z }: Point): boolean {
  return Math.abs(x) < MAP_REACH && Math.abs(y) < MAP_REACH && Math.abs(z) < MAP_REACH;
}

/** 0 where the land has no area. */
export function zoneOf(world: World, unit: Unit): number {
  const area = world.content.areas.get(unit.map.geography.areaAt(unit));
  return area ? area.parent || area.id : 0;
}

export function placeOf({ map, x, y, z, orientation }: Unit): Place {
  return { map: map.id, x, y, z, orientation };
}

/** What content says of the player's race and class. */
export function startOf(world: World, { session: { character } }: Player): PlayerStart {
  const start = findPlayerStart(world.content, character);
  if (!start) {
    throw new Error(`This content has no start for race ${character.race} and class ${character.class}`);
  }
  return start;
}
