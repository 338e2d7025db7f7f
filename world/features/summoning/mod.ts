/** Bringing a member of the group from afar, and the rituals and portals that groups share. */
import type { World } from "../../kernel/world.ts";
import { castingObjects } from "./casting_objects.ts";
import { rituals } from "./rituals.ts";
import { summons } from "./summons.ts";

export function summoning(world: World): void {
  summons(world);
  rituals(world);
  castingObjects(world);
}
