/** A player's ways of rearranging its items, as steps of a plan. Each expects an item at `from`. */
import { ItemFlag } from "../../../data/content/items.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import type { Plan, Result } from "./plan.ts";
import {
  bagOf,
  BANK_BAG_POSITIONS,
  isBagSlot,
  isBanked,
  isWorn,
  ownSlot,
  type Position,
  positionOf,
  slotOf,
} from "./positions.ts";
import { type Item, itemsOf, templateOfItem } from "./state.ts";
import { checkChange, chooseSlot, freeOffHand, wear } from "./wearing.ts";

/** Joins the stack at `to`, or else changes places with whatever is there. */
export function move(plan: Plan, from: Position, to: Position): Result {
  if (from === to) return InventoryResult.NONE;
  if (isInside(to, from) || isInside(from, to)) return InventoryResult.NONEMPTY_BAG_OVER_OTHER_BAG;
  const refusal = checkSlot(plan, from, to) || checkTakeOff(plan, from) || checkTakeOff(plan, to);
  if (refusal) return refusal;
  const room = plan.roomAt(to, plan.items.get(from)!);
  if (!plan.items.has(to) || room === 0) return exchange(plan, from, to);
  plan.fill(to, plan.lift(from, room));
  return InventoryResult.OK;
}

export function split(plan: Plan, from: Position, to: Position, count: number): Result {
  const item = plan.items.get(from)!;
  if (count > item.count) return InventoryResult.TRIED_TO_SPLIT_MORE_THAN_COUNT;
  if (count === 0 || count === item.count || from === to) return InventoryResult.COULDNT_SPLIT_ITEMS;
  const refusal = checkSlot(plan, from, to);
  if (refusal) return refusal;
  if (plan.roomAt(to, item) < count) return InventoryResult.ITEM_CANT_STACK;
  if (!plan.items.has(to)) return put(plan, plan.lift(from, count), to) || freeOffHand(plan);
  plan.fill(to, plan.lift(from, count));
  return InventoryResult.OK;
}

export function equip(plan: Plan, from: Position): Result {
  const to = chooseSlot(plan, plan.templateAt(from)!);
  return to === undefined ? InventoryResult.ITEM_CANT_BE_EQUIPPED : move(plan, from, to);
}

/** Into the named bag if it has room, and otherwise into any. */
export function stow(plan: Plan, from: Position, bag: number): Result {
  const refusal = checkRemoval(plan, from);
  if (refusal) return refusal;
  const isForBank = BANK_BAG_POSITIONS.includes(ownSlot(bag)), item = plan.lift(from);
  const to = plan.store(item, { bag }, isForBank ? plan.bank() : undefined);
  if (to === undefined) return isForBank ? InventoryResult.BANK_FULL : InventoryResult.INVENTORY_FULL;
  const isUnmoved = to === from && plan.items.get(to)?.count === itemsOf.of(plan.player).get(from)?.count;
  return isUnmoved ? InventoryResult.NONE : InventoryResult.OK;
}

export function deposit(plan: Plan, from: Position): Result {
  if (isBanked(from)) return InventoryResult.NONE;
  const refusal = checkRemoval(plan, from);
  if (refusal) return refusal;
  return plan.store(plan.lift(from), undefined, plan.bank()) === undefined
    ? InventoryResult.BANK_FULL
    : InventoryResult.OK;
}

export function destroy(plan: Plan, from: Position, count: number): Result {
  if (plan.templateAt(from)!.flags & ItemFlag.NO_USER_DESTROY) return InventoryResult.CANT_DROP_SOULBOUND;
  const refusal = checkRemoval(plan, from);
  if (!refusal) plan.lift(from, count);
  return refusal;
}

/** Whether the item can leave its place with nothing coming in its stead. */
export function checkRemoval(plan: Plan, from: Position): Result {
  return plan.contentsOf(from).length > 0
    ? InventoryResult.CAN_ONLY_DO_WITH_EMPTY_BAGS
    : checkTakeOff(plan, from);
}

function exchange(plan: Plan, from: Position, to: Position): Result {
  const [fromContents, toContents] = [from, to].map((bag) =>
    new Map(plan.contentsOf(bag).map((each) => [slotOf(each), plan.lift(each)]))
  );
  const moved = plan.lift(from), displaced = plan.items.has(to) ? plan.lift(to) : undefined;
  // Between bag slots the contents travel with their bag; otherwise they stay, in the bag that comes.
  const travels = isBagSlot(from) && isBagSlot(to);
  return put(plan, moved, to) || (displaced && put(plan, displaced, from)) ||
    repack(plan, travels ? to : from, fromContents) || repack(plan, travels ? from : to, toContents) ||
    freeOffHand(plan);
}

/** Each item keeps its slot, unless the bag is too small for that. */
function repack(plan: Plan, bag: Position, contents: ReadonlyMap<number, Item>): Result {
  const size = plan.templateAt(bag)?.containerSlots ?? 0;
  if (contents.size > size) {
    return size === 0 ? InventoryResult.CAN_ONLY_DO_WITH_EMPTY_BAGS : InventoryResult.ITEMS_CANT_BE_SWAPPED;
  }
  const keepsSlots = [...contents.keys()].every((slot) => slot < size);
  for (const [i, [slot, item]] of [...contents].entries()) {
    const refusal = put(plan, item, positionOf({ bag: slotOf(bag), slot: keepsSlots ? slot : i }));
    if (refusal) return refusal;
  }
  return InventoryResult.OK;
}

function put(plan: Plan, item: Item, to: Position): Result {
  if (isWorn(to)) return wear(plan, item, to);
  const refusal = plan.checkStorage(to, templateOfItem(plan.world, item));
  if (!refusal) plan.items.set(to, item);
  return refusal;
}

function isInside(position: Position, bag: Position): boolean {
  return isBagSlot(bag) && bagOf(position) === slotOf(bag);
}

function checkSlot(plan: Plan, from: Position, to: Position): Result {
  return isWorn(to) ? InventoryResult.OK : plan.checkStorage(to, plan.templateAt(from)!);
}

function checkTakeOff(plan: Plan, position: Position): Result {
  const template = plan.templateAt(position);
  return template && isWorn(position) ? checkChange(plan.player, template) : InventoryResult.OK;
}
