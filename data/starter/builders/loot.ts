import type { LootRow } from "../../content/loot.ts";

export function drop(item: number, chance: number, most: number = 1): LootRow {
  return { item, chance, isQuestOnly: false, count: [1, most] };
}

export function questDrop(item: number, chance: number): LootRow {
  return { ...drop(item, chance), isQuestOnly: true };
}

/** One of these at most drops. */
export function oneOf(items: readonly number[], chanceOfEach: number): LootRow[] {
  return items.map((item) => ({ ...drop(item, chanceOfEach), group: 1 }));
}
