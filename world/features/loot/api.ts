export { isEmpty, rollLoot } from "./contents.ts";
export { closeLoot, type LootSource, openLoot } from "./window.ts";
