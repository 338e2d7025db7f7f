export const ItemClass = {
  CONSUMABLE: 0,
  CONTAINER: 1,
  WEAPON: 2,
  ARMOR: 4,
  REAGENT: 5,
  PROJECTILE: 6,
  RECIPE: 9,
  QUIVER: 11,
  QUEST: 12,
  KEY: 13,
  MISC: 15,
} as const;
export const ItemFlag = {
  CONJURED: 0x2,
  HAS_LOOT: 0x4,
  NO_USER_DESTROY: 0x20,
  WRAPPER: 0x200,
  ONE_FOR_EACH_LOOTER: 0x800,
  UNSIGNED: 0x2_0000,
} as const;
export const ItemExtraFlag = { AGES_OFFLINE: 0x1 } as const;
export const Quality = {
  POOR: 0,
  COMMON: 1,
  UNCOMMON: 2,
  RARE: 3,
  EPIC: 4,
  LEGENDARY: 5,
  ARTIFACT: 6,
} as const;

/** The one entry that a client takes for a guild's charter. */
export const GUILD_CHARTER = 5863;

export const RED_PAPER = 5042;
/** Each kind of wrapping paper, and the gift that it makes. No table says so. */
export const WRAPPINGS: ReadonlyMap<number, number> = new Map([
  [RED_PAPER, 5043],
  [5048, 5044],
  [17303, 17302],
  [17304, 17305],
  [17307, 17308],
  [21830, 21831],
]);

export const BagFamily = {
  ARROWS: 1,
  BULLETS: 2,
  SOUL_SHARDS: 3,
  HERBS: 6,
  ENCHANTING: 7,
  ENGINEERING: 8,
  KEYS: 9,
} as const;
export const Bonding = { NONE: 0, ON_PICK_UP: 1, ON_EQUIP: 2, ON_USE: 3, QUEST: 4 } as const;
export const ItemStatType = {
  MANA: 0,
  HEALTH: 1,
  AGILITY: 3,
  STRENGTH: 4,
  INTELLECT: 5,
  SPIRIT: 6,
  STAMINA: 7,
} as const;
export const ItemSpellTrigger = { ON_USE: 0, ON_EQUIP: 1, ON_HIT: 2 } as const;

export const InventoryType = {
  NONE: 0,
  HEAD: 1,
  NECK: 2,
  SHOULDERS: 3,
  SHIRT: 4,
  CHEST: 5,
  WAIST: 6,
  LEGS: 7,
  FEET: 8,
  WRISTS: 9,
  HANDS: 10,
  FINGER: 11,
  TRINKET: 12,
  ONE_HAND: 13,
  SHIELD: 14,
  RANGED: 15,
  CLOAK: 16,
  TWO_HAND: 17,
  BAG: 18,
  TABARD: 19,
  ROBE: 20,
  MAIN_HAND: 21,
  OFF_HAND: 22,
  HOLDABLE: 23,
  AMMO: 24,
  THROWN: 25,
  RANGED_RIGHT: 26,
  QUIVER: 27,
  RELIC: 28,
} as const;

export interface ItemSpell {
  readonly spell: number;
  readonly trigger: number;
  /** Negative where the item is used up with its last charge; 0 for no limit. */
  readonly charges: number;
  /** -1 leaves the spell's own. */
  readonly cooldownMs: number;
  readonly category: number;
  readonly categoryCooldownMs: number;
  /** For one that goes off on a hit: how often in a minute of swings. Without it, the spell's own chance counts. */
  readonly procsPerMinute?: number;
}

/** The figures that few items have, each with its column. An item that lacks one has 0. */
export const ITEM_TRAIT_COLUMNS = {
  requiredSkill: "RequiredSkill",
  requiredSkillRank: "RequiredSkillRank",
  requiredSpell: "requiredspell",
  requiredHonorRank: "requiredhonorrank",
  requiredCityRank: "RequiredCityRank",
  requiredFaction: "RequiredReputationFaction",
  requiredFactionRank: "RequiredReputationRank",
  ammoType: "ammo_type",
  rangeModifier: "RangedModRange",
  pageText: "PageText",
  language: "LanguageID",
  pageMaterial: "PageMaterial",
  startsQuest: "startquest",
  lock: "lockid",
  disenchantLootId: "DisenchantID",
  /** A key of `randomPropertyChances`. */
  randomProperty: "RandomProperty",
  itemSet: "itemset",
  area: "area",
  map: "Map",
  bagFamily: "BagFamily",
  /** What kind of food it is to a pet, from 1. */
  foodType: "FoodType",
  minLootMoney: "minMoneyLoot",
  maxLootMoney: "maxMoneyLoot",
  durationSeconds: "Duration",
  extraFlags: "ExtraFlags",
} as const;
export const RESISTANCE_COLUMNS = [
  "holy_res",
  "fire_res",
  "nature_res",
  "frost_res",
  "shadow_res",
  "arcane_res",
];

type ItemTraits = { readonly [Trait in keyof typeof ITEM_TRAIT_COLUMNS]?: number };

/** `item_template`. */
export interface ItemTemplate extends ItemTraits {
  readonly entry: number;
  readonly name: string;
  readonly description: string;
  readonly class: number;
  readonly subclass: number;
  readonly displayId: number;
  readonly quality: number;
  readonly flags: number;
  /** How many one purchase gives for `buyPrice`. */
  readonly buyCount: number;
  readonly buyPrice: number;
  readonly sellPrice: number;
  readonly inventoryType: number;
  /** Bit masks, where bit 0 is id 1; -1 allows all. */
  readonly allowedClasses: number;
  readonly allowedRaces: number;
  readonly itemLevel: number;
  readonly requiredLevel: number;
  /** How many one character may own; 0 for no limit. */
  readonly maxCount: number;
  readonly stackSize: number;
  readonly containerSlots: number;
  readonly stats: readonly { readonly type: number; readonly value: number }[];
  readonly damages: readonly { readonly min: number; readonly max: number; readonly school: number }[];
  readonly attackTimeMs: number;
  readonly armor: number;
  /** Holy to arcane, where it has any. */
  readonly resistances?: readonly number[];
  readonly block: number;
  readonly spells: readonly ItemSpell[];
  readonly bonding: number;
  readonly material: number;
  readonly sheath: number;
  readonly maxDurability: number;
}

export interface ItemAmount {
  readonly item: number;
  readonly count: number;
}

/** `item_enchantment_template`. */
export interface PropertyChance {
  readonly property: number;
  /** A weight among the rows of its key. */
  readonly chance: number;
}

/** `page_text`. */
export interface Page {
  readonly text: string;
  /** 0 on the last. */
  readonly next: number;
}
