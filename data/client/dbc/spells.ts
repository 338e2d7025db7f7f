/** Spell.dbc as it is stored, and the small tables that it points into. */
import { type Column, float, group, ids, int, localText, series, uint } from "./columns.ts";
import { dbc } from "./file.ts";

export const EFFECTS_PER_SPELL = 3;

export const SPELL_CAST_TIMES = dbc(
  "SpellCastTimes",
  4,
  group({
    id: uint(0),
    ms: int(1),
    msPerLevel: int(2),
    minMs: int(3),
  }),
);

export const SPELL_DURATIONS = dbc("SpellDuration", 4, group({ id: uint(0), ms: int(1), maxMs: int(3) }));

export const SPELL_RANGES = dbc(
  "SpellRange",
  22,
  group({
    id: uint(0),
    min: float(1),
    max: float(2),
    flags: uint(3),
  }),
);

export const SPELL_RADII = dbc("SpellRadius", 4, group({ id: uint(0), radius: float(1) }));

export const SPELL_CATEGORIES = dbc("SpellCategory", 2, group({ id: uint(0), flags: uint(1) }));

export interface EffectRecord {
  /** The kind of effect, a `SpellEffectType`. */
  readonly type: number;
  /** The amount is `basePoints` plus a roll from `baseDice` to `dieSides`. */
  readonly basePoints: number;
  readonly baseDice: number;
  readonly dieSides: number;
  readonly dicePerLevel: number;
  readonly pointsPerLevel: number;
  readonly pointsPerComboPoint: number;
  readonly mechanic: number;
  /** Whom it reaches: 1 the caster, 6 the chosen enemy, 21 the chosen friend, 25 any chosen unit. */
  readonly targetA: number;
  readonly targetB: number;
  readonly radiusIndex: number;
  /** The kind of aura that it applies, an `AuraType`. */
  readonly aura: number;
  readonly periodMs: number;
  /** What a drain gives, or a shield costs, for each point. */
  readonly multipleValue: number;
  readonly chainTargets: number;
  /** What is left of the amount at each jump of a chain. */
  readonly damageMultiplier: number;
  /** The item that it makes, or the family flags of the spells that it changes. */
  readonly itemType: number;
  /** A stat, a school mask or a power, as the effect or aura has it. */
  readonly miscValue: number;
  readonly triggerSpell: number;
}

function effectAt(i: number): Column<EffectRecord> {
  return group({
    type: uint(61 + i),
    dieSides: int(64 + i),
    baseDice: int(67 + i),
    dicePerLevel: float(70 + i),
    pointsPerLevel: float(73 + i),
    basePoints: int(76 + i),
    mechanic: uint(79 + i),
    targetA: uint(82 + i),
    targetB: uint(85 + i),
    radiusIndex: uint(88 + i),
    aura: uint(91 + i),
    periodMs: uint(94 + i),
    multipleValue: float(97 + i),
    chainTargets: uint(100 + i),
    itemType: uint(103 + i),
    miscValue: int(106 + i),
    triggerSpell: uint(109 + i),
    pointsPerComboPoint: float(112 + i),
    damageMultiplier: float(167 + i),
  });
}

export const SPELLS = dbc(
  "Spell",
  173,
  group({
    id: uint(0),
    school: uint(1),
    category: uint(2),
    dispel: uint(4),
    mechanic: uint(5),
    /** `SpellAttribute` flags. */
    attributes: uint(6),
    attributesEx: uint(7),
    attributesEx2: uint(8),
    attributesEx3: uint(9),
    attributesEx4: uint(10),
    /** Masks of forms, with form 1 in the lowest bit. */
    stances: uint(11),
    stancesNot: uint(12),
    /** The kinds of target that a cast must name. */
    targets: uint(13),
    targetCreatureTypes: uint(14),
    requiredFocus: uint(15),
    casterAuraState: uint(16),
    targetAuraState: uint(17),
    indexes: group({ castTime: uint(18), duration: uint(30), range: uint(36) }),
    cooldownMs: uint(19),
    categoryCooldownMs: uint(20),
    /** `CastInterrupt` flags. */
    interruptFlags: uint(21),
    /** `AuraInterrupt` flags. */
    auraInterruptFlags: uint(22),
    channelInterruptFlags: uint(23),
    procFlags: uint(24),
    procChance: uint(25),
    procCharges: uint(26),
    /** The level past which `pointsPerLevel` adds no more; 0 for none. */
    maxLevel: uint(27),
    baseLevel: uint(28),
    spellLevel: uint(29),
    /** A `Power`, or -2 for health. */
    powerType: int(31),
    /** Rage counts in tenths. */
    powerCost: uint(32),
    powerCostPerLevel: uint(33),
    powerPerSecond: uint(34),
    powerPerSecondPerLevel: uint(35),
    /** Yards a second; 0 arrives at once. */
    speed: float(37),
    maxStacks: uint(39),
    /** Items that are needed, and not used up. */
    totems: ids(40, 2),
    reagents: series(8, (i) => group({ item: int(42 + i), count: uint(50 + i) }), ({ item }) => item > 0),
    /** -1 needs no item. */
    equippedItemClass: int(58),
    equippedItemSubclassMask: int(59),
    equippedItemInventoryTypeMask: int(60),
    effects: series(EFFECTS_PER_SPELL, effectAt),
    visual: uint(115),
    icon: uint(117),
    activeIcon: uint(118),
    priority: uint(119),
    name: localText(120),
    rank: localText(129),
    /** The tooltip. */
    description: localText(138),
    powerCostPercent: uint(156),
    globalCooldownCategory: uint(157),
    globalCooldownMs: uint(158),
    maxTargetLevel: uint(159),
    family: uint(160),
    /** The two halves of 64 flags. */
    familyFlagsLow: uint(161),
    familyFlagsHigh: uint(162),
    maxTargets: uint(163),
    /** 0 cannot miss, 1 is resisted like magic, 2 is avoided like a melee swing. */
    damageClass: uint(164),
    preventionType: uint(165),
    stanceBarOrder: int(166),
  }),
);
