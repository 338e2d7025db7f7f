import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { Resource } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import type { AuraEffect } from "./state.ts";

export interface AuraKind {
  /** Stats are worked out again after either of these. At `remove` the aura is off the unit already. */
  apply?(world: World, effect: AuraEffect): void;
  remove?(world: World, effect: AuraEffect): void;
  tick?(world: World, effect: AuraEffect): void;
  /** Where the spell gives no period. */
  readonly periodMs?: number;
  /** The amount as it is fixed when the aura lands, with the caster's bonuses. */
  amount?(world: World, plain: number, effect: SpellEffect, spell: Spell, caster: Unit, bearer: Unit): number;
  /** Its aura has reacted to a deed, of which `other` was the other party. */
  proc?(world: World, effect: AuraEffect, other: Unit): void;
}

/** By `AuraType`. Each rule and feature adds the kinds that are its own. */
export const auraKinds = new Resource(() => new Map<number, AuraKind>());

/** For kinds with no code of their own, which a formula reads where it needs them. */
export function addSummedKinds(world: World, types: readonly number[]): void {
  for (const type of types) auraKinds.of(world).set(type, {});
}

/** For kinds that only show in the unit's state, which `refresh` works out from all of its auras. */
export function addShownKinds(
  world: World,
  types: readonly number[],
  refresh: (world: World, unit: Unit) => void,
): void {
  const change = (_: World, { aura }: AuraEffect): void => refresh(world, aura.bearer);
  for (const type of types) auraKinds.of(world).set(type, { apply: change, remove: change });
}
