/** What we wear and carry, read from our own fields and those of our items. */
import {
  BUYBACK_SLOTS,
  FIRST_BANK_BAG_SLOT,
  FIRST_BANK_SLOT,
  FIRST_BUYBACK_SLOT,
  FIRST_KEYRING_SLOT,
  MAX_BAG_SIZE,
  OWN_SLOT_COUNT,
} from "../../../world/protocol/codes/slots.ts";
import { ContainerField, ItemField, ItemState, PlayerField } from "../../../world/protocol/fields.ts";
import { BACKPACK, BACKPACK_SLOTS, FIRST_BACKPACK_SLOT, FIRST_BAG_SLOT } from "../../contract/constants.ts";
import type { InventoryView, ItemView } from "../../contract/view.ts";
import type { Game } from "../game.ts";
import { ownItem } from "./particulars.ts";
import type { SeenObject } from "./seen_object.ts";

const WORDS_IN_A_GUID = 2;

export function inventoryOf(game: Game): InventoryView {
  const bags = itemsIn(game, BACKPACK, FIRST_BAG_SLOT, FIRST_BACKPACK_SLOT)
    .map((bag) => ({ ...bag, numSlots: sizeOf(game.objects.get(BigInt(bag.guid))) }));
  const items = [
    ...itemsIn(game, BACKPACK, FIRST_BACKPACK_SLOT, FIRST_BACKPACK_SLOT + BACKPACK_SLOTS),
    ...bags.flatMap(({ slot, numSlots }) => itemsIn(game, slot, 0, numSlots)),
  ];
  const banked = itemsIn(game, BACKPACK, FIRST_BANK_SLOT, FIRST_BUYBACK_SLOT);
  const totalSlots = bags.reduce((sum, { numSlots }) => sum + numSlots, BACKPACK_SLOTS);
  return {
    equipment: itemsIn(game, BACKPACK, 0, FIRST_BAG_SLOT),
    bags,
    items: [...items, ...itemsIn(game, BACKPACK, FIRST_KEYRING_SLOT, OWN_SLOT_COUNT)],
    bank: [
      ...banked,
      ...banked.flatMap(({ slot }) => slot < FIRST_BANK_BAG_SLOT ? [] : itemsIn(game, slot, 0, MAX_BAG_SIZE)),
    ],
    buyback: soldItems(game),
    freeSlots: totalSlots - items.length,
    totalSlots,
  };
}

export function itemAt(game: Game, bag: number, slot: number): SeenObject | undefined {
  if (bag === BACKPACK) {
    if (slot >= OWN_SLOT_COUNT || (slot >= FIRST_BUYBACK_SLOT && slot < FIRST_KEYRING_SLOT)) return undefined;
    return inOwnSlot(game, slot);
  }
  const container = (bag >= FIRST_BAG_SLOT && bag < FIRST_BACKPACK_SLOT) ||
      (bag >= FIRST_BANK_BAG_SLOT && bag < FIRST_BUYBACK_SLOT)
    ? itemAt(game, BACKPACK, bag)
    : undefined;
  if (!container || slot >= sizeOf(container)) return undefined;
  return game.objects.get(container.guidAt(ContainerField.SLOTS + WORDS_IN_A_GUID * slot));
}

function inOwnSlot(game: Game, slot: number): SeenObject | undefined {
  return game.objects.get(game.self.guidAt(PlayerField.INVENTORY + WORDS_IN_A_GUID * slot));
}

function soldItems(game: Game): InventoryView["buyback"] {
  return Array.from({ length: BUYBACK_SLOTS }).flatMap((_, i) => {
    const slot = FIRST_BUYBACK_SLOT + i, item = inOwnSlot(game, slot);
    if (!item) return [];
    return { ...viewOf(game, item, BACKPACK, slot), price: game.self.fields[PlayerField.BUYBACK_PRICES + i] };
  });
}

function sizeOf(bag: SeenObject | undefined): number {
  return Math.min(bag?.fields[ContainerField.SLOT_COUNT] ?? 0, MAX_BAG_SIZE);
}

function itemsIn(game: Game, bag: number, firstSlot: number, endSlot: number): ItemView[] {
  const items: ItemView[] = [];
  for (let slot = firstSlot; slot < endSlot; slot++) {
    const item = itemAt(game, bag, slot);
    if (item) items.push(viewOf(game, item, bag, slot));
  }
  return items;
}

function viewOf(game: Game, item: SeenObject, bag: number, slot: number): ItemView {
  const isBound = (item.fields[ItemField.FLAGS] & ItemState.SOULBOUND) !== 0;
  return { bag, slot, guid: String(item.guid), ...ownItem(game, item), ...isBound && { bound: true } };
}
