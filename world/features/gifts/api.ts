import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import type { Plan, Result } from "../../rules/inventory/plan.ts";
import type { Position } from "../../rules/inventory/positions.ts";

/** Puts what a gift holds in its place. One whose contents the content lacks stays wrapped. */
export function unwrap(plan: Plan, position: Position): Result {
  const { contents } = plan.items.get(position)!.gift!;
  if (!plan.world.content.items.has(contents.entry)) return InventoryResult.ITEM_NOT_FOUND;
  plan.items.set(position, contents);
  return InventoryResult.OK;
}
