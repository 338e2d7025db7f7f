/** Which slots a player has, and what each takes. */
import { BagFamily, ItemClass, type ItemTemplate } from "../../../data/content/items.ts";
import type { Player } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import { FIRST_KEYRING_SLOT, OWN_SLOTS } from "../../protocol/codes/slots.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { type Position, slotsIn } from "./positions.ts";

const BANK_BAGS_BYTE = 2;
/** For every ten levels. */
const KEYRING_SIZES = [4, 4, 4, 4, 8, 12, 12];

/** What a special bag holds, by its class and subclass. */
const BAG_FAMILIES: Readonly<Record<number, Readonly<Record<number, number>>>> = {
  [ItemClass.CONTAINER]: {
    1: BagFamily.SOUL_SHARDS,
    2: BagFamily.HERBS,
    3: BagFamily.ENCHANTING,
    4: BagFamily.ENGINEERING,
  },
  [ItemClass.QUIVER]: { 2: BagFamily.ARROWS, 3: BagFamily.BULLETS },
};

/** Undefined for a bag that holds anything. */
export function familyHeldBy(bag: ItemTemplate): number | undefined {
  return BAG_FAMILIES[bag.class]?.[bag.subclass];
}

export function keyringOf(player: Player): Position[] {
  const step = Math.min(Math.floor(levelOf(player) / 10), KEYRING_SIZES.length - 1);
  return slotsIn(OWN_SLOTS, FIRST_KEYRING_SLOT, KEYRING_SIZES[step]);
}

/** How many of the bank's bag slots the player has bought. */
export function bankBagSlotsOf(player: Player): number {
  return player.fields.byte(PlayerField.BYTES_2, BANK_BAGS_BYTE);
}

export function setBankBagSlots(player: Player, count: number): void {
  player.fields.setByte(PlayerField.BYTES_2, BANK_BAGS_BYTE, count);
}
