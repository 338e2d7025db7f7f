/** The auras on a unit, and sums over them. `auras.ts` adds and removes them. */
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";

export interface AuraEffect {
  readonly effect: SpellEffect;
  readonly amount: number;
}

export interface Aura {
  readonly spell: Spell;
  readonly bearer: Unit;
  readonly caster: Unit;
  readonly effects: readonly AuraEffect[];
  /** Where the client shows it; undefined for a hidden one. */
  readonly slot: number | undefined;
  /** In game time; infinite where it lasts until removed. */
  readonly endsAt: number;
  readonly timers: Timer[];
}

export const aurasOn = new Component<Aura[]>(() => []);

type Filter = (miscValue: number) => boolean;

export function auraAmounts(unit: Unit, type: number, filter?: Filter): number[] {
  return (aurasOn.find(unit) ?? []).flatMap(({ effects }) => effects)
    .filter(({ effect }) => effect.aura === type && (filter?.(effect.miscValue) ?? true))
    .map(({ amount }) => amount);
}

export function auraTotal(unit: Unit, type: number, filter?: Filter): number {
  return auraAmounts(unit, type, filter).reduce((sum, amount) => sum + amount, 0);
}

/** Of auras whose amounts are percentages. */
export function auraMultiplier(unit: Unit, type: number, filter?: Filter): number {
  return auraAmounts(unit, type, filter).reduce(
    (product, amount) => product * Math.max(0, 1 + amount / 100),
    1,
  );
}

export function ofSchool(school: number): Filter {
  return (mask) => (mask & 1 << school) !== 0;
}
