/** What each class makes of its level and its stats. */
import type { Unit } from "../../kernel/entity.ts";
import { classOf } from "../../kernel/units.ts";
import { ClassId } from "../../protocol/codes/units.ts";

/** A constant, and what each point of something adds to it. */
type Line = readonly [base: number, slope: number];

export interface ClassRules {
  readonly attackPower: {
    readonly base: number;
    readonly level: number;
    readonly strength: number;
    readonly agility: number;
  };
  /** Where it is more than a point for each of agility. */
  readonly rangedPower?: { readonly level: number; readonly agility: number };
  /** The agility that gives 1%, at level 1 and at level 60. */
  readonly agilityPerCrit: readonly [number, number];
  /** Where it differs from that. */
  readonly agilityPerDodge?: readonly [number, number];
  readonly baseDodge: number;
  /** The base chance, and the intellect that gives 1% more, by level. */
  readonly spellCrit?: { readonly base: number; readonly intellectPerCrit: Line };
  /** Health each second, and mana each two seconds, by spirit. */
  readonly healthRegen: Line;
  readonly manaRegen?: Line;
  /** Wand users glance more often, and for less. */
  readonly isWandUser?: boolean;
}

const BRAWNY = { base: -20, level: 3, strength: 2, agility: 0 };
const NIMBLE = { base: -20, level: 2, strength: 1, agility: 1 };
const FRAIL = { base: -10, level: 0, strength: 1, agility: 0 };

const CLASS_RULES: Readonly<Record<number, ClassRules>> = {
  [ClassId.WARRIOR]: {
    attackPower: BRAWNY,
    rangedPower: { level: 1, agility: 1 },
    agilityPerCrit: [3.9, 20],
    baseDodge: 0,
    healthRegen: [-22.6, 1.26],
  },
  [ClassId.PALADIN]: {
    attackPower: BRAWNY,
    agilityPerCrit: [4.6, 20],
    baseDodge: 0.75,
    spellCrit: { base: 3.7, intellectPerCrit: [14.77, 0.65] },
    healthRegen: [0, 0.25],
    manaRegen: [15, 0.2],
  },
  [ClassId.HUNTER]: {
    attackPower: NIMBLE,
    rangedPower: { level: 2, agility: 2 },
    agilityPerCrit: [3.5, 53],
    agilityPerDodge: [1.8, 26.5],
    baseDodge: 0.64,
    healthRegen: [-5.5, 0.43],
    manaRegen: [15, 0.2],
  },
  [ClassId.ROGUE]: {
    attackPower: NIMBLE,
    rangedPower: { level: 1, agility: 1 },
    agilityPerCrit: [2.2, 29],
    agilityPerDodge: [1.1, 14.5],
    baseDodge: 0,
    healthRegen: [-13, 0.84],
  },
  [ClassId.PRIEST]: {
    attackPower: FRAIL,
    agilityPerCrit: [11, 20],
    baseDodge: 3,
    spellCrit: { base: 2.97, intellectPerCrit: [10.03, 0.82] },
    healthRegen: [1.4, 0.15],
    manaRegen: [12.5, 0.25],
    isWandUser: true,
  },
  [ClassId.SHAMAN]: {
    attackPower: { ...BRAWNY, level: 2 },
    agilityPerCrit: [4.6, 20],
    baseDodge: 1.75,
    spellCrit: { base: 3.54, intellectPerCrit: [11.51, 0.8] },
    healthRegen: [-3.6, 0.28],
    manaRegen: [17, 0.2],
  },
  [ClassId.MAGE]: {
    attackPower: FRAIL,
    agilityPerCrit: [12.9, 20],
    baseDodge: 3.25,
    spellCrit: { base: 3.7, intellectPerCrit: [14.77, 0.65] },
    healthRegen: [1, 0.11],
    manaRegen: [12.5, 0.25],
    isWandUser: true,
  },
  [ClassId.WARLOCK]: {
    attackPower: FRAIL,
    agilityPerCrit: [8.4, 20],
    baseDodge: 2,
    spellCrit: { base: 3.18, intellectPerCrit: [11.3, 0.82] },
    healthRegen: [1.5, 0.12],
    manaRegen: [15, 0.2],
    isWandUser: true,
  },
  [ClassId.DRUID]: {
    attackPower: BRAWNY,
    agilityPerCrit: [4.6, 20],
    baseDodge: 0.75,
    spellCrit: { base: 3.33, intellectPerCrit: [12.41, 0.79] },
    healthRegen: [1, 0.11],
    manaRegen: [15, 0.2],
  },
};

export function classRulesOf(unit: Unit): ClassRules {
  return CLASS_RULES[classOf(unit)] ?? CLASS_RULES[ClassId.WARRIOR];
}

export function along([base, slope]: Line, points: number): number {
  return base + slope * points;
}
