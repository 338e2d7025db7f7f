/** Changing spawns while the world runs. */
import type { SpawnKind } from "../../../data/content/spawns.ts";
import type { GameMap } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { remake } from "./posts.ts";
import { EDITS, findSpawn, type Spawns } from "./register.ts";
import { allSites, sharedSite, siteOf } from "./sites.ts";
import { keepAt, keepSpawn } from "./stocking.ts";
import { makeWhenVisited, takeWaiting } from "./tiles.ts";

/** Adds the spawn, or replaces the one with its id. It is saved with the realm. */
export function saveSpawn<Kind extends SpawnKind>(world: World, kind: Kind, spawn: Spawns[Kind]): void {
  const edits = world.records.of(EDITS[kind]), before = findSpawn(world, kind, spawn.id);
  edits.set(spawn.id, { spawn, isAdded: !before || edits.get(spawn.id)?.isAdded === true });
  if (!before) return keepSpawn(world, kind, spawn);
  for (const site of allSites(world)) {
    const waiting = takeWaiting(site, before);
    if (waiting) makeWhenVisited(site, { ...waiting, spawn });
    else if (site.covers(before) || site.knows(kind, spawn.id)) remake(world, site, kind, spawn.id);
    else keepAt(world, kind, site, spawn);
  }
}

export function deleteSpawn(world: World, kind: SpawnKind, id: number): void {
  world.records.of(EDITS[kind]).set(id, { isAdded: false });
  for (const site of allSites(world)) remake(world, site, kind, id);
}

/** Keeps a spawn out of the world, or of only one copy of its map, or lets it back. This is not saved. */
export function withhold(
  world: World,
  kind: SpawnKind,
  id: number,
  isWithheld: boolean,
  copy?: GameMap,
): void {
  const own = copy ? siteOf(world, copy) : sharedSite.of(world), ids = own.withheld[kind];
  if (ids.has(id) === isWithheld) return;
  if (isWithheld) ids.add(id);
  else ids.delete(id);
  if (own.copy) return remake(world, own, kind, id);
  for (const site of allSites(world)) {
    const pool = site.pools[kind].get(id), isUsedUp = site.posts[kind].get(id)?.timer !== undefined;
    // A corpse stays to be looted.
    if (!(isWithheld && isUsedUp)) remake(world, site, kind, id);
    // A tick later, so that the pool draws from all that are let back together.
    if (pool && !isWithheld) world.after(0, site.copy, () => pool.fill());
  }
}

/** Has each pool with a condition test it again. */
export function refillPools(world: World): void {
  for (const site of allSites(world)) for (const { pool } of site.poolsWithConditions) pool.fill();
}
