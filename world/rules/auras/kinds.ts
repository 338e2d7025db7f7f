/** What each kind of aura does. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import { Resource } from "../../kernel/component.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_PERIODICAURALOG } from "../../protocol/messages/spells.ts";
import { dealDamage, heal } from "../combat/damage.ts";
import { logged } from "../spells/outcomes.ts";
import { addPower, healthOf, setHealth } from "../vitals.ts";
import type { Aura, AuraEffect } from "./state.ts";

export interface AuraKind {
  /** Stats are worked out again after either of these. */
  apply?(world: World, aura: Aura): void;
  remove?(world: World, aura: Aura): void;
  tick?(world: World, aura: Aura, effect: AuraEffect): void;
  /** Where the spell gives no period. */
  readonly periodMs?: number;
}

/** It has no code of its own: stats or regeneration add it up. */
const SUMMED: AuraKind = {};
const MEAL_PERIOD_MS = 5000;

/** By `AuraType`. A feature adds the kinds that are its own. */
export const auraKinds = new Resource(() =>
  new Map<number, AuraKind>([
    [AuraType.MOD_RESISTANCE, SUMMED],
    [AuraType.MOD_STAT, SUMMED],
    [AuraType.MOD_PERCENT_STAT, SUMMED],
    [AuraType.MOD_INCREASE_SPEED, SUMMED],
    [AuraType.MOD_DECREASE_SPEED, SUMMED],
    [AuraType.MOD_DAMAGE_PERCENT_DONE, SUMMED],
    [AuraType.MOD_POWER_REGEN, SUMMED],
    [AuraType.MOD_ATTACK_POWER, SUMMED],
    [AuraType.MOD_REGEN, { tick: nourish, periodMs: MEAL_PERIOD_MS }],
    [AuraType.PERIODIC_DAMAGE, { tick: hurt }],
    [AuraType.PERIODIC_HEAL, { tick: mend }],
    [AuraType.PERIODIC_ENERGIZE, { tick: energize }],
  ])
);

function nourish(_world: World, { bearer }: Aura, { amount }: AuraEffect): void {
  setHealth(bearer, healthOf(bearer) + amount);
}

function hurt(world: World, aura: Aura, effect: AuraEffect): void {
  logTick(world, aura, effect);
  dealDamage(world, { attacker: aura.caster, victim: aura.bearer, amount: effect.amount, isPeriodic: true });
}

function mend(world: World, aura: Aura, effect: AuraEffect): void {
  logTick(world, aura, effect);
  heal(world, aura.caster, aura.bearer, effect.amount);
}

function energize(world: World, aura: Aura, effect: AuraEffect): void {
  logTick(world, aura, effect);
  addPower(aura.bearer, effect.effect.miscValue, effect.amount);
}

function logTick(world: World, { spell, caster, bearer }: Aura, { effect, amount }: AuraEffect): void {
  const tick = {
    aura: effect.aura,
    amount,
    power: effect.miscValue,
    damage: { school: spell.school, absorbed: 0, resisted: 0 },
  };
  world.broadcast(bearer, SMSG_PERIODICAURALOG, {
    ...logged({ spell, caster, target: bearer }),
    ticks: [tick],
  });
}
