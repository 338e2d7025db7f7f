/** What characters start with, and what is sold or found all over the valley. */
import { AuraInterrupt, AuraType, Power, SpellAttribute, SpellEffectType } from "../../client/spell_codes.ts";
import type { Spell } from "../../client/tables.ts";
import {
  BagFamily,
  Bonding,
  InventoryType,
  ItemClass,
  ItemStatType,
  type ItemTemplate,
} from "../../content/items.ts";
import type { LootRow } from "../../content/loot.ts";
import type { Hub } from "../builders/hubs.ts";
import {
  apparel,
  arrows,
  AXE,
  bag,
  BOW,
  CLOTH,
  consumable,
  Cooldown,
  DAGGER,
  GARMENT,
  hitting,
  item,
  type ItemTraits,
  junk,
  LEATHER,
  MACE,
  MAIL,
  prize,
  SHIELD,
  STAFF,
  SWORD,
  worn,
} from "../builders/items.ts";
import { oneOf } from "../builders/loot.ts";
import { aura, effect, energize, lasting, SELF, spell, type Trait } from "../builders/spells.ts";
import { ITEMS, SPELLS } from "../ids.ts";

const { CHEST, ROBE, LEGS, FEET, HANDS, WAIST, WRISTS, HEAD, CLOAK, FINGER, SHIRT } = InventoryType;

const MEAL: readonly Trait[] = [
  lasting(20),
  {
    attributes: SpellAttribute.CASTABLE_WHILE_SITTING | SpellAttribute.NOT_IN_COMBAT,
    auraInterruptFlags: AuraInterrupt.STANDING_UP,
  },
];
const ARROW_QUIVER = 2;

const STARTING_GEAR: readonly ItemTemplate[] = [
  item(ITEMS.sword, "Notched Camp Sword", 6, hitting(SWORD, 2, 4), { displayId: 1542, attackTimeMs: 2000 }),
  item(ITEMS.mallet, "Tent Mallet", 6, hitting(MACE, 2, 5)),
  item(ITEMS.hatchet, "Kindling Hatchet", 6, hitting(AXE, 2, 4)),
  item(ITEMS.shiv, "Letter Opener", 6, hitting(DAGGER, 2, 3)),
  item(ITEMS.staff, "Hazel Switch", 8, hitting(STAFF, 3, 6), { displayId: 472, attackTimeMs: 2800 }),
  item(ITEMS.bow, "Bent Stick with String", 6, hitting(BOW, 2, 5)),
  item(ITEMS.quiver, "Old Boot Quiver", 1, {
    class: ItemClass.QUIVER,
    subclass: ARROW_QUIVER,
    inventoryType: InventoryType.BAG,
    containerSlots: 6,
    bagFamily: BagFamily.ARROWS,
  }),
  item(ITEMS.shield, "Barrel-Lid Buckler", 2, worn(SHIELD, InventoryType.SHIELD, 6)),
  item(ITEMS.shirt, "Homespun Shirt", 1, worn(GARMENT, SHIRT, 0)),
  item(ITEMS.vest, "Hand-Me-Down Vest", 1, worn(LEATHER, CHEST, 10)),
  item(ITEMS.trousers, "Darned Trousers", 1, worn(CLOTH, LEGS, 2), { displayId: 9892 }),
  item(ITEMS.boots, "Resoled Boots", 1, worn(GARMENT, FEET, 0), { displayId: 10141 }),
  item(ITEMS.robe, "Ink-Stained Robe", 1, worn(CLOTH, ROBE, 3)),
  item(ITEMS.slippers, "Felt Slippers", 1, worn(GARMENT, FEET, 0), { displayId: 9929 }),
];

const PROVISIONS: readonly ItemTemplate[] = [
  item(ITEMS.bread, "Barley Bannock", 1, consumable(SPELLS.eat, Cooldown.FOOD), fiveFor(20), {
    displayId: 6399,
  }),
  item(ITEMS.water, "Flask of Brook Water", 1, consumable(SPELLS.drink, Cooldown.DRINK), fiveFor(20), {
    displayId: 18084,
  }),
  item(ITEMS.meat, "Strip of Dried Meat", 2, consumable(SPELLS.eat, Cooldown.FOOD), { displayId: 2473 }),
  item(ITEMS.pie, "Pie of the Day Before", 3, consumable(SPELLS.eatWell, Cooldown.FOOD), fiveFor(60), {
    requiredLevel: 5,
  }),
  item(ITEMS.cider, "Mug of Windfall Cider", 3, consumable(SPELLS.drinkWell, Cooldown.DRINK), fiveFor(60), {
    requiredLevel: 5,
  }),
  item(ITEMS.tea, "Conjured Cup of Tea", 0, consumable(SPELLS.drink, Cooldown.DRINK)),
  item(ITEMS.potion, "Yarrow Draught", 6, consumable(SPELLS.potion, Cooldown.POTION), {
    stackSize: 5,
    displayId: 15710,
  }),
  item(ITEMS.strongPotion, "Double Yarrow Draught", 15, consumable(SPELLS.strongPotion, Cooldown.POTION), {
    stackSize: 5,
    requiredLevel: 5,
  }),
  item(ITEMS.manaPotion, "Bluebell Cordial", 15, consumable(SPELLS.manaPotion, Cooldown.POTION), {
    stackSize: 5,
    requiredLevel: 5,
  }),
  item(ITEMS.gooseDown, "Pinch of Goose Down", 1, { class: ItemClass.REAGENT, stackSize: 20 }),
  item(ITEMS.arrow, "Fairly Straight Arrow", 0, arrows(1.5), { buyPrice: 10 }),
  item(ITEMS.barbedArrow, "Unkind Arrow", 0, arrows(3), { buyPrice: 50, requiredLevel: 6 }),
  item(ITEMS.pouch, "Forager's Pouch", 10, bag(6)),
  item(ITEMS.satchel, "Commodious Satchel", 60, bag(10)),
  item(ITEMS.dagger, "Turnip Knife", 12, hitting(DAGGER, 2, 5)),
  item(ITEMS.jerkin, "Drover's Jerkin", 14, worn(LEATHER, CHEST, 32)),
];

const FINDS: readonly ItemTemplate[] = [
  apparel(ITEMS.foundGloves, "Somebody's Gloves", 7, CLOTH, HANDS, lucky(ItemStatType.INTELLECT)),
  apparel(ITEMS.foundBelt, "Belt with Extra Holes", 7, LEATHER, WAIST, lucky(ItemStatType.AGILITY)),
  apparel(ITEMS.foundBracers, "Nearly Matching Bracers", 7, MAIL, WRISTS, lucky(ItemStatType.STRENGTH)),
  apparel(ITEMS.foundCap, "Thinking Cap", 7, CLOTH, HEAD, lucky(ItemStatType.SPIRIT)),
  apparel(ITEMS.foundCloak, "Former Curtain", 7, CLOTH, CLOAK, lucky(ItemStatType.STAMINA)),
  apparel(ITEMS.foundRing, "Curtain Ring", 7, GARMENT, FINGER, lucky(ItemStatType.STAMINA)),
];

/** What the camps' traders sell. */
export const CAMP_WARES: readonly number[] = [
  ITEMS.bread,
  ITEMS.water,
  ITEMS.potion,
  ITEMS.pouch,
  ITEMS.dagger,
  ITEMS.jerkin,
];
/** What those far from town sell. */
export const ROAD_WARES: readonly number[] = [
  ITEMS.bread,
  ITEMS.water,
  ITEMS.pie,
  ITEMS.cider,
  ITEMS.strongPotion,
  ITEMS.arrow,
  ITEMS.barbedArrow,
];

export const GOODS: Hub = {
  items: [
    ...STARTING_GEAR,
    ...PROVISIONS,
    ...FINDS,
    { ...junk(ITEMS.hide, "Scuffed Hide", 5), displayId: 7086 },
    junk(ITEMS.shell, "Cracked Shell", 5),
    junk(ITEMS.oddSock, "Odd Sock", 8),
  ],
  spells: [
    meal(SPELLS.eat, "Eating", 20, "health"),
    meal(SPELLS.drink, "Drinking", 45, "mana"),
    meal(SPELLS.eatWell, "Eating Well", 55, "health"),
    meal(SPELLS.drinkWell, "Drinking Well", 100, "mana"),
    spell(SPELLS.potion, "Yarrow Draught", {
      says: "Restores 60 to 80 health at once.",
      does: [effect(SpellEffectType.HEAL, SELF, 60, 80)],
    }),
    spell(SPELLS.strongPotion, "Double Yarrow Draught", {
      says: "Restores 130 to 160 health at once.",
      does: [effect(SpellEffectType.HEAL, SELF, 130, 160)],
    }),
    spell(SPELLS.manaPotion, "Bluebell Cordial", {
      says: "Restores 150 mana at once.",
      does: [energize(Power.MANA, 150)],
    }),
  ],
};

/** A piece of gear, this often in a hundred. */
export function chanceFind(percent: number): LootRow[] {
  return oneOf(FINDS.map(({ entry }) => entry), percent / FINDS.length);
}

function meal(id: number, name: string, amount: number, what: "health" | "mana"): Spell {
  return spell(id, name, {
    says: `Restores ${amount} ${what} every 5 seconds for 20 seconds, while you stay seated.`,
    is: MEAL,
    does: [
      what === "health"
        ? aura(AuraType.MOD_REGEN, SELF, amount)
        : aura(AuraType.MOD_POWER_REGEN, SELF, amount, Power.MANA),
    ],
  });
}

function fiveFor(buyPrice: number): ItemTraits {
  return { buyCount: 5, buyPrice };
}

function lucky(stat: number): ItemTraits {
  return { ...prize(stat, 2), bonding: Bonding.ON_EQUIP };
}
