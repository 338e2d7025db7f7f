/** Wearing gear out, and what it costs to mend. */
import { ItemClass } from "../../../data/content/items.ts";
import { clamp } from "../../../lib/math.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import type { Position } from "./positions.ts";
import { type Item, itemsOf, ownedIn, templateOfItem } from "./state.ts";
import { transfer } from "./transfer.ts";

export type Loss = { readonly points: number } | { readonly percent: number };

/** The positions of all that is worn or carried. */
export function everythingOn(player: Player): Position[] {
  return ownedIn(itemsOf.of(player)).map(([position]) => position);
}

/** A share of the most that an item can have is a point at least. */
export function wearOut(world: World, player: Player, positions: readonly Position[], loss: Loss): void {
  transfer(world, player, (plan) => {
    for (const position of positions) {
      const most = plan.templateAt(position)?.maxDurability;
      if (!most) continue;
      const points = "points" in loss ? loss.points : Math.max(1, Math.floor(most * loss.percent / 100));
      plan.change(position, { wear: clamp((plan.items.get(position)!.wear ?? 0) + points, 0, most) });
    }
    return InventoryResult.OK;
  });
}

/** Undefined for an item that needs no repair, or that the tables have no price for. */
export function repairCost(world: World, item: Item): number | undefined {
  const template = templateOfItem(world, item), { durabilityCosts, durabilityQualities } = world.content;
  const costs = durabilityCosts.get(template.itemLevel),
    quality = durabilityQualities.get(2 * template.quality + 2);
  if (!item.wear || !costs || !quality) return undefined;
  const perPoint = template.class === ItemClass.ARMOR
    ? costs.armor[template.subclass]
    : costs.weapons[template.class === ItemClass.WEAPON ? template.subclass : 0];
  return Math.max(1, Math.floor(item.wear * (perPoint ?? 0) * quality.factor));
}
