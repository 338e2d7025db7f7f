/** Clams, sacks and lockboxes. What one holds is rolled once, and saved with it. */
import { ItemFlag } from "../../../data/content/items.ts";
import type { Player } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import type { Guid } from "../../protocol/guid.ts";
import { CMSG_OPEN_ITEM } from "../../protocol/messages/items.ts";
import { LootType } from "../../protocol/messages/loot.ts";
import type { Plan, Result } from "../../rules/inventory/plan.ts";
import { isBanked, type Position, positionOf } from "../../rules/inventory/positions.ts";
import { findOwned, itemGuid, itemsOf, type Loot, ownedAt } from "../../rules/inventory/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { unwrap } from "../gifts/api.ts";
import { dropsFor, rollLoot } from "./contents.ts";
import { closeLoot, type LootSource, openLoot } from "./window.ts";

export function itemLoot(world: World): void {
  world.handle(CMSG_OPEN_ITEM, "any", (player, { from }) => openItem(world, player, positionOf(from)));
}

export function openItem(world: World, player: Player, position: Position): void {
  closeLoot(world, player);
  const first = ownedAt(itemsOf.of(player), position);
  if (first?.gift && !isBanked(position)) {
    return reportRefusal(world, player, transfer(world, player, (plan) => unwrap(plan, position)), { first });
  }
  const refusal = transfer(world, player, (plan) => {
    const unfit = checkOpening(plan, position);
    if (unfit || first!.loot) return unfit;
    const { entry, minLootMoney = 0, maxLootMoney = 0 } = plan.templateAt(position)!;
    const rolled = rollLoot(world, player, world.content.itemLoot.get(entry), [
      minLootMoney,
      Math.max(minLootMoney, maxLootMoney),
    ]);
    if (first!.count === 1) return plan.change(position, { loot: rolled });
    const apart = plan.store({ ...plan.lift(position, 1), loot: rolled });
    position = apart ?? position;
    return apart === undefined ? InventoryResult.INVENTORY_FULL : InventoryResult.OK;
  });
  if (refusal) reportRefusal(world, player, refusal, { first });
  else openLoot(world, player, sourceIn(world, player, itemGuid(itemsOf.of(player).get(position))));
}

function checkOpening(plan: Plan, position: Position): Result {
  const item = ownedAt(plan.items, position), template = plan.templateAt(position);
  if (!item || !template || isBanked(position) || !(template.flags & ItemFlag.HAS_LOOT)) {
    return InventoryResult.ITEM_NOT_FOUND;
  }
  if (!isAlive(plan.player)) return InventoryResult.YOU_ARE_DEAD;
  const needsSkill = plan.world.content.locks.get(template.lock ?? 0)?.keys.some(({ skillValue }) =>
    skillValue > 0
  );
  return needsSkill && !item.isUnlocked ? InventoryResult.ITEM_LOCKED : InventoryResult.OK;
}

/** The item is looked for each time, since it can be moved or sold while its window is open. */
function sourceIn(world: World, player: Player, guid: Guid): LootSource {
  const place = (): Position | undefined => findOwned(itemsOf.of(player), guid);
  const held = (): Loot => itemsOf.of(player).get(place()!)!.loot!;
  return {
    guid,
    type: LootType.CONTAINER,
    isInReach: () => place() !== undefined,
    held,
    keep: (left, plan) => plan.change(place()!, { loot: left }),
    onClose(): void {
      if (place() === undefined || held().money > 0 || dropsFor(world, player, held()).length > 0) return;
      transfer(world, player, (plan) => {
        plan.lift(place()!);
        return InventoryResult.OK;
      });
    },
  };
}
