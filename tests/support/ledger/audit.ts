/** Counts every item and coin in a realm's saved rows, from the JSON alone. */
import assert from "node:assert/strict";

interface SavedItem {
  readonly id: number;
  readonly entry: number;
  readonly count: number;
}

interface Holder {
  readonly money?: number;
  readonly items?: readonly SavedItem[];
  readonly item?: SavedItem;
  readonly highest?: { readonly bid: number };
}

export interface Holdings {
  readonly coins: number;
  /** By entry. */
  readonly items: Readonly<Record<number, number>>;
}

/** The rows are inventories, letters and lots. No two stacks may have one id. */
export function audit(rows: Iterable<string>): Holdings {
  const items: Record<number, number> = {}, ids = new Set<number>();
  let coins = 0;
  for (const json of rows) {
    const { money = 0, highest, item, items: carried = [] }: Holder = JSON.parse(json);
    coins += money + (highest?.bid ?? 0);
    for (const { id, entry, count } of item ? [item] : carried) {
      assert.ok(!ids.has(id), `Item ${id} is in two places`);
      ids.add(id);
      items[entry] = (items[entry] ?? 0) + count;
    }
  }
  return { coins, items };
}
