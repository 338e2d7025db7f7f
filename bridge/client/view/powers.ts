/** Mana, rage and their like, as the interface shows them. */
import { Power } from "../../../data/client/spell_codes.ts";
import type { PowerType } from "../../contract/view.ts";

export const POWER_TYPES: readonly PowerType[] = ["mana", "rage", "focus", "energy", "happiness"];
const RAGE_STEPS = 10;

/** The wire counts rage in tenths. */
export function shownPower(type: number, amount: number = 0): number {
  return type === Power.RAGE ? Math.floor(amount / RAGE_STEPS) : amount;
}
