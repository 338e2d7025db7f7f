/** Where each update field sits among an object's 32-bit words. A guid takes two. */

export const ObjectType = {
  ITEM: 1,
  CONTAINER: 2,
  CREATURE: 3,
  PLAYER: 4,
  GAME_OBJECT: 5,
  DYNAMIC_OBJECT: 6,
  CORPSE: 7,
} as const;
export type ObjectType = typeof ObjectType[keyof typeof ObjectType];

/** The value of `ObjectField.TYPE`: a bit for the object's own type and for each that it extends. */
export const TYPE_MASKS: Record<ObjectType, number> = {
  1: 0x03,
  2: 0x07,
  3: 0x09,
  4: 0x19,
  5: 0x21,
  6: 0x41,
  7: 0x81,
};
export const FIELD_COUNTS: Record<ObjectType, number> = {
  1: 48,
  2: 122,
  3: 188,
  4: 1282,
  5: 26,
  6: 16,
  7: 38,
};

export const ObjectField = { GUID: 0, TYPE: 2, ENTRY: 3, SCALE: 4 } as const;

/** The bits of an item's `FLAGS`. */
export const ItemState = { SOULBOUND: 0x1, UNLOCKED: 0x4, WRAPPED: 0x8 } as const;

export const ItemField = {
  OWNER: 6,
  CONTAINED: 8,
  CREATOR: 10,
  GIVER: 12,
  STACK_COUNT: 14,
  DURATION: 15,
  /** One for each of the item's five spells. */
  SPELL_CHARGES: 16,
  FLAGS: 21,
  /** For each of seven slots: id, time left, charges. */
  ENCHANTMENTS: 22,
  RANDOM_PROPERTY: 44,
  TEXT_ID: 45,
  DURABILITY: 46,
  MAX_DURABILITY: 47,
} as const;

export const ContainerField = {
  SLOT_COUNT: 48,
  /** A guid for each slot. */
  SLOTS: 50,
} as const;

export const AURA_SLOTS = 48;
/** Slots below this hold buffs. */
export const FIRST_DEBUFF_SLOT = 32;

export const UnitField = {
  CHARM: 6,
  PET: 8,
  CHARMED_BY: 10,
  SUMMONED_BY: 12,
  CREATED_BY: 14,
  TARGET: 16,
  CHANNEL_TARGET: 20,
  HEALTH: 22,
  /** One for each kind of power. */
  POWER: 23,
  MAX_HEALTH: 28,
  MAX_POWER: 29,
  LEVEL: 34,
  FACTION_TEMPLATE: 35,
  /** Race, class, gender, power type. */
  BYTES_0: 36,
  /** For each of three hands, a display id; and two words of class, subclass, material, inventory type and sheath. */
  HELD_DISPLAYS: 37,
  HELD_ITEMS: 40,
  FLAGS: 46,
  /** A spell id for each aura slot; then for each slot four bits of flags, a byte of level, and a byte of stacks less one. */
  AURAS: 47,
  AURA_FLAGS: 95,
  AURA_LEVELS: 101,
  AURA_STACKS: 113,
  AURA_STATES: 125,
  /** Main hand, off hand, ranged. */
  ATTACK_TIME: 126,
  BOUNDING_RADIUS: 129,
  COMBAT_REACH: 130,
  DISPLAY_ID: 131,
  NATIVE_DISPLAY_ID: 132,
  MOUNT_DISPLAY_ID: 133,
  MIN_DAMAGE: 134,
  MAX_DAMAGE: 135,
  /** Each followed by its maximum. */
  MIN_OFF_HAND_DAMAGE: 136,
  MIN_RANGED_DAMAGE: 171,
  /** Stand state, pet loyalty, form, visibility flags. */
  BYTES_1: 138,
  PET_NUMBER: 139,
  PET_NAMED_AT: 140,
  PET_XP: 141,
  PET_NEXT_LEVEL_XP: 142,
  DYNAMIC_FLAGS: 143,
  CHANNEL_SPELL: 144,
  CAST_SPEED: 145,
  CREATED_BY_SPELL: 146,
  NPC_FLAGS: 147,
  EMOTE_STATE: 148,
  /** Points in hand are shown as their complement, and a debt as it is. */
  TRAINING_POINTS: 149,
  /** One for each stat. */
  STATS: 150,
  /** One for each school; the first is armour. */
  RESISTANCES: 155,
  BASE_MANA: 162,
  BASE_HEALTH: 163,
  /** Sheath state, flags. */
  BYTES_2: 164,
  ATTACK_POWER: 165,
  /** Bonus in the low half, penalty in the high half. */
  ATTACK_POWER_MODS: 166,
  /** Less one. */
  ATTACK_POWER_MULTIPLIER: 167,
  /** Followed by the same two. */
  RANGED_ATTACK_POWER: 168,
  /** One for each school: what is added to a cost, and the share by which it grows. */
  COST_CHANGES: 173,
  COST_SHARES: 180,
} as const;

export const QUEST_LOG_SLOTS = 20;
/** Quest id; four 6-bit kill counts with a state byte on top; deadline. */
export const QUEST_LOG_STRIDE = 3;
export const QuestLogState = { COMPLETE: 1, FAILED: 2 } as const;
export const VISIBLE_ITEM_STRIDE = 12;
export const EXPLORED_WORDS = 64;
export const SKILL_SLOTS = 128;
/** Id; value and maximum; bonuses. */
export const SKILL_STRIDE = 3;

/** Of a player's `BYTES_3` for its rank, and of its `BYTES` for the highest that it has held. */
export const HONOR_RANK_BYTE = 3;

export const PlayerField = {
  DUEL_FLAG: 188,
  FLAGS: 190,
  GUILD_ID: 191,
  GUILD_RANK: 192,
  /** Skin, face, hair style, hair colour. */
  FEATURES: 193,
  /** Facial hair, unused, bank bag slots, rest state. */
  BYTES_2: 194,
  /** Gender, drunkenness, city rank, honor rank. */
  BYTES_3: 195,
  /** 1 or 2, once the duel has begun. */
  DUEL_TEAM: 196,
  QUEST_LOG: 198,
  /** For each equipment slot: the entry of what is worn, seven enchantments, its random property. */
  VISIBLE_ITEMS: 260,
  /** A guid for each of the player's own slots. */
  INVENTORY: 486,
  /** The guid of what it sees from. */
  VIEWPOINT: 712,
  COMBO_TARGET: 714,
  XP: 716,
  NEXT_LEVEL_XP: 717,
  SKILLS: 718,
  TALENT_POINTS: 1102,
  FREE_PROFESSIONS: 1103,
  TRACKED_CREATURES: 1104,
  TRACKED_RESOURCES: 1105,
  BLOCK_CHANCE: 1106,
  DODGE_CHANCE: 1107,
  PARRY_CHANCE: 1108,
  CRIT_CHANCE: 1109,
  RANGED_CRIT_CHANCE: 1110,
  /** A bit for each area. */
  EXPLORED: 1111,
  RESTED_XP: 1175,
  MONEY: 1176,
  /** What gear and auras add to each stat, and take from it. */
  STAT_BONUSES: 1177,
  STAT_PENALTIES: 1182,
  /** One for each school. */
  DAMAGE_BONUSES: 1201,
  DAMAGE_MULTIPLIERS: 1215,
  /** Flags, combo points, action bar toggles, highest honor rank. */
  BYTES: 1222,
  AMMO: 1223,
  SELF_RESURRECTION: 1224,
  BUYBACK_PRICES: 1226,
  BUYBACK_TIMES: 1238,
  /** Honorable in the low half, dishonorable in the high. */
  KILLS_TODAY: 1250,
  KILLS_YESTERDAY: 1251,
  KILLS_LAST_WEEK: 1252,
  KILLS_THIS_WEEK: 1253,
  HONOR_THIS_WEEK: 1254,
  HONORABLE_KILLS: 1255,
  DISHONORABLE_KILLS: 1256,
  HONOR_YESTERDAY: 1257,
  HONOR_LAST_WEEK: 1258,
  STANDING: 1259,
  /** In its first byte, from 0 to 255. The second has what it can detect. */
  RANK_PROGRESS: 1260,
  WATCHED_FACTION: 1261,
} as const;

export const GroundEffectField = { CASTER: 6, KIND: 8, SPELL: 9, RADIUS: 10, X: 11 } as const;

export const CorpseField = {
  OWNER: 6,
  FACING: 8,
  X: 9,
  Y: 10,
  Z: 11,
  DISPLAY_ID: 12,
  /** For each equipment slot a display id, with the inventory type in the top byte. */
  ITEMS: 13,
  /** Unused, race, gender, skin. */
  BYTES_1: 32,
  /** Face, hair style, hair colour, facial hair. */
  BYTES_2: 33,
  FLAGS: 35,
  DYNAMIC_FLAGS: 36,
} as const;

/** First and last word of each run of a unit's fields that only the unit itself is shown. */
export const PRIVATE_UNIT_FIELDS: readonly (readonly [first: number, last: number])[] = [
  [128, 128], // ranged attack time
  [134, 137], // damage
  [141, 142], // pet experience
  [149, 163], // training points, stats, resistances, base mana and health
  [165, 187], // attack power, ranged damage, cost modifiers
  [198, 257], // quest log
  [486, 1281], // inventory and all that follows
];

/** What Beast Lore shows its caster of a unit: its health in points, its damage and its resistances. */
export const STUDIED_FIELDS: readonly number[] = [
  UnitField.HEALTH,
  UnitField.MAX_HEALTH,
  ...Array.from({ length: 4 }, (_, i) => UnitField.MIN_DAMAGE + i),
  ...Array.from({ length: 7 }, (_, school) => UnitField.RESISTANCES + school),
];

/** What a player's group is shown as it is: health, which strangers get in percent, and the ids in the quest log. */
export const CONFIDED_FIELDS: readonly number[] = [
  UnitField.HEALTH,
  UnitField.MAX_HEALTH,
  ...Array.from({ length: QUEST_LOG_SLOTS }, (_, slot) => PlayerField.QUEST_LOG + QUEST_LOG_STRIDE * slot),
];

export const GameObjectField = {
  CREATED_BY: 6,
  DISPLAY_ID: 8,
  FLAGS: 9,
  /** A quaternion. */
  ROTATION: 10,
  STATE: 14,
  X: 15,
  Y: 16,
  Z: 17,
  FACING: 18,
  DYNAMIC_FLAGS: 19,
  FACTION_TEMPLATE: 20,
  TYPE: 21,
  /** Which of its model's banners it shows. */
  ART_KIT: 23,
  ANIMATION_PROGRESS: 24,
} as const;
