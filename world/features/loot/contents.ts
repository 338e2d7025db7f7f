/** What a corpse, chest or item holds, and how much of it a player is shown. */
import type { LootRow } from "../../../data/content/loot.ts";
import type { Range } from "../../../data/content/spawns.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import type { Drop, Loot } from "../../rules/inventory/state.ts";
import { atMoneyRate } from "../../rules/rates.ts";
import { needsQuestItem } from "../quests/api.ts";
import { rollTable, rollTableUnrated } from "./tables.ts";

/** The client's window holds no more. */
const MAX_DROPS = 16;

/** For several looters, whatever drops for any one of them. */
export function rollLoot(
  world: World,
  looter: Player | readonly Player[],
  table: readonly LootRow[] | undefined,
  money: Range,
  isRated: boolean = true,
): Loot {
  const looters = [looter].flat();
  const drops = (isRated ? rollTable : rollTableUnrated)(world, table ?? [], ...looters).filter((drop) =>
    looters.some((player) => isMeantFor(world, player, drop))
  );
  return {
    money: atMoneyRate(world, world.random.int(...money)),
    drops: drops.slice(0, MAX_DROPS).map((drop, slot) => ({ ...drop, slot })),
  };
}

export function dropsFor(world: World, player: Player, { drops }: Loot): Loot["drops"] {
  return drops.filter((drop) => isMeantFor(world, player, drop));
}

export function isEmpty({ money, drops }: Loot): boolean {
  return money === 0 && drops.length === 0;
}

export function isMeantFor(world: World, player: Player, { item, isQuestOnly }: Drop): boolean {
  return !isQuestOnly || needsQuestItem(world, player, item);
}
