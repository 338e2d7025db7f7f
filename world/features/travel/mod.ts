/** The ways in which a player gets somewhere without walking. */
import type { World } from "../../kernel/world.ts";
import { homes } from "./home.ts";
import { portals } from "./portals.ts";
import { unstuck } from "./stuck.ts";

export function travel(world: World): void {
  homes(world);
  portals(world);
  unstuck(world);
}
