export { isEmpty, rollLoot } from "./contents.ts";
export { closeLoot, type LootSource, openLoot } from "./window.ts";
export { openItem } from "./item_loot.ts";
