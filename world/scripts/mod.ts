/** Binds scripts by name, and passes events on to them. A name with no script leaves plain AI. */
import type { World } from "../kernel/world.ts";
import { bindCreatures } from "./runtime/bind_creatures.ts";
import { bindMaps } from "./runtime/bind_maps.ts";

export function scripts(world: World): void {
  bindCreatures(world);
  bindMaps(world);
}
