/** States that some abilities need: a defence just made, an enemy that has just dodged, or one near death. */
import { AuraState, ProcOutcome } from "../../../data/client/spell_codes.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { classOf, isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { ClassId } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { healthOf, maxHealthOf } from "../vitals.ts";
import { comboPointsOn, setComboPoints } from "./combo.ts";
import { struck, unitDied } from "./damage.ts";

const OPEN_FOR_MS = 4000;
const NEAR_DEATH_SHARE = 0.2;

const closing = new Component(() => new Map<number, Timer>());
/** A warrior's opening after a dodge is a combo point, as the client has it. */
const AFTER_DODGE = 0;

export function hasAuraState(unit: Unit, state: number): boolean {
  if (state === AuraState.NEAR_DEATH) return healthOf(unit) < NEAR_DEATH_SHARE * maxHealthOf(unit);
  return unit.fields.hasFlag(UnitField.AURA_STATES, 1 << state - 1);
}

export function openings(world: World): void {
  world.on(struck, ({ attacker, victim, outcome }) => {
    showState(victim, AuraState.NEAR_DEATH, isAlive(victim) && hasAuraState(victim, AuraState.NEAR_DEATH));
    if (outcome & ProcOutcome.DODGE && isPlayer(attacker) && classOf(attacker) === ClassId.WARRIOR) {
      openFor(world, attacker, AFTER_DODGE, (isOpen) => setComboPoints(attacker, victim, Number(isOpen)));
    }
    const state = isPlayer(victim) ? stateAfter(classOf(victim), outcome) : undefined;
    if (state) openFor(world, victim, state, (isOpen) => showState(victim, state, isOpen));
  });
  world.on(unitDied, ({ victim }) => {
    for (const player of [victim, ...victim.viewers]) {
      if (comboPointsOn(player, victim) > 0) setComboPoints(player, victim, 0);
    }
  });
}

function stateAfter(classId: number, outcome: number): number | undefined {
  if (outcome & ProcOutcome.PARRY) return classId === ClassId.HUNTER ? AuraState.PARRIED : AuraState.DEFENDED;
  if (outcome & ProcOutcome.BLOCK || (outcome & ProcOutcome.DODGE && classId !== ClassId.ROGUE)) {
    return AuraState.DEFENDED;
  }
}

function openFor(world: World, unit: Unit, opening: number, set: (isOpen: boolean) => void): void {
  set(true);
  closing.of(unit).get(opening)?.cancel();
  closing.of(unit).set(opening, world.after(OPEN_FOR_MS, unit, () => set(false)));
}

function showState(unit: Unit, state: number, isOn: boolean): void {
  unit.fields.setFlag(UnitField.AURA_STATES, 1 << state - 1, isOn);
}
