import { BagFamily, type ItemAmount, type ItemTemplate } from "../../../data/content/items.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { FIRST_KEYRING_SLOT, MAX_BAG_SIZE, OWN_SLOTS } from "../../protocol/codes/slots.ts";
import {
  BACKPACK_POSITIONS,
  BAG_POSITIONS,
  bagOf,
  BANK_BAG_POSITIONS,
  BANK_POSITIONS,
  isBagSlot,
  isBanked,
  isWorn,
  ownSlot,
  type Position,
  slotOf,
  slotsIn,
} from "./positions.ts";
import {
  countWithBank,
  type Goods,
  type Item,
  itemsOf,
  moneyOf,
  newItem,
  rollProperty,
  templateOfItem,
  UNNUMBERED,
} from "./state.ts";
import { bankBagSlotsOf, familyHeldBy, keyringOf } from "./storage.ts";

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
  readonly source: ItemSource;
}

export type ItemSource = "npc" | "loot" | "spell";

export const MAX_MONEY = 0x7fff_fffe;
/** It is bound too, or the auction bot would buy it. */
export const WORTHLESS = { isWorthless: true, isBound: true } as const;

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
  give(amounts: readonly Goods[], source: ItemSource, into?: Destination): Result {
    for (const { item: entry, count, property, maker, isWorthless } of amounts) {
      const template = this.world.content.items.get(entry);
      if (!template) return InventoryResult.ITEM_NOT_FOUND;
      const refusal = this.checkUnique(template, count);
      if (refusal) return refusal;
      const item = {
        ...newItem(template, count, property ?? rollProperty(this.world, template)),
        ...isWorthless && WORTHLESS,
      };
      const position = this.store(maker ? { ...item, maker } : item, into);
      if (position === undefined) return InventoryResult.INVENTORY_FULL;
      this.receipts.push({ item: entry, count, position, source });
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
      for (const position of [...this.storage(), ...keyringOf(this.player), ...worn]) {
        if (left > 0 && this.items.get(position)?.entry === entry) left -= this.lift(position, left).count;
      }
      if (left > 0) return InventoryResult.ITEM_NOT_FOUND;
    }
    return InventoryResult.OK;
  }

  checkUnique({ entry, maxCount }: ItemTemplate, more: number): Result {
    const isTooMany = maxCount > 0 && countWithBank(this.items, entry) + more > maxCount;
    return isTooMany ? InventoryResult.CANT_CARRY_MORE_OF_THIS : InventoryResult.OK;
  }

  change(position: Position, change: Partial<Item>): Result {
    this.items.set(position, { ...this.items.get(position)!, ...change });
    return InventoryResult.OK;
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

  /** Fills stacks, then special slots, then any. Returns the last position used, or undefined where room ran out. */
  store(
    item: Item,
    into?: Destination,
    among: readonly Position[] = [...keyringOf(this.player), ...this.storage()],
  ): Position | undefined {
    const { bagFamily } = templateOfItem(this.world, item),
      families = among.map((each) => this.familyAt(each));
    const everywhere = [
      ...among.filter((_, i) => bagFamily && families[i] === bagFamily),
      ...among.filter((_, i) => !families[i]),
    ];
    const inBag = everywhere.filter((each) => bagOf(each) === into?.bag);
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
    if (there && (there.entry !== item.entry || there.loot || item.loot)) return 0;
    return Math.max(0, templateOfItem(this.world, item).stackSize - (there?.count ?? 0));
  }

  /** Puts as much of the item as fits into one slot, and returns the rest. */
  fill(position: Position, item: Item): Item {
    const there = this.items.get(position), count = Math.min(item.count, this.roomAt(position, item));
    if (count === 0) return item;
    const isBound = item.isBound || there?.isBound === true;
    const merged = { ...there ?? item, isBound, count: (there?.count ?? 0) + count };
    this.items.set(position, item.isWorthless ? { ...merged, ...WORTHLESS } : merged);
    return { ...item, id: there ? item.id : UNNUMBERED, count: item.count - count };
  }

  /** Every slot of the backpack and of the worn bags. */
  storage(): Position[] {
    return [...BACKPACK_POSITIONS, ...BAG_POSITIONS.flatMap((bag) => this.#slotsOfBag(bag))];
  }

  /** Every slot of the bank and of the bags in it. */
  bank(): Position[] {
    return [...BANK_POSITIONS, ...BANK_BAG_POSITIONS.flatMap((bag) => this.#slotsOfBag(bag))];
  }

  /** The `BagFamily` that a slot of the keyring or of a special bag is kept for. */
  familyAt(position: Position): number | undefined {
    if (bagOf(position) === OWN_SLOTS) {
      return slotOf(position) >= FIRST_KEYRING_SLOT ? BagFamily.KEYS : undefined;
    }
    const bag = this.templateAt(ownSlot(bagOf(position)));
    return bag && familyHeldBy(bag);
  }

  /** Whether there is such a slot, other than those for what is worn, and it takes such an item. */
  checkStorage(position: Position, { containerSlots, bagFamily }: ItemTemplate): Result {
    if (BANK_BAG_POSITIONS.includes(position)) {
      if (containerSlots === 0) return InventoryResult.NOT_A_BAG;
      const isBought = BANK_BAG_POSITIONS.indexOf(position) < bankBagSlotsOf(this.player);
      return isBought ? InventoryResult.OK : InventoryResult.MUST_PURCHASE_THAT_BAG_SLOT;
    }
    const slots = isBanked(position) ? this.bank() : [...this.storage(), ...keyringOf(this.player)];
    if (!slots.includes(position)) return InventoryResult.ITEM_DOESNT_GO_TO_SLOT;
    const family = this.familyAt(position);
    return !family || family === bagFamily ? InventoryResult.OK : InventoryResult.ITEM_DOESNT_GO_INTO_BAG;
  }

  /** The filled slots of the bag that is in use there; none for any other position. */
  contentsOf(position: Position): Position[] {
    return this.#slotsOfBag(position).filter((each) => this.items.has(each));
  }

  #slotsOfBag(position: Position): Position[] {
    const size = isBagSlot(position) ? this.templateAt(position)?.containerSlots ?? 0 : 0;
    return slotsIn(slotOf(position), 0, Math.min(size, MAX_BAG_SIZE));
  }
}
