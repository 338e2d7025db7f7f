/** Wrapping paper. A gift is an item that holds another, and is opened as any container is. */
import { WRAPPINGS } from "../../../data/content/items.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { CMSG_WRAP_ITEM } from "../../protocol/messages/items.ts";
import { consign } from "../../rules/inventory/handing_over.ts";
import type { Plan, Result } from "../../rules/inventory/plan.ts";
import { isBanked, isWorn, type Position, positionOf } from "../../rules/inventory/positions.ts";
import { itemGuid, itemsOf, newItem, ownedAt } from "../../rules/inventory/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { isCasting } from "../../rules/spells/state.ts";

export function gifts(world: World): void {
  world.handle(CMSG_WRAP_ITEM, "any", (player, request) => {
    const paper = positionOf(request.paper), item = positionOf(request.item), items = itemsOf.of(player);
    const refusal = transfer(world, player, (plan) => wrap(plan, paper, item));
    reportRefusal(world, player, refusal, { first: ownedAt(items, paper), second: ownedAt(items, item) });
  });
}

function wrap(plan: Plan, paperAt: Position, position: Position): Result {
  const paper = ownedAt(plan.items, paperAt), item = ownedAt(plan.items, position);
  const parcel = plan.world.content.items.get(WRAPPINGS.get(paper?.entry ?? 0) ?? 0);
  if (!parcel || !item || isBanked(paperAt) || isBanked(position)) return InventoryResult.ITEM_NOT_FOUND;
  const refusal = checkWrapping(plan, position) || plan.checkStorage(position, parcel);
  if (refusal) return refusal;
  // A gift can be posted, so it takes only what could be posted by itself.
  const contents = consign(plan, itemGuid(item));
  if (!contents) return InventoryResult.BOUND_CANT_BE_WRAPPED;
  plan.lift(paperAt, 1);
  plan.items.set(position, {
    ...newItem(parcel, 1),
    gift: { giver: plan.player.session.character.id, contents },
  });
  return InventoryResult.OK;
}

function checkWrapping(plan: Plan, position: Position): Result {
  const item = plan.items.get(position)!,
    { containerSlots, stackSize, maxCount } = plan.templateAt(position)!;
  if (item.gift || WRAPPINGS.has(item.entry)) return InventoryResult.WRAPPED_CANT_BE_WRAPPED;
  if (isWorn(position)) return InventoryResult.EQUIPPED_CANT_BE_WRAPPED;
  if (containerSlots > 0) return InventoryResult.BAGS_CANT_BE_WRAPPED;
  if (item.isBound) return InventoryResult.BOUND_CANT_BE_WRAPPED;
  if (stackSize > 1) return InventoryResult.STACKABLE_CANT_BE_WRAPPED;
  if (maxCount > 0) return InventoryResult.UNIQUE_CANT_BE_WRAPPED;
  return isCasting(plan.player) ? InventoryResult.CANT_DO_RIGHT_NOW : InventoryResult.OK;
}
