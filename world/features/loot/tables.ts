/** Rolling a loot table. */
import type { LootRow } from "../../../data/content/loot.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { drawOne } from "../../rules/chances.ts";
import { holds } from "../../rules/conditions.ts";
import { type Drop, rollProperty } from "../../rules/inventory/state.ts";

/** Bounds the work for tables that refer to each other in a ring. */
const MAX_TABLES_PER_ROLL = 200;

export function rollTable(world: World, table: readonly LootRow[], ...looters: Player[]): Drop[] {
  const { random, content } = world, drops: Drop[] = [], tables = [table];
  for (let next = 0; next < Math.min(tables.length, MAX_TABLES_PER_ROLL); next++) {
    for (const row of rollRows(world, tables[next], looters)) {
      const count = random.int(...row.count);
      if (row.reference) {
        for (let i = 0; i < count; i++) tables.push(content.referenceLoot.get(row.reference) ?? []);
      } else if (content.items.has(row.item)) {
        const property = rollProperty(world, content.items.get(row.item)!);
        drops.push({
          item: row.item,
          count,
          isQuestOnly: row.isQuestOnly,
          property,
          condition: row.condition,
        });
      } else world.countUnsupported("loot without a template");
    }
  }
  return drops;
}

function rollRows(world: World, table: readonly LootRow[], looters: readonly Player[]): LootRow[] {
  const groups = Map.groupBy(
    table.filter(({ condition }) => looters.some((player) => holds(world, player, condition))),
    ({ group }) => group,
  );
  return [...groups].flatMap(([group, rows]) =>
    group ? drawOne(world.random, rows) ?? [] : rows.filter(({ chance }) => world.random.chance(chance))
  );
}
