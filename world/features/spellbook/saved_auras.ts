import { AuraInterrupt } from "../../../data/client/spell_codes.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { Fields } from "../../kernel/shapes.ts";
import type { World } from "../../kernel/world.ts";
import { addAura } from "../../rules/auras/auras.ts";
import { aurasOn } from "../../rules/auras/state.ts";

export interface SavedAura {
  readonly spell: number;
  /** -1 lasts until it is removed. */
  readonly remainingMs: number;
  /** By the index of each effect that it has, the amount of one stack. */
  readonly amounts: Readonly<Record<number, number>>;
  readonly stacks: number;
  readonly charges: number;
}

export const AURA_SHAPE: Fields<SavedAura> = {
  spell: Number,
  remainingMs: Number,
  amounts: { "*": Number },
  stacks: Number,
  charges: Number,
};

/** Auras of spells that the content lacks. They stay saved for content that has them. */
const setAside = new Component<readonly SavedAura[]>(() => []);

export const AURAS: PartFormat<SavedAura[]> = { name: "auras", version: 1, shape: [AURA_SHAPE] };

/** Auras outlast a logout, and stand still meanwhile. A meal does not, since the player gets up. */
export function savedAuras(world: World): void {
  world.parts.add({
    ...AURAS,
    load: (player, saved = []) => restoreAuras(world, player, saved),
    save: (player) => aurasToSave(world, player),
  });
}

export function restoreAuras(world: World, unit: Unit, saved: readonly SavedAura[]): void {
  setAside.set(unit, saved.filter(({ spell }) => !world.content.spells.has(spell)));
  for (const { spell: id, remainingMs, amounts, stacks, charges } of saved) {
    const spell = world.content.spells.get(id),
      effects = spell?.effects.filter(({ index }) => index in amounts);
    if (!spell || !effects) continue;
    addAura(world, unit, {
      spell,
      caster: unit,
      effects,
      durationMs: remainingMs,
      amounts: effects.map(({ index }) => amounts[index]),
      stacks,
      charges,
      isKept: true,
    });
  }
}

export function aurasToSave(world: World, unit: Unit): SavedAura[] {
  const running = aurasOn.of(unit)
    .filter(({ spell, endsAt, isKept }) =>
      isKept && endsAt > world.now && !(spell.auraInterruptFlags & AuraInterrupt.STANDING_UP)
    )
    .map(({ spell, endsAt, effects, stacks, charges }) => ({
      spell: spell.id,
      remainingMs: endsAt < Infinity ? endsAt - world.now : -1,
      stacks,
      charges,
      amounts: Object.fromEntries(effects.map(({ effect, amount }) => [effect.index, amount / stacks])),
    }));
  return [...running, ...setAside.of(unit)];
}
