import type { Range } from "./spawns.ts";

/** A row of any `_loot_template` table. */
export interface LootRow {
  readonly item: number;
  /** In percent. Within a group, those with 0 share what the others leave. */
  readonly chance: number;
  /** Drops only for a player whose quest still needs it. */
  readonly isQuestOnly: boolean;
  readonly count: Range;
  /** Of the rows of one group, one at most drops. */
  readonly group?: number;
  /** In place of an item, this id in `referenceLoot` is rolled, `count` times. */
  readonly reference?: number;
  readonly condition?: number;
}
