/** What is worn where. */
import type { Content } from "../../data/content/content.ts";
import { InventoryType, type ItemTemplate } from "../../data/content/items.ts";
import { Component } from "../kernel/component.ts";
import type { Player } from "../kernel/entity.ts";
import { EquipmentSlot, FIRST_BAG_SLOT } from "../protocol/codes/slots.ts";
import { PlayerField, VISIBLE_ITEM_STRIDE } from "../protocol/fields.ts";
import { enchantedTemplate, EnchantmentSlot } from "./inventory/enchantments.ts";
import type { Item } from "./inventory/state.ts";

const Slot = EquipmentSlot;
const VISIBLE_PROPERTY = 8;

const gearOf = new Component<readonly (ItemTemplate | undefined)[]>(() =>
  Array(FIRST_BAG_SLOT).fill(undefined)
);

const SLOTS_BY_TYPE: ReadonlyMap<number, readonly number[]> = new Map<number, number[]>([
  [InventoryType.HEAD, [Slot.HEAD]],
  [InventoryType.NECK, [Slot.NECK]],
  [InventoryType.SHOULDERS, [Slot.SHOULDERS]],
  [InventoryType.SHIRT, [Slot.SHIRT]],
  [InventoryType.CHEST, [Slot.CHEST]],
  [InventoryType.ROBE, [Slot.CHEST]],
  [InventoryType.WAIST, [Slot.WAIST]],
  [InventoryType.LEGS, [Slot.LEGS]],
  [InventoryType.FEET, [Slot.FEET]],
  [InventoryType.WRISTS, [Slot.WRISTS]],
  [InventoryType.HANDS, [Slot.HANDS]],
  [InventoryType.FINGER, [Slot.FINGER_1, Slot.FINGER_2]],
  [InventoryType.TRINKET, [Slot.TRINKET_1, Slot.TRINKET_2]],
  [InventoryType.CLOAK, [Slot.BACK]],
  [InventoryType.ONE_HAND, [Slot.MAIN_HAND, Slot.OFF_HAND]],
  [InventoryType.TWO_HAND, [Slot.MAIN_HAND]],
  [InventoryType.MAIN_HAND, [Slot.MAIN_HAND]],
  [InventoryType.OFF_HAND, [Slot.OFF_HAND]],
  [InventoryType.SHIELD, [Slot.OFF_HAND]],
  [InventoryType.HOLDABLE, [Slot.OFF_HAND]],
  [InventoryType.RANGED, [Slot.RANGED]],
  [InventoryType.RANGED_RIGHT, [Slot.RANGED]],
  [InventoryType.THROWN, [Slot.RANGED]],
  [InventoryType.RELIC, [Slot.RANGED]],
  [InventoryType.TABARD, [Slot.TABARD]],
  [InventoryType.BAG, [0, 1, 2, 3].map((bag) => FIRST_BAG_SLOT + bag)],
]);

/** The equipment or bag slots that an item fits, the usual one first. */
export function slotsFor(item: ItemTemplate): readonly number[] {
  return SLOTS_BY_TYPE.get(item.inventoryType) ?? [];
}

/** The item entry in each equipment slot; 0 where there is none. */
export function wornEntries(player: Player): number[] {
  const entries: number[] = [];
  for (let slot = 0; slot < FIRST_BAG_SLOT; slot++) entries.push(player.fields.get(visibleField(slot)));
  return entries;
}

export function wornItems(content: Content, player: Player): (ItemTemplate | undefined)[] {
  return wornEntries(player).map((entry) => content.items.get(entry));
}

/** By equipment slot, what counts towards the player's figures: nothing broken, and with its enchantments. */
export function usableGear(player: Player): readonly (ItemTemplate | undefined)[] {
  return gearOf.of(player);
}

/** Takes what is worn, by equipment slot, and shows it to all. */
export function setGear(content: Content, player: Player, worn: readonly (Item | undefined)[]): void {
  worn.forEach((item, slot) => {
    const field = visibleField(slot);
    player.fields.set(field, item?.entry ?? 0);
    player.fields.set(field + 1 + EnchantmentSlot.PERMANENT, item?.enchantment ?? 0);
    player.fields.set(field + 1 + EnchantmentSlot.TIMED, item?.timedEnchantment?.id ?? 0);
    player.fields.set(field + VISIBLE_PROPERTY, item?.property ?? 0);
  });
  gearOf.set(
    player,
    worn.map((item) => item && !isBroken(content, item) ? enchantedTemplate(content, item) : undefined),
  );
}

function isBroken(content: Content, { entry, wear = 0 }: Item): boolean {
  const { maxDurability } = content.items.get(entry)!;
  return maxDurability > 0 && wear >= maxDurability;
}

function visibleField(slot: number): number {
  return PlayerField.VISIBLE_ITEMS + VISIBLE_ITEM_STRIDE * slot;
}
