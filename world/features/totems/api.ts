import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";

export const TotemSlot = { FIRE: 0, EARTH: 1, WATER: 2, AIR: 3 } as const;

/** By `TotemSlot`, the totem that a unit placed last. */
export const placedTotems = new Component(() => new Map<number, Unit>());

export function totemIn(owner: Unit, slot: number): Unit | undefined {
  const totem = placedTotems.find(owner)?.get(slot);
  return totem?.isGone ? undefined : totem;
}
