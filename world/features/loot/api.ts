export { isEmpty, rollLoot } from "./contents.ts";
export { lootAsked, type LootSource, openLoot } from "./window.ts";
export { rollTableUnrated } from "./tables.ts";
export { openItem } from "./item_loot.ts";
export { openShared } from "./shared_loot.ts";
export { admit, rulesAmong, type Share, shareConsidered, shareOut } from "./shares.ts";
