import type { VendorRow } from "../../content/creatures.ts";
import type { LootRow } from "../../content/loot.ts";
import { CREATURES, ITEMS } from "../ids.ts";

export const LOOT: ReadonlyMap<number, readonly LootRow[]> = new Map([
  [CREATURES.shoat, [drop(ITEMS.hide, 100), drop(ITEMS.meat, 35)]],
  [CREATURES.strider, [drop(ITEMS.meat, 80, 2)]],
  [CREATURES.tusker, [drop(ITEMS.hide, 90, 2), drop(ITEMS.meat, 50)]],
  [CREATURES.wolf, [drop(ITEMS.hide, 90, 3)]],
  [CREATURES.grubber, [questDrop(ITEMS.surveyPage, 80), drop(ITEMS.bread, 25), drop(ITEMS.water, 25)]],
  [CREATURES.overseer, [questDrop(ITEMS.surveyPage, 100), drop(ITEMS.potion, 25), drop(ITEMS.dagger, 8)]],
  [CREATURES.bear, [drop(ITEMS.hide, 100, 5), drop(ITEMS.pouch, 100)]],
]);

const PROVISIONS = [ITEMS.bread, ITEMS.water, ITEMS.potion, ITEMS.pouch, ITEMS.dagger, ITEMS.jerkin];

export const VENDORS: ReadonlyMap<number, readonly VendorRow[]> = new Map([
  [CREATURES.trader, PROVISIONS.map((item) => ({ item }))],
]);

function drop(item: number, chance: number, most: number = 1): LootRow {
  return { item, chance, isQuestOnly: false, count: [1, most] };
}

function questDrop(item: number, chance: number): LootRow {
  return { ...drop(item, chance), isQuestOnly: true };
}
