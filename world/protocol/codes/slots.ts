/** Where items sit. A position is a bag and a slot; the player's own slots count as bag 255. */

export const OWN_SLOTS = 255;

export const EquipmentSlot = {
  HEAD: 0,
  NECK: 1,
  SHOULDERS: 2,
  SHIRT: 3,
  CHEST: 4,
  WAIST: 5,
  LEGS: 6,
  FEET: 7,
  WRISTS: 8,
  HANDS: 9,
  FINGER_1: 10,
  FINGER_2: 11,
  TRINKET_1: 12,
  TRINKET_2: 13,
  BACK: 14,
  MAIN_HAND: 15,
  OFF_HAND: 16,
  RANGED: 17,
  TABARD: 18,
} as const;

export const FIRST_BAG_SLOT = 19;
export const FIRST_BACKPACK_SLOT = 23;
export const FIRST_BANK_SLOT = 39;
export const FIRST_BANK_BAG_SLOT = 63;
export const FIRST_BUYBACK_SLOT = 69;
export const BUYBACK_SLOTS = 12;
export const FIRST_KEYRING_SLOT = 81;
export const OWN_SLOT_COUNT = 97;
export const MAX_BAG_SIZE = 36;
