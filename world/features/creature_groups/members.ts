import type { GameMap, Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { isCreature } from "../creatures/api.ts";
import { respawnNow, spawnedAs } from "../spawns/api.ts";

export function livingSpawns(world: World, map: GameMap, ids: readonly number[]): Unit[] {
  return ids.map((id) => spawnedAs(world, map, "creature", id)).filter(isCreature).filter(isAlive);
}

/** In the next tick, so that a death is settled before its corpse goes. */
export function bringBack(world: World, map: GameMap, ids: readonly number[]): void {
  for (const id of ids) world.after(0, map, () => respawnNow(world, map, "creature", id));
}
