/** What a unit's figures are worked out from, and where those that have no wire field are kept. */
import type { Immunity, MeleeStyle } from "../../../data/content/behaviour.ts";
import type { ItemTemplate } from "../../../data/content/items.ts";
import type { LevelStats } from "../../../data/content/players.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import { UnitField } from "../../protocol/fields.ts";

export interface Weapon {
  readonly minDamage: number;
  readonly maxDamage: number;
  readonly attackTimeMs: number;
  readonly item?: ItemTemplate;
}

/** What a unit is without gear and auras. A creature's figures are final, so it needs no stats. */
export interface BaseStats extends LevelStats {
  /** Its health, mana and armour have its own stats in them already, as a pet's do. */
  readonly includesStats?: boolean;
  readonly armor: number;
  readonly weapon: Weapon;
  /** A share of the standard speed. */
  readonly runSpeed: number;
  /** Holy to arcane. */
  readonly resistances?: readonly number[];
  /** Masks, with school 0 and mechanic 1 in the lowest bits. */
  readonly immuneSchools?: number;
  readonly immuneMechanics?: number;
  readonly immunities?: readonly Immunity[];
  readonly melee?: MeleeStyle;
}

/** By equipment slot. */
export type Gear = readonly (ItemTemplate | undefined)[];

export const baseStats = new Component<BaseStats>();
/** What a game master has changed. Speeds are multiplied, and maximums replaced. */
export interface Adjustments {
  readonly run?: number;
  readonly runBack?: number;
  readonly swim?: number;
  readonly walk?: number;
  readonly maxHealth?: number;
  /** By kind of power. */
  readonly maxPowers?: Readonly<Record<number, number>>;
}

export const adjustments = new Component<Adjustments>();

/** The share of its usual health, damage and healing that a creature has. */
export const might = new Component<number>();

export function mightOf(unit: Unit): number {
  return might.find(unit) ?? 1;
}

export const FISTS: Weapon = { minDamage: 1, maxDamage: 2, attackTimeMs: 2000 };

const FORM_BYTE = 2;
const USUAL_STYLE: MeleeStyle = {};

export function meleeStyleOf(unit: Unit): MeleeStyle {
  return baseStats.of(unit).melee ?? USUAL_STYLE;
}

export function statOf(unit: Unit, stat: number): number {
  return unit.fields.get(UnitField.STATS + stat);
}

/** 0 for none. */
export function formOf(unit: Unit): number {
  return unit.fields.byte(UnitField.BYTES_1, FORM_BYTE);
}

export function showForm(unit: Unit, form: number): void {
  unit.fields.setByte(UnitField.BYTES_1, FORM_BYTE, form);
}

export const Form = {
  CAT: 1,
  TREE: 2,
  TRAVEL: 3,
  AQUATIC: 4,
  BEAR: 5,
  DIRE_BEAR: 8,
  GHOST_WOLF: 16,
  BATTLE: 17,
  DEFENSIVE: 18,
  BERSERKER: 19,
  MOONKIN: 31,
  SPIRIT_OF_REDEMPTION: 32,
} as const;
