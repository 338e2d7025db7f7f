/** What a unit is able to do. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import type { Unit } from "../../kernel/entity.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { hasAura } from "../auras/state.ts";

export function isOutOfControl(unit: Unit): boolean {
  return hasAura(unit, AuraType.MOD_FEAR) || hasAura(unit, AuraType.MOD_CONFUSE);
}

/** False while it is stunned, afraid or confused. */
export function canAct(unit: Unit): boolean {
  return !unit.fields.hasFlag(UnitField.FLAGS, UnitFlag.STUNNED) && !isOutOfControl(unit);
}

export function isHeldInPlace(unit: Unit): boolean {
  return hasAura(unit, AuraType.MOD_ROOT) || hasAura(unit, AuraType.MOD_STUN);
}

/** On a flight master's mount. */
export function isInFlight(unit: Unit): boolean {
  return unit.fields.hasFlag(UnitField.FLAGS, UnitFlag.IN_FLIGHT);
}
