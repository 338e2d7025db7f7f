/** The harm that the land itself does. */
import type { World } from "../../kernel/world.ts";
import { falling } from "./falling.ts";
import { liquids } from "./liquids.ts";

export function hazards(world: World): void {
  falling(world);
  liquids(world);
}
