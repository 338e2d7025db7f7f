/** Items that go from one character to another: by hand, by post or through an auction. */
import type { Content } from "../../../data/content/content.ts";
import { ItemFlag } from "../../../data/content/items.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import type { Guid } from "../../protocol/guid.ts";
import { enchantmentsOn } from "./enchantments.ts";
import { checkRemoval } from "./moves.ts";
import { Plan, type Result } from "./plan.ts";
import { isBagSlot, type Position } from "./positions.ts";
import { findOwned, type Item, settled } from "./state.ts";

const BINDS_ITS_ITEM = 0x1;

export function isBinding(content: Content, enchantment: number): boolean {
  return ((content.enchantments.get(enchantment)?.flags ?? 0) & BINDS_ITS_ITEM) !== 0;
}

export function canHandOver(plan: Plan, position: Position): boolean {
  const { content } = plan.world, item = plan.items.get(position)!;
  return !item.isBound && !item.loot && !isBagSlot(position) && !checkRemoval(plan, position) &&
    !enchantmentsOn(content, item).some((id) => isBinding(content, id));
}

/**
 * Takes a carried item out of a plan, to be kept in a record. Undefined where it is none that may go. What is
 * conjured or expires stays, and a timed enchantment, which runs on the game's clock, is left behind.
 */
export function consign(plan: Plan, guid: Guid): Item | undefined {
  const position = findOwned(plan.items, guid);
  if (position === undefined || !canHandOver(plan, position)) return undefined;
  if (plan.templateAt(position)!.flags & ItemFlag.CONJURED) return undefined;
  if (plan.items.get(position)!.expiresAt !== undefined) return undefined;
  return { ...plan.lift(position), timedEnchantment: undefined };
}

/** Puts an item that was someone else's into the bags. */
export function receive(plan: Plan, item: Item): Result {
  const template = plan.world.content.items.get(item.entry);
  if (!template) return InventoryResult.ITEM_NOT_FOUND;
  return plan.checkUnique(template, item.count) ||
    (plan.store(item) === undefined ? InventoryResult.INVENTORY_FULL : InventoryResult.OK);
}

export interface ShownGoods {
  readonly entry: number;
  readonly displayId: number;
  readonly count: number;
  readonly isWrapped: boolean;
  readonly giver: Guid;
  readonly enchantment: number;
  readonly randomProperty: number;
  readonly charges: number;
  readonly maker: Guid;
  readonly lock: number;
  readonly maxDurability: number;
  readonly durability: number;
}

/** All is 0 for no item, and for one that the content lacks. */
export function shownGoods(content: Content, held: Item | undefined): ShownGoods {
  const template = held && content.items.get(held.entry), item = template && settled(template, held);
  const maxDurability = template?.maxDurability ?? 0;
  return {
    entry: item?.entry ?? 0,
    displayId: template?.displayId ?? 0,
    count: item?.count ?? 0,
    isWrapped: item?.gift !== undefined,
    giver: BigInt(item?.gift?.giver ?? 0),
    enchantment: item?.enchantment ?? 0,
    randomProperty: item?.property ?? 0,
    charges: item?.charges[0] ?? 0,
    maker: BigInt(item?.maker ?? 0),
    lock: template?.lock ?? 0,
    maxDurability,
    durability: Math.max(0, maxDurability - (item?.wear ?? 0)),
  };
}
