/** The tables of what items do and cost. */
import { float, group, ids, int, localText, series, uint, uints } from "./columns.ts";
import { dbc } from "./file.ts";

export const ENCHANTMENTS = dbc(
  "SpellItemEnchantment",
  24,
  group({
    id: uint(0),
    /** The argument is a spell, a stat or a school, as the type has it. */
    effects: series(
      3,
      (i) => group({ type: uint(1 + i), amount: int(4 + i), argument: uint(10 + i) }),
      ({ type }) => type !== 0,
    ),
    name: localText(13),
    visual: uint(22),
    flags: uint(23),
  }),
);

export const RANDOM_PROPERTIES = dbc(
  "ItemRandomProperties",
  16,
  group({
    id: uint(0),
    enchantments: uints(2, 3),
    suffix: localText(7),
  }),
);

export const ITEM_SETS = dbc(
  "ItemSet",
  45,
  group({
    id: uint(0),
    name: localText(1),
    items: ids(10, 17),
    bonuses: series(
      8,
      (i) => group({ spell: uint(27 + i), pieces: uint(35 + i) }),
      ({ spell }) => spell !== 0,
    ),
    requiredSkill: uint(43),
    requiredSkillValue: uint(44),
  }),
);

/** The id is an item's level, and the costs go by subclass. */
export const DURABILITY_COSTS = dbc(
  "DurabilityCosts",
  30,
  group({
    id: uint(0),
    weapons: uints(1, 21),
    armor: uints(22, 8),
  }),
);

/** An item of quality q has the id 2q + 2. */
export const DURABILITY_QUALITIES = dbc("DurabilityQuality", 2, group({ id: uint(0), factor: float(1) }));

export const BANK_BAG_PRICES = dbc("BankBagSlotPrices", 2, group({ id: uint(0), price: uint(1) }));

export const LOCKS = dbc(
  "Lock",
  33,
  group({
    id: uint(0),
    /** Any one opens it. Type 1 names an item, and type 2 a kind of lock and the skill that it takes. */
    keys: series(
      8,
      (i) => group({ type: uint(1 + i), index: uint(9 + i), skillValue: uint(17 + i) }),
      ({ type }) => type !== 0,
    ),
  }),
);
