/** Creatures that fight, move, die and come back together. */
import type { World } from "../../kernel/world.ts";
import { spawnGroups } from "./groups.ts";
import { linking } from "./linking.ts";

export function creatureGroups(world: World): void {
  linking(world);
  spawnGroups(world);
}
