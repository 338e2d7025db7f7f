import { AuraInterrupt, AuraType, School } from "../../../data/client/spell_codes.ts";
import type { Unit } from "../../kernel/entity.ts";
import { hasAura } from "../auras/state.ts";
import { isOutOfControl } from "../control/state.ts";
import { meleeStyleOf } from "../stats/base.ts";
import { isImmuneToDamage } from "./immunity.ts";

/** A creature leaves for last an enemy that its blows cannot hurt, that is out of its wits, or that they would wake. */
export function isOutOfTheFight(enemy: Unit, creature: Unit): boolean {
  return isImmuneToDamage(enemy, meleeStyleOf(creature).school ?? School.PHYSICAL) || isOutOfControl(enemy) ||
    hasAura(enemy, AuraType.MOD_STUN, (_, spell) => (spell.auraInterruptFlags & AuraInterrupt.DAMAGE) !== 0);
}
