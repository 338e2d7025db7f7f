/** What the wire fields say of a unit. */
import { PlayerFlag } from "../protocol/codes/units.ts";
import { PlayerField, UnitField } from "../protocol/fields.ts";
import { BASE_SPEEDS } from "../protocol/movement_info.ts";
import { type Entity, isPlayer, type Motion, type Unit } from "./entity.ts";

export function levelOf(unit: Unit): number {
  return unit.fields.get(UnitField.LEVEL);
}

export function raceOf(unit: Unit): number {
  return unit.fields.byte(UnitField.BYTES_0, 0);
}

export function classOf(unit: Unit): number {
  return unit.fields.byte(UnitField.BYTES_0, 1);
}

export function powerTypeOf(unit: Unit): number {
  return unit.fields.byte(UnitField.BYTES_0, 3);
}

export function isGhost(unit: Unit): boolean {
  return isPlayer(unit) && unit.fields.hasFlag(PlayerField.FLAGS, PlayerFlag.GHOST);
}

/** A ghost has one point of health, and is dead all the same. */
export function isAlive(unit: Unit): boolean {
  return unit.fields.get(UnitField.HEALTH) > 0 && !isGhost(unit);
}

export function standingStill(entity: Entity): Motion {
  return { info: { flags: 0, time: 0, pose: entity, fallTime: 0 }, speeds: BASE_SPEEDS, spline: undefined };
}
