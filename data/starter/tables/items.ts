import { School } from "../../client/spell_codes.ts";
import {
  Bonding,
  InventoryType,
  ItemClass,
  ItemSpellTrigger,
  ItemStatType,
  type ItemTemplate,
} from "../../content/items.ts";
import { ITEMS, SPELLS } from "../ids.ts";

type Traits = Partial<ItemTemplate>;

const POOR = 0, COMMON = 1, UNCOMMON = 2;
const METAL = 1, WOOD = 2, FABRIC = 7, HIDE = 8;
const ANYONE = -1;
/** A vendor asks this many times what it pays. */
const MARKUP = 4;

const SWORD: Traits = { subclass: 7, inventoryType: InventoryType.MAIN_HAND, material: METAL, sheath: 3 };
const STAFF: Traits = { subclass: 10, inventoryType: InventoryType.TWO_HAND, material: WOOD, sheath: 2 };
const DAGGER: Traits = { subclass: 15, inventoryType: InventoryType.ONE_HAND, material: METAL, sheath: 3 };
const GARMENT: Traits = { subclass: 0, material: FABRIC };
const CLOTH: Traits = { subclass: 1, material: FABRIC, maxDurability: 25 };
const LEATHER: Traits = { subclass: 2, material: HIDE, maxDurability: 45 };
const SHIELD: Traits = { subclass: 6, material: WOOD, sheath: 4, maxDurability: 20, block: 1 };

/** Items of one category share a cooldown. */
const FOOD = { category: 11, categoryCooldownMs: 1000 };
const DRINK = { category: 59, categoryCooldownMs: 1000 };
const POTION = { category: 4, categoryCooldownMs: 120_000 };

/** Each has its entry, name, display and the copper that a vendor pays for it. */
export const ITEM_ROWS: readonly ItemTemplate[] = [
  item(ITEMS.sword, "Notched Camp Sword", 1542, 6, weapon(SWORD, 2, 4, 2000)),
  item(ITEMS.shield, "Barrel-Lid Buckler", 18730, 2, armor(SHIELD, InventoryType.SHIELD, 6)),
  item(ITEMS.shirt, "Homespun Shirt", 9891, 1, armor(GARMENT, InventoryType.SHIRT, 0)),
  item(ITEMS.trousers, "Darned Trousers", 9892, 1, armor(CLOTH, InventoryType.LEGS, 2)),
  item(ITEMS.boots, "Resoled Boots", 10141, 1, armor(GARMENT, InventoryType.FEET, 0)),
  item(ITEMS.staff, "Hazel Switch", 472, 8, weapon(STAFF, 3, 6, 2800)),
  item(ITEMS.robe, "Ink-Stained Robe", 12647, 1, armor(CLOTH, InventoryType.ROBE, 3)),
  item(ITEMS.slippers, "Felt Slippers", 9929, 1, armor(GARMENT, InventoryType.FEET, 0)),

  item(ITEMS.bread, "Barley Bannock", 6399, 1, {
    ...consumable(SPELLS.eat, FOOD),
    buyCount: 5,
    buyPrice: 20,
  }),
  item(ITEMS.water, "Flask of Brook Water", 18084, 1, {
    ...consumable(SPELLS.drink, DRINK),
    buyCount: 5,
    buyPrice: 20,
  }),
  item(ITEMS.potion, "Yarrow Draught", 15710, 6, { ...consumable(SPELLS.potion, POTION), stackSize: 5 }),
  item(ITEMS.pouch, "Forager's Pouch", 1816, 10, {
    class: ItemClass.CONTAINER,
    inventoryType: InventoryType.BAG,
    containerSlots: 6,
  }),
  item(ITEMS.dagger, "Turnip Knife", 22136, 12, weapon(DAGGER, 2, 5, 1600)),
  item(ITEMS.jerkin, "Drover's Jerkin", 9995, 14, armor(LEATHER, InventoryType.CHEST, 32)),

  item(ITEMS.hide, "Scuffed Hide", 7086, 5, { quality: POOR, stackSize: 10 }),
  item(ITEMS.meat, "Strip of Dried Meat", 2473, 2, consumable(SPELLS.eat, FOOD)),
  item(ITEMS.surveyPage, "Muddy Survey Page", 18499, 0, {
    class: ItemClass.QUEST,
    bonding: Bonding.QUEST,
    stackSize: 10,
    description: "Half a map of the valley, and a whole thumbprint.",
  }),

  item(
    ITEMS.rewardSword,
    "Wallwatch Blade",
    22078,
    30,
    prize(weapon(SWORD, 5, 9, 2100), ItemStatType.STRENGTH),
  ),
  item(
    ITEMS.rewardStaff,
    "Surveyor's Rod",
    7310,
    30,
    prize(weapon(STAFF, 8, 13, 2900), ItemStatType.INTELLECT),
  ),
  item(
    ITEMS.rewardBoots,
    "Far-Walker's Shoes",
    9915,
    20,
    prize(armor(CLOTH, InventoryType.FEET, 9), ItemStatType.STAMINA),
  ),
];

function item(
  entry: number,
  name: string,
  displayId: number,
  sellPrice: number,
  traits: Traits,
): ItemTemplate {
  return {
    entry,
    name,
    description: "",
    class: ItemClass.MISC,
    subclass: 0,
    displayId,
    quality: COMMON,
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
    ...traits,
  };
}

function weapon(kind: Traits, min: number, max: number, attackTimeMs: number): Traits {
  const damages = [{ min, max, school: School.PHYSICAL }];
  return { ...kind, class: ItemClass.WEAPON, damages, attackTimeMs, maxDurability: 20 };
}

function armor(kind: Traits, inventoryType: number, points: number): Traits {
  return { ...kind, class: ItemClass.ARMOR, inventoryType, armor: points };
}

function consumable(spell: number, cooldown: typeof FOOD): Traits {
  const use = { spell, trigger: ItemSpellTrigger.ON_USE, charges: -1, cooldownMs: 0, ...cooldown };
  return { class: ItemClass.CONSUMABLE, stackSize: 20, spells: [use] };
}

function prize(gear: Traits, stat: number): Traits {
  return {
    ...gear,
    quality: UNCOMMON,
    itemLevel: 5,
    bonding: Bonding.ON_PICK_UP,
    stats: [{ type: stat, value: 2 }],
  };
}
