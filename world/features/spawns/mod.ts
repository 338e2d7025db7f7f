/** Which creatures and game objects are in the world, and when they come back. */
import { lookingAround } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { mapVariableChanged } from "../../rules/map_variables.ts";
import { siteOf } from "./sites.ts";
import { visitTilesNear } from "./tiles.ts";

export function spawning(world: World): void {
  world.on(lookingAround, (player) => visitTilesNear(world, player));
  world.on(mapVariableChanged, (changed) => {
    for (const { map, pool } of siteOf(world, changed).poolsWithConditions) if (map === changed) pool.fill();
  });
}
