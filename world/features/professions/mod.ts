/** Trades: gathering, skinning, fishing, crafting and disenchanting, and the skill that each brings. */
import type { World } from "../../kernel/world.ts";
import { crafting } from "./crafting.ts";
import { disenchanting } from "./disenchanting.ts";
import { fishing } from "./fishing.ts";
import { gathering } from "./gathering.ts";
import { skinning } from "./skinning.ts";

export function professions(world: World): void {
  gathering(world);
  skinning(world);
  fishing(world);
  crafting(world);
  disenchanting(world);
}
