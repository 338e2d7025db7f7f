/** What repairs and room in the bank cost, in copper. */
import type { ClientRow } from "../../client/tables.ts";

const HIGHEST_ITEM_LEVEL = 30;

/** For each point of durability: a copper for every five item levels, whatever the kind of gear. */
export const DURABILITY_COST_ROWS: readonly ClientRow<"durabilityCosts">[] = Array.from({
  length: HIGHEST_ITEM_LEVEL,
}, (_, i) => {
  const id = i + 1, cost = Math.ceil(id / 5);
  return { id, weapons: Array(21).fill(cost), armor: Array(8).fill(cost) };
});

/** From poor to epic. */
export const DURABILITY_QUALITY_ROWS: readonly ClientRow<"durabilityQualities">[] = [0.5, 0.75, 1, 1.5, 2]
  .map((factor, quality) => ({ id: 2 * quality + 2, factor }));

export const BANK_BAG_PRICE_ROWS: readonly ClientRow<"bankBagPrices">[] = [
  200,
  800,
  3200,
  12_800,
  51_200,
  204_800,
]
  .map((price, i) => ({ id: i + 1, price }));
