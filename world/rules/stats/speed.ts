import { AuraType } from "../../../data/client/spell_codes.ts";
import type { Unit } from "../../kernel/entity.ts";
import { BASE_SPEEDS } from "../../protocol/movement_info.ts";
import { auraBest, auraMultiplier, auraWorst, hasAura } from "../auras/state.ts";
import { adjustments, type BaseStats } from "./base.ts";

const A = AuraType;
const ON_FOOT = [A.MOD_INCREASE_SPEED, A.MOD_SPEED_ALWAYS, A.MOD_SPEED_NOT_STACK];
const MOUNTED = [A.MOD_INCREASE_MOUNTED_SPEED, A.MOD_MOUNTED_SPEED_ALWAYS, A.MOD_MOUNTED_SPEED_NOT_STACK];
/** A speed of nothing would make a path take for ever. */
const WORST_SLOW = -99;

export const SPEED_AURAS: readonly number[] = [
  ...ON_FOOT,
  ...MOUNTED,
  A.MOD_INCREASE_SWIM_SPEED,
  A.MOD_DECREASE_SPEED,
  A.USE_NORMAL_MOVEMENT_SPEED,
];

export function runSpeedOf(unit: Unit, base: BaseStats): number {
  const [main, always, alone] = hasAura(unit, A.MOUNTED) ? MOUNTED : ON_FOOT;
  const bonus = Math.max(auraMultiplier(unit, always), 1 + auraBest(unit, alone) / 100);
  const fast = Math.min(
    BASE_SPEEDS.run * bonus * (1 + auraBest(unit, main) / 100),
    auraBest(unit, A.USE_NORMAL_MOVEMENT_SPEED) || Infinity,
  );
  return fast * base.runSpeed * slowOf(unit) * (adjustments.find(unit)?.run ?? 1);
}

export function swimSpeedOf(unit: Unit): number {
  return BASE_SPEEDS.swim * (1 + auraBest(unit, A.MOD_INCREASE_SWIM_SPEED) / 100) * slowOf(unit) *
    (adjustments.find(unit)?.swim ?? 1);
}

/** Nothing but a command hastens either, and a snare slows only backing away. */
export function slowPaceOf(unit: Unit, kind: "runBack" | "walk"): number {
  return BASE_SPEEDS[kind] * (kind === "runBack" ? slowOf(unit) : 1) * (adjustments.find(unit)?.[kind] ?? 1);
}

function slowOf(unit: Unit): number {
  return 1 + Math.max(WORST_SLOW, auraWorst(unit, A.MOD_DECREASE_SPEED)) / 100;
}
