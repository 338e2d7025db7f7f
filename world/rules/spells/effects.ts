import type { SpellEffect } from "../../../data/client/tables.ts";
import { Resource } from "../../kernel/component.ts";
import type { World } from "../../kernel/world.ts";
import type { Hit } from "./state.ts";

/** The hit's target is the unit that this effect reaches, or the caster for an effect on a place, an item or an object. */
export type EffectKind = (world: World, hit: Hit, amount: number, effect: SpellEffect) => void;

/** By `SpellEffectType`. Each rule and feature adds the kinds that are its own. */
export const effectKinds = new Resource(() => new Map<number, EffectKind>());

export function addEffectKinds(world: World, kinds: Readonly<Record<number, EffectKind>>): void {
  for (const [type, kind] of Object.entries(kinds)) effectKinds.of(world).set(Number(type), kind);
}
