/** Words for writing items. */
import { School } from "../../client/spell_codes.ts";
import {
  BagFamily,
  Bonding,
  InventoryType,
  ItemClass,
  ItemFlag,
  ItemSpellTrigger,
  type ItemTemplate,
  Quality,
} from "../../content/items.ts";

export type ItemTraits = Partial<ItemTemplate>;

const METAL = 1, WOOD = 2, CHAIN = 5, FABRIC = 7, HIDE = 8;
const ANYONE = -1;
/** A vendor asks this many times what it pays. */
const MARKUP = 4;
const ARROWS = 2;
const BUNDLE_DISPLAY = 18499;

export const SWORD: ItemTraits = {
  subclass: 7,
  inventoryType: InventoryType.MAIN_HAND,
  material: METAL,
  sheath: 3,
  displayId: 22078,
  attackTimeMs: 2100,
};
export const AXE: ItemTraits = { ...SWORD, subclass: 0 };
export const MACE: ItemTraits = { ...SWORD, subclass: 4, attackTimeMs: 2300 };
export const DAGGER: ItemTraits = {
  ...SWORD,
  subclass: 15,
  inventoryType: InventoryType.ONE_HAND,
  displayId: 22136,
  attackTimeMs: 1600,
};
export const STAFF: ItemTraits = {
  subclass: 10,
  inventoryType: InventoryType.TWO_HAND,
  material: WOOD,
  sheath: 2,
  displayId: 7310,
  attackTimeMs: 2900,
};
export const BOW: ItemTraits = {
  subclass: 2,
  inventoryType: InventoryType.RANGED,
  material: WOOD,
  displayId: 8106,
  attackTimeMs: 2300,
  ammoType: ARROWS,
  rangeModifier: 100,
};

/** `armor` is that of a chest piece, for each item level. */
export const GARMENT: ItemTraits = { subclass: 0, material: FABRIC, displayId: 9891, armor: 0 };
export const CLOTH: ItemTraits = {
  subclass: 1,
  material: FABRIC,
  maxDurability: 25,
  displayId: 12647,
  armor: 2,
};
export const LEATHER: ItemTraits = {
  subclass: 2,
  material: HIDE,
  maxDurability: 45,
  displayId: 9995,
  armor: 6,
};
export const MAIL: ItemTraits = {
  subclass: 3,
  material: CHAIN,
  maxDurability: 55,
  displayId: 9995,
  armor: 13,
};
export const SHIELD: ItemTraits = {
  subclass: 6,
  material: WOOD,
  sheath: 4,
  maxDurability: 20,
  block: 1,
  displayId: 18730,
  armor: 20,
};

/** Items of one category share a cooldown. */
export const Cooldown = {
  FOOD: { category: 11, categoryCooldownMs: 1000 },
  DRINK: { category: 59, categoryCooldownMs: 1000 },
  POTION: { category: 4, categoryCooldownMs: 120_000 },
} as const;

/** Of a chest piece's armour and price, for the slots that have less than all of it. */
const SLOT_SHARES: Readonly<Record<number, number>> = {
  [InventoryType.HEAD]: 0.8,
  [InventoryType.LEGS]: 0.9,
  [InventoryType.FEET]: 0.7,
  [InventoryType.HANDS]: 0.6,
  [InventoryType.WAIST]: 0.5,
  [InventoryType.WRISTS]: 0.4,
  [InventoryType.CLOAK]: 0.5,
};
const DAMAGE_PER_SECOND = { base: 1, perLevel: 0.5, twoHanded: 1.3, spread: 0.3 } as const;

/** `sellPrice` is the copper that a vendor pays for it. */
export function item(entry: number, name: string, sellPrice: number, ...traits: ItemTraits[]): ItemTemplate {
  const plain: ItemTemplate = {
    entry,
    name,
    description: "",
    class: ItemClass.MISC,
    subclass: 0,
    displayId: BUNDLE_DISPLAY,
    quality: Quality.COMMON,
    flags: 0,
    buyCount: 1,
    buyPrice: MARKUP * sellPrice,
    sellPrice,
    inventoryType: InventoryType.NONE,
    allowedClasses: ANYONE,
    allowedRaces: ANYONE,
    itemLevel: 1,
    requiredLevel: 0,
    maxCount: 0,
    stackSize: 1,
    containerSlots: 0,
    stats: [],
    damages: [],
    attackTimeMs: 0,
    armor: 0,
    block: 0,
    spells: [],
    bonding: Bonding.NONE,
    material: 0,
    sheath: 0,
    maxDurability: 0,
  };
  return Object.assign(plain, ...traits);
}

export function hitting(kind: ItemTraits, min: number, max: number): ItemTraits {
  return {
    ...kind,
    class: ItemClass.WEAPON,
    damages: [{ min, max, school: School.PHYSICAL }],
    maxDurability: 20,
  };
}

export function worn(kind: ItemTraits, inventoryType: number, armor: number): ItemTraits {
  return { ...kind, class: ItemClass.ARMOR, inventoryType, armor };
}

/** Its damage and price follow from its item level. */
export function weapon(
  entry: number,
  name: string,
  itemLevel: number,
  kind: ItemTraits,
  more: ItemTraits = {},
): ItemTemplate {
  const { base, perLevel, twoHanded, spread } = DAMAGE_PER_SECOND;
  const heft = kind.inventoryType === InventoryType.TWO_HAND ? twoHanded : 1;
  const mean = (base + perLevel * itemLevel) * heft * kind.attackTimeMs! / 1000;
  const blow = hitting(kind, Math.round(mean * (1 - spread)), Math.round(mean * (1 + spread)));
  return item(entry, name, itemLevel * itemLevel, blow, { itemLevel }, more);
}

/** Its armour and price follow from its item level. */
export function apparel(
  entry: number,
  name: string,
  itemLevel: number,
  kind: ItemTraits,
  slot: number,
  more: ItemTraits = {},
): ItemTemplate {
  const share = SLOT_SHARES[slot] ?? 1, price = Math.round(itemLevel * itemLevel * share / 2);
  return item(entry, name, price, worn(kind, slot, Math.round(kind.armor! * itemLevel * share)), {
    itemLevel,
  }, more);
}

/** What makes gear a reward. `stat` is an `ItemStatType`. */
export function prize(stat: number, value: number): ItemTraits {
  return { quality: Quality.UNCOMMON, bonding: Bonding.ON_PICK_UP, stats: [{ type: stat, value }] };
}

export function consumable(spell: number, cooldown: typeof Cooldown[keyof typeof Cooldown]): ItemTraits {
  const use = { spell, trigger: ItemSpellTrigger.ON_USE, charges: -1, cooldownMs: 0, ...cooldown };
  return { class: ItemClass.CONSUMABLE, stackSize: 20, spells: [use] };
}

/** It is never used up. */
export function casting(spell: number, cooldownSeconds: number): ItemTraits {
  const cooldowns = { cooldownMs: 1000 * cooldownSeconds, category: 0, categoryCooldownMs: 0 };
  return { spells: [{ spell, trigger: ItemSpellTrigger.ON_USE, charges: 0, ...cooldowns }] };
}

export function arrows(damagePerSecond: number): ItemTraits {
  const damages = [{ min: damagePerSecond, max: damagePerSecond, school: School.PHYSICAL }];
  return {
    class: ItemClass.PROJECTILE,
    subclass: ARROWS,
    inventoryType: InventoryType.AMMO,
    bagFamily: BagFamily.ARROWS,
    stackSize: 200,
    buyCount: 200,
    damages,
  };
}

export function bag(containerSlots: number): ItemTraits {
  return { class: ItemClass.CONTAINER, inventoryType: InventoryType.BAG, containerSlots, displayId: 1816 };
}

export function junk(entry: number, name: string, sellPrice: number): ItemTemplate {
  return item(entry, name, sellPrice, { quality: Quality.POOR, stackSize: 10 });
}

export function questItem(
  entry: number,
  name: string,
  description: string,
  ...more: ItemTraits[]
): ItemTemplate {
  return item(
    entry,
    name,
    0,
    {
      class: ItemClass.QUEST,
      bonding: Bonding.QUEST,
      flags: ItemFlag.ONE_FOR_EACH_LOOTER,
      stackSize: 10,
      description,
    },
    ...more,
  );
}
