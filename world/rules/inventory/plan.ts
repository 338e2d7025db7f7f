import type { ItemAmount, ItemTemplate } from "../../../data/content/items.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { MAX_BAG_SIZE } from "../../protocol/codes/slots.ts";
import {
  BACKPACK_POSITIONS,
  BAG_POSITIONS,
  bagOf,
  isBagSlot,
  isWorn,
  type Position,
  slotOf,
  slotsIn,
} from "./positions.ts";
import { countIn, type Item, itemsOf, moneyOf, newItem, templateOfItem, UNNUMBERED } from "./state.ts";

/** An `InventoryResult`. Success is 0, so steps chain with `||` and stop at the first refusal. */
export type Result = number;

/** Where something should go first. What does not fit there goes wherever there is room. */
export interface Destination {
  readonly bag: number;
  readonly slot?: number;
}

/** A new item, as the client is told of it. */
export interface Receipt extends ItemAmount {
  readonly position: Position;
  readonly isFromNpc: boolean;
}

export const MAX_MONEY = 0x7fff_fffe;

/** A copy of a player's items and money to try changes on. A step that is refused may leave it half changed. */
export class Plan {
  readonly items: Map<Position, Item>;
  readonly receipts: Receipt[] = [];
  money: number;

  constructor(readonly world: World, readonly player: Player) {
    this.items = new Map(itemsOf.of(player));
    this.money = moneyOf(player);
  }

  templateAt(position: Position): ItemTemplate | undefined {
    const item = this.items.get(position);
    return item && templateOfItem(this.world, item);
  }

  pay(copper: number): Result {
    return this.earn(-copper);
  }

  earn(copper: number): Result {
    this.money += copper;
    if (this.money < 0) return InventoryResult.NOT_ENOUGH_MONEY;
    return this.money <= MAX_MONEY ? InventoryResult.OK : InventoryResult.CANT_CARRY_MORE_OF_THIS;
  }

  /** Makes new items in the bags. */
  give(amounts: readonly ItemAmount[], source: "npc" | "loot", into?: Destination): Result {
    for (const { item: entry, count } of amounts) {
      const template = this.world.content.items.get(entry);
      if (!template) return InventoryResult.ITEM_NOT_FOUND;
      const refusal = this.checkUnique(template, count);
      if (refusal) return refusal;
      const position = this.store(newItem(template, count), into);
      if (position === undefined) return InventoryResult.INVENTORY_FULL;
      this.receipts.push({ item: entry, count, position, isFromNpc: source === "npc" });
    }
    return InventoryResult.OK;
  }

  /** Destroys items, those carried before those worn. */
  take(amounts: readonly ItemAmount[]): Result {
    for (const { item: entry, count } of amounts) {
      let left = count;
      const worn = [...this.items.keys()].filter((each) =>
        isWorn(each) && this.contentsOf(each).length === 0
      );
      for (const position of [...this.storage(), ...worn]) {
        if (left > 0 && this.items.get(position)?.entry === entry) left -= this.lift(position, left).count;
      }
      if (left > 0) return InventoryResult.ITEM_NOT_FOUND;
    }
    return InventoryResult.OK;
  }

  checkUnique({ entry, maxCount }: ItemTemplate, more: number): Result {
    const isTooMany = maxCount > 0 && countIn(this.items, entry) + more > maxCount;
    return isTooMany ? InventoryResult.CANT_CARRY_MORE_OF_THIS : InventoryResult.OK;
  }

  /** Takes up to `count` off the stack that is there. Unless it is put somewhere, it is destroyed. */
  lift(position: Position, count: number = Infinity): Item {
    const item = this.items.get(position)!;
    if (count >= item.count) {
      this.items.delete(position);
      return item;
    }
    this.items.set(position, { ...item, count: item.count - count });
    return { ...item, id: UNNUMBERED, count };
  }

  /** Fills stacks, then free slots. Returns the last position used, or undefined where room ran out. */
  store(item: Item, into?: Destination): Position | undefined {
    const everywhere = this.storage(), inBag = everywhere.filter((each) => bagOf(each) === into?.bag);
    let rest = item;
    for (const area of [inBag.filter((each) => slotOf(each) === into?.slot), inBag, everywhere]) {
      const stacksFirst = area.toSorted((one, other) =>
        Number(this.items.has(other)) - Number(this.items.has(one))
      );
      for (const position of stacksFirst) {
        rest = this.fill(position, rest);
        if (rest.count === 0) return position;
      }
    }
  }

  /** How many more of this item the slot can hold. */
  roomAt(position: Position, item: Item): number {
    const there = this.items.get(position);
    if (there && there.entry !== item.entry) return 0;
    return Math.max(0, templateOfItem(this.world, item).stackSize - (there?.count ?? 0));
  }

  /** Puts as much of the item as fits into one slot, and returns the rest. */
  fill(position: Position, item: Item): Item {
    const there = this.items.get(position), count = Math.min(item.count, this.roomAt(position, item));
    if (count === 0) return item;
    const isBound = item.isBound || there?.isBound === true;
    this.items.set(position, { ...there ?? item, isBound, count: (there?.count ?? 0) + count });
    return { ...item, id: there ? item.id : UNNUMBERED, count: item.count - count };
  }

  /** Every slot of the backpack and of the worn bags. */
  storage(): Position[] {
    return [...BACKPACK_POSITIONS, ...BAG_POSITIONS.flatMap((bag) => this.#slotsOfBag(bag))];
  }

  /** The filled slots of the bag that is worn there; none for any other position. */
  contentsOf(position: Position): Position[] {
    return this.#slotsOfBag(position).filter((each) => this.items.has(each));
  }

  #slotsOfBag(position: Position): Position[] {
    const size = isBagSlot(position) ? this.templateAt(position)?.containerSlots ?? 0 : 0;
    return slotsIn(slotOf(position), 0, Math.min(size, MAX_BAG_SIZE));
  }
}
