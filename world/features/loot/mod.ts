/** Taking what corpses and opened items hold. */
import type { World } from "../../kernel/world.ts";
import { corpseLoot } from "./corpse_loot.ts";
import { deathItems } from "./death_items.ts";
import { itemLoot } from "./item_loot.ts";
import { pocketLoot } from "./pockets.ts";
import { lootRolls } from "./rolls.ts";
import { masterLooting } from "./shared_loot.ts";
import { lootWindows } from "./window.ts";

export function loot(world: World): void {
  lootWindows(world);
  corpseLoot(world);
  lootRolls(world);
  masterLooting(world);
  itemLoot(world);
  pocketLoot(world);
  deathItems(world);
}
