/** Combo points, which belong to one target at a time. */
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { PlayerField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";

export const MAX_COMBO_POINTS = 5;
const POINTS_BYTE = 1;

export function comboPointsOn(unit: Unit, target: Unit): number {
  if (!isPlayer(unit)) return 0;
  const isTheirs = target === unit || unit.fields.guid(PlayerField.COMBO_TARGET) === target.guid;
  return isTheirs ? unit.fields.byte(PlayerField.BYTES, POINTS_BYTE) : 0;
}

export function setComboPoints(unit: Unit, target: Unit, points: number): void {
  if (!isPlayer(unit)) return;
  unit.fields.setGuid(PlayerField.COMBO_TARGET, points > 0 ? target.guid : NO_GUID);
  unit.fields.setByte(PlayerField.BYTES, POINTS_BYTE, Math.min(points, MAX_COMBO_POINTS));
}

export function dropComboPoints(unit: Unit, points: number): void {
  const left = comboPointsOn(unit, unit) - points;
  if (left > 0) unit.fields.setByte(PlayerField.BYTES, POINTS_BYTE, left);
  else setComboPoints(unit, unit, 0);
}
