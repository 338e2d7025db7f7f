/** A bag and a slot as one number, which can key a map. */
import {
  BUYBACK_SLOTS,
  FIRST_BACKPACK_SLOT,
  FIRST_BAG_SLOT,
  FIRST_BANK_BAG_SLOT,
  FIRST_BANK_SLOT,
  FIRST_BUYBACK_SLOT,
  OWN_SLOTS,
} from "../../protocol/codes/slots.ts";
import type { ItemPosition } from "../../protocol/messages/items.ts";

export type Position = number;

export function positionOf({ bag, slot }: ItemPosition): Position {
  return bag << 8 | slot;
}

export function ownSlot(slot: number): Position {
  return positionOf({ bag: OWN_SLOTS, slot });
}

export function bagOf(position: Position): number {
  return position >> 8;
}

export function slotOf(position: Position): number {
  return position & 0xff;
}

export function slotsIn(bag: number, first: number, count: number): Position[] {
  return Array.from({ length: count }, (_, i) => positionOf({ bag, slot: first + i }));
}

export const BAG_POSITIONS: readonly Position[] = slotsIn(
  OWN_SLOTS,
  FIRST_BAG_SLOT,
  FIRST_BACKPACK_SLOT - FIRST_BAG_SLOT,
);
export const BACKPACK_POSITIONS: readonly Position[] = slotsIn(
  OWN_SLOTS,
  FIRST_BACKPACK_SLOT,
  FIRST_BANK_SLOT - FIRST_BACKPACK_SLOT,
);
export const BANK_POSITIONS: readonly Position[] = slotsIn(
  OWN_SLOTS,
  FIRST_BANK_SLOT,
  FIRST_BANK_BAG_SLOT - FIRST_BANK_SLOT,
);
export const BANK_BAG_POSITIONS: readonly Position[] = slotsIn(
  OWN_SLOTS,
  FIRST_BANK_BAG_SLOT,
  FIRST_BUYBACK_SLOT - FIRST_BANK_BAG_SLOT,
);
export const EQUIPMENT_POSITIONS: readonly Position[] = slotsIn(OWN_SLOTS, 0, FIRST_BAG_SLOT);
export const BUYBACK_POSITIONS: readonly Position[] = slotsIn(OWN_SLOTS, FIRST_BUYBACK_SLOT, BUYBACK_SLOTS);

/** An equipment slot or a bag slot. */
export function isWorn(position: Position): boolean {
  return bagOf(position) === OWN_SLOTS && slotOf(position) < FIRST_BACKPACK_SLOT;
}

/** A bag that lies there, worn or in the bank, can hold things. */
export function isBagSlot(position: Position): boolean {
  return BAG_POSITIONS.includes(position) || BANK_BAG_POSITIONS.includes(position);
}

export function isBanked(position: Position): boolean {
  const slot = bagOf(position) === OWN_SLOTS ? slotOf(position) : bagOf(position);
  return slot >= FIRST_BANK_SLOT && slot < FIRST_BUYBACK_SLOT;
}

/** What lies there has been sold, and is the player's no longer. */
export function isBuyback(position: Position): boolean {
  return BUYBACK_POSITIONS.includes(position);
}
