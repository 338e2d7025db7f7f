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
import type { GameMap, Player } from "../../kernel/entity.ts";
import { SIGHT_YARDS } from "../../kernel/sight.ts";
import type { World } from "../../kernel/world.ts";
import { type Appearance, type Site, siteOf } from "./sites.ts";

/** A player is never nearer than this to a tile that is still empty. */
const MARGIN_YARDS = SIGHT_YARDS + 50;
const WHOLE_COPY = -1;

/** A copy needs no visitor: it is filled as a whole, so that its scripts find all that they name. */
export function makeWhenVisited(site: Site, appearance: Appearance): void {
  const { map, x, y } = appearance.spawn, key = site.copy ? WHOLE_COPY : keyOf(map, tileAt(x, y));
  if (site.visited.has(key)) appearance.make(true);
  else site.waiting.getOrInsertComputed(key, () => []).push(appearance);
}

/** Takes back the appearance that waits for this very spawn, if one does. */
export function takeWaiting(site: Site, spawn: Spawn): Appearance | undefined {
  const waiting = site.waiting.get(keyOf(spawn.map, tileAt(spawn.x, spawn.y))) ?? [];
  const index = waiting.findIndex((each) => each.spawn === spawn);
  return index < 0 ? undefined : waiting.splice(index, 1)[0];
}

export function visitTilesNear(world: World, player: Player): void {
  const { map } = player, site = siteOf(world, map);
  if (site.copy) return fillCopy(world, map);
  for (const tile of tilesIn(widened(boundsAround(player.eye ?? player), MARGIN_YARDS))) {
    visit(world, site, keyOf(map.id, tile));
  }
}

/** Makes a copy's spawns now, rather than when its first player arrives. */
export function fillCopy(world: World, copy: GameMap): void {
  visit(world, siteOf(world, copy), WHOLE_COPY);
}

function visit(world: World, { visited, waiting }: Site, key: number): void {
  if (visited.has(key)) return;
  visited.add(key);
  for (const appearance of waiting.get(key) ?? []) world.guard(undefined, () => appearance.make(false));
  waiting.delete(key);
}

function keyOf(map: number, { row, column }: Tile): number {
  return (map * TILES_PER_SIDE + row) * TILES_PER_SIDE + column;
}
