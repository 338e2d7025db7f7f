/** Changing spawns while the world runs. */
import type { SpawnKind } from "../../../data/content/spawns.ts";
import { World } from "../../kernel/world.ts";
import { keepSpawn, remake, withheld } from "./posts.ts";
import { EDITS, findSpawn, type Spawns } from "./register.ts";
import { makeWhenVisited, takeWaiting } from "./tiles.ts";

/** Adds the spawn, or replaces the one with its id. It is saved with the realm. */
export function saveSpawn<Kind extends SpawnKind>(world: World, kind: Kind, spawn: Spawns[Kind]): void {
  const edits = world.records.of(EDITS[kind]), before = findSpawn(world, kind, spawn.id);
  edits.set(spawn.id, { spawn, isAdded: !before || edits.get(spawn.id)?.isAdded === true });
  if (!before) return keepSpawn(world, kind, spawn);
  const waiting = takeWaiting(world, before);
  if (waiting) makeWhenVisited(world, { ...waiting, spawn });
  else remake(world, kind, spawn.id);
}

export function deleteSpawn(world: World, kind: SpawnKind, id: number): void {
  world.records.of(EDITS[kind]).set(id, { isAdded: false });
  remake(world, kind, id);
}

/** Keeps a spawn out of the world, or lets it back. This is not saved. */
export function withhold(world: World, kind: SpawnKind, id: number, isWithheld: boolean): void {
  const ids = withheld.of(world)[kind];
  if (ids.has(id) === isWithheld) return;
  if (isWithheld) ids.add(id);
  else ids.delete(id);
  remake(world, kind, id);
}
