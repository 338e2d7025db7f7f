/** Finding what is around something. */
import { distance, type Point } from "../../lib/geometry.ts";
import type { Entity, Player } from "../kernel/entity.ts";
import { STRAY_YARDS } from "../kernel/sight.ts";

/** With `centre` itself, if it is a player. */
export function playersNear(centre: Entity, yards: number): Player[] {
  return centre.map!.players.cellsNear(centre.x, centre.y, yards + STRAY_YARDS).flat()
    .filter((player) => distance(centre, player) <= yards);
}

/** The nearest first. */
export function byDistance<T extends Point>(centre: Point, things: readonly T[]): T[] {
  return things.toSorted((one, other) => distance(centre, one) - distance(centre, other));
}
