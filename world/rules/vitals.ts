/** Health and power. Damage and healing have their own path, in `combat/damage.ts`. */
import { Power } from "../../data/client/spell_codes.ts";
import { clamp } from "../../lib/math.ts";
import type { Unit } from "../kernel/entity.ts";
import { UnitField } from "../protocol/fields.ts";

export function healthOf(unit: Unit): number {
  return unit.fields.get(UnitField.HEALTH);
}

export function maxHealthOf(unit: Unit): number {
  return unit.fields.get(UnitField.MAX_HEALTH);
}

export function setHealth(unit: Unit, health: number): void {
  unit.fields.set(UnitField.HEALTH, clamp(health, 0, maxHealthOf(unit)));
}

export function powerOf(unit: Unit, power: number): number {
  return unit.fields.get(UnitField.POWER + power);
}

export function maxPowerOf(unit: Unit, power: number): number {
  return unit.fields.get(UnitField.MAX_POWER + power);
}

export function setPower(unit: Unit, power: number, amount: number): void {
  if (power >= Power.MANA && power <= Power.HAPPINESS) {
    unit.fields.set(UnitField.POWER + power, clamp(amount, 0, maxPowerOf(unit, power)));
  }
}

export function addPower(unit: Unit, power: number, amount: number): void {
  setPower(unit, power, powerOf(unit, power) + Math.trunc(amount));
}

/** Sets health, mana and energy to a share of their maximums. */
export function restoreVitals(unit: Unit, share: number): void {
  setHealth(unit, Math.max(1, share * maxHealthOf(unit)));
  for (const power of [Power.MANA, Power.ENERGY]) setPower(unit, power, share * maxPowerOf(unit, power));
}

/** Takes up to `amount`, and returns how much there was to take. */
export function takePower(unit: Unit, power: number, amount: number): number {
  const taken = clamp(Math.trunc(amount), 0, powerOf(unit, power));
  addPower(unit, power, -taken);
  return taken;
}
