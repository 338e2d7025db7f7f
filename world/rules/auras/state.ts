/** The auras on a unit, and sums over them. `auras.ts` adds and removes them. */
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import type { ItemTemplate } from "../../../data/content/items.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import { suits } from "../spells/traits.ts";

export interface AuraEffect {
  readonly aura: Aura;
  readonly effect: SpellEffect;
  /** Of all its stacks. A shield's shrinks as it absorbs. */
  amount: number;
}

export interface Aura {
  readonly spell: Spell;
  readonly bearer: Unit;
  readonly caster: Unit;
  readonly effects: AuraEffect[];
  /** Where the client shows it; undefined for a hidden one. */
  readonly slot: number | undefined;
  stacks: number;
  /** Whether it stays through a logout. Others are put back by whatever gives them. */
  readonly isKept: boolean;
  /** How many more times it can act; 0 for no limit. */
  charges: number;
  /** In game time; infinite where it lasts until removed. */
  endsAt: number;
  procsFrom: number;
  expiry?: Timer;
  readonly ticks: Timer[];
}

export const aurasOn = new Component<readonly Aura[]>(() => []);
const byType = new Component<Map<number, AuraEffect[]>>();
const NONE: readonly AuraEffect[] = [];

export function setAuras(unit: Unit, auras: readonly Aura[]): void {
  aurasOn.set(unit, auras);
  byType.set(unit, Map.groupBy(auras.flatMap(({ effects }) => effects), ({ effect }) => effect.aura));
}

export type Filter = (miscValue: number, spell: Spell) => boolean;

export function auraEffects(unit: Unit, type: number, filter?: Filter): readonly AuraEffect[] {
  const all = byType.find(unit)?.get(type) ?? NONE;
  return filter && all !== NONE
    ? all.filter(({ effect, aura }) => filter(effect.miscValue, aura.spell))
    : all;
}

export function hasAura(unit: Unit, type: number, filter?: Filter): boolean {
  return auraEffects(unit, type, filter).length > 0;
}

export function bearsSpell(unit: Unit, spellId: number): boolean {
  return aurasOn.of(unit).some(({ spell }) => spell.id === spellId);
}

export function auraTotal(unit: Unit, type: number, filter?: Filter): number {
  return auraEffects(unit, type, filter).reduce((sum, { amount }) => sum + amount, 0);
}

/** Of auras whose amounts are percentages. */
export function auraMultiplier(unit: Unit, type: number, filter?: Filter): number {
  return auraEffects(unit, type, filter).reduce(
    (product, { amount }) => product * Math.max(0, 1 + amount / 100),
    1,
  );
}

/** Of auras that do not add up; 0 where none is above zero. */
export function auraBest(unit: Unit, type: number, filter?: Filter): number {
  return auraEffects(unit, type, filter).reduce((best, { amount }) => Math.max(best, amount), 0);
}

export function auraWorst(unit: Unit, type: number): number {
  return auraEffects(unit, type).reduce((worst, { amount }) => Math.min(worst, amount), 0);
}

export function ofSchool(school: number): Filter {
  return (mask) => (mask & 1 << school) !== 0;
}

export function about(value: number): Filter {
  return (miscValue) => miscValue === value;
}

/** For auras that help with some weapons only. */
export function withWeapon(weapon: ItemTemplate | undefined): Filter {
  return (_, spell) => suits(spell, weapon);
}
