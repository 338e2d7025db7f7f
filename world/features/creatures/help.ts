/** Creatures drawing others into their fights. */
import { pointOf } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { stopAttack } from "../../rules/combat/auto_attack.ts";
import { canAttack, isInLineOfSight, reactionTo } from "../../rules/combat/targets.ts";
import { addThreat, feuds } from "../../rules/combat/threat.ts";
import { canAct } from "../../rules/control/state.ts";
import { halt } from "../../rules/motion/splines.ts";
import { interruptCast } from "../../rules/spells/cast.ts";

import { signalled } from "./events.ts";
import { areAllies, creaturesNear, isSameFaction, opponentOf } from "./nearby.ts";
import { sendOnErrand } from "./routines.ts";
import { playersOnMap } from "./speech.ts";
import { creatureState, Temper } from "./state.ts";

const HELP_YARDS = 5;
const HELP_DELAY_MS = 1500;
const RETREAT_YARDS = 30;
const FLEE_MS = 10_000;
/** Signals that go to every creature in reach; the others go to those that would help. */
const CUSTOM_SIGNALS: readonly number[] = [5, 6, 8, 9, 10, 11];
const LAST_BUILT_IN_SIGNAL = 100;
const ALOOF = UnitFlag.NOT_ATTACKABLE | UnitFlag.NOT_SELECTABLE | UnitFlag.IMMUNE_TO_CREATURES;

/** One that was called calls no others, or a whole camp would come for one pull. */
const isBeingCalled = new Component<boolean>();

export function attack(world: World, unit: Unit, enemy: Unit): void {
  if (canAttack(world, unit, enemy)) addThreat(world, unit, enemy, 0);
}

/** As a fight begins, those of its faction who stand close by join in after a moment. */
export function alertNeighbours(world: World, unit: Unit, enemy: Unit): void {
  if (!creatureState.of(unit).traits.callsForHelp || isBeingCalled.find(unit)) return;
  const helpers = helpersNear(world, unit, enemy, helpYardsOf(unit)).filter((each) =>
    isSameFaction(unit, each)
  );
  if (helpers.length === 0) return;
  world.after(HELP_DELAY_MS, unit, () => {
    if (feuds.of(unit).threat.has(enemy)) helpers.forEach((helper) => join(world, helper, enemy));
  });
}

export function callForHelp(world: World, unit: Unit, yards: number = 0): void {
  const enemy = opponentOf(unit);
  if (!enemy) return;
  for (const helper of helpersNear(world, unit, enemy, yards || helpYardsOf(unit))) {
    join(world, helper, enemy);
  }
}

/** It runs about in panic, and those that it passes join in. */
export function flee(world: World, unit: Unit): boolean {
  const creature = creatureState.of(unit);
  if (creature.mode !== "fighting" || creature.fleesUntil > 0 || !canAct(unit)) return false;
  creature.fleesUntil = world.now + FLEE_MS;
  interruptCast(world, unit);
  stopAttack(world, unit);
  halt(world, unit);
  return true;
}

/** It runs to the nearest friend at peace, and brings it back. */
export function retreat(world: World, unit: Unit): boolean {
  const enemy = opponentOf(unit), friend = enemy && helpersNear(world, unit, enemy, RETREAT_YARDS)[0];
  if (!friend) return false;
  sendOnErrand(world, unit, {
    goal: pointOf(friend),
    pace: "run",
    onArrival: () => callForHelp(world, unit),
  });
  return true;
}

/** Every player on its map becomes its enemy. */
export function engageEveryone(world: World, unit: Unit): void {
  if (!world.content.maps.get(unit.map.id)?.kind) return;
  for (const player of playersOnMap(world, unit)) attack(world, unit, player);
}

export function signalAround(world: World, sender: Unit, type: number, yards: number, invoker?: Unit): void {
  const hearers = CUSTOM_SIGNALS.includes(type) || type > LAST_BUILT_IN_SIGNAL
    ? [sender, ...creaturesNear(sender, yards)]
    : creaturesNear(sender, yards, (other) => isSameFaction(sender, other));
  for (const creature of hearers) world.emit(signalled, { creature, type, sender, invoker });
}

function helpYardsOf(unit: Unit): number {
  return creatureState.of(unit).traits.helpYards || HELP_YARDS;
}

function helpersNear(world: World, unit: Unit, enemy: Unit, yards: number): Unit[] {
  return creaturesNear(unit, yards, (other) => {
    const { mode, conduct } = creatureState.of(other);
    return mode === "idle" && canAct(other) && conduct.temper === Temper.AGGRESSIVE &&
      !other.fields.hasFlag(UnitField.FLAGS, ALOOF) &&
      areAllies(world, unit, other) && reactionTo(world, other, enemy) === "hostile" &&
      isInLineOfSight(unit, other);
  });
}

function join(world: World, helper: Unit, enemy: Unit): void {
  if (helper.isGone) return;
  isBeingCalled.set(helper, true);
  attack(world, helper, enemy);
  isBeingCalled.set(helper, undefined);
}
