import { isPlayer, type Unit } from "../kernel/entity.ts";
import { GameEvent } from "../kernel/events.ts";
import type { World } from "../kernel/world.ts";
import { StandState } from "../protocol/codes/units.ts";
import { UnitField } from "../protocol/fields.ts";
import { SMSG_STANDSTATE_UPDATE } from "../protocol/messages/movement.ts";

export const stoodUp = new GameEvent<Unit>();

export function isStanding(unit: Unit): boolean {
  return unit.fields.byte(UnitField.BYTES_1, 0) === StandState.STAND;
}

export function setPosture(world: World, unit: Unit, state: number): void {
  if (unit.fields.byte(UnitField.BYTES_1, 0) === state) return;
  unit.fields.setByte(UnitField.BYTES_1, 0, state);
  if (isPlayer(unit)) world.send(unit, SMSG_STANDSTATE_UPDATE, { state });
  if (state === StandState.STAND) world.emit(stoodUp, unit);
}
