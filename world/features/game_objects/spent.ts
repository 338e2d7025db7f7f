import type { Entity } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { scheduleRespawn } from "../spawns/api.ts";

/** Takes the object away until its spawn comes back. */
export function useUp(world: World, object: Entity): void {
  if (object.isGone) return;
  scheduleRespawn(world, object);
  world.remove(object);
}
