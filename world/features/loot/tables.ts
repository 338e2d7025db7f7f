/** Rolling a loot table. */
import type { LootRow } from "../../../data/content/loot.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { drawOne } from "../../rules/chances.ts";
import { holds } from "../../rules/conditions.ts";
import { type Drop, rollProperty } from "../../rules/inventory/state.ts";
import { ratesOf } from "../../rules/rates.ts";

/** Bounds the work for tables that refer to each other in a ring. */
const MAX_TABLES_PER_ROLL = 200;

type ChanceOf = (row: LootRow) => number;

/** The drop rates count for rows that are in no group, and that are not certain. */
export function rollTable(world: World, table: readonly LootRow[], ...looters: Player[]): Drop[] {
  const { drops, referencedDrops, questDrops } = ratesOf(world);
  const rateOf = ({ reference, isQuestOnly, item }: LootRow): number =>
    reference
      ? referencedDrops
      : isQuestOnly
      ? questDrops
      : drops[world.content.items.get(item)?.quality ?? 0] ?? 1;
  return roll(world, table, looters, (row) => row.chance >= 100 ? row.chance : row.chance * rateOf(row));
}

export function rollTableUnrated(world: World, table: readonly LootRow[], ...looters: Player[]): Drop[] {
  return roll(world, table, looters, ({ chance }) => chance);
}

function roll(
  world: World,
  table: readonly LootRow[],
  looters: readonly Player[],
  chanceOf: ChanceOf,
): Drop[] {
  const { random, content } = world, drops: Drop[] = [], tables = [table];
  for (let next = 0; next < Math.min(tables.length, MAX_TABLES_PER_ROLL); next++) {
    for (const row of rollRows(world, tables[next], looters, chanceOf)) {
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

function rollRows(
  world: World,
  table: readonly LootRow[],
  looters: readonly Player[],
  chanceOf: ChanceOf,
): LootRow[] {
  const groups = Map.groupBy(
    table.filter(({ condition }) => !condition || looters.some((player) => holds(world, player, condition))),
    ({ group }) => group,
  );
  return [...groups].flatMap(([group, rows]) =>
    group ? drawOne(world.random, rows) ?? [] : rows.filter((row) => world.random.chance(chanceOf(row)))
  );
}
