/** Things are made only once a player comes near their map tile, so that an empty continent costs next to nothing. */
import {
  boundsAround,
  type Tile,
  tileAt,
  TILES_PER_SIDE,
  tilesIn,
  widened,
} from "../../../data/client/grid.ts";
import type { Spawn } from "../../../data/content/spawns.ts";
import { Resource } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { SIGHT_YARDS } from "../../kernel/sight.ts";
import type { World } from "../../kernel/world.ts";

export interface Appearance {
  readonly spawn: Spawn;
  /** `isNew` is false where it is taken to have been there all along. */
  make(isNew: boolean): void;
}

/** A player is never nearer than this to a tile that is still empty. */
const MARGIN_YARDS = SIGHT_YARDS + 50;

const tiles = new Resource(() => ({ waiting: new Map<number, Appearance[]>(), visited: new Set<number>() }));

export function makeWhenVisited(world: World, appearance: Appearance): void {
  const { waiting, visited } = tiles.of(world),
    { map, x, y } = appearance.spawn,
    key = keyOf(map, tileAt(x, y));
  if (visited.has(key)) appearance.make(true);
  else waiting.getOrInsertComputed(key, () => []).push(appearance);
}

/** Takes back the appearance that waits for this very spawn, if one does. */
export function takeWaiting(world: World, spawn: Spawn): Appearance | undefined {
  const waiting = tiles.of(world).waiting.get(keyOf(spawn.map, tileAt(spawn.x, spawn.y))) ?? [];
  const index = waiting.findIndex((each) => each.spawn === spawn);
  return index < 0 ? undefined : waiting.splice(index, 1)[0];
}

export function visitTilesNear(world: World, player: Player): void {
  const { waiting, visited } = tiles.of(world);
  for (const tile of tilesIn(widened(boundsAround(player.eye ?? player), MARGIN_YARDS))) {
    const key = keyOf(player.map.id, tile);
    if (visited.has(key)) continue;
    visited.add(key);
    for (const appearance of waiting.get(key) ?? []) world.guard(undefined, () => appearance.make(false));
    waiting.delete(key);
  }
}

function keyOf(map: number, { row, column }: Tile): number {
  return (map * TILES_PER_SIDE + row) * TILES_PER_SIDE + column;
}
