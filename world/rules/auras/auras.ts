/** Adding auras, and the ways in which they end. */
import {
  AuraInterrupt,
  Modifier,
  SpellAttribute,
  SpellAttributeEx3,
} from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { entering, GameEvent } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { StandState } from "../../protocol/codes/units.ts";
import { SMSG_UPDATE_AURA_DURATION } from "../../protocol/messages/spells.ts";
import { damageTaken, unitDied } from "../combat/damage.ts";
import { playerMoved } from "../motion/orders.ts";
import { setPosture, stoodUp } from "../posture.ts";
import { durationOf, rollAmount } from "../spells/amounts.ts";
import { modified } from "../spells/modifiers.ts";
import { scriptOf } from "../spells/scripts.ts";
import { appliesAura } from "../spells/traits.ts";
import { recomputeStats } from "../stats/stats.ts";
import { auraKinds } from "./kinds.ts";
import { clearAuraSlot, showAura, showCount } from "./slots.ts";
import { displacedBy, isOutranked } from "./stacking.ts";
import { type Aura, type AuraEffect, aurasOn, setAuras } from "./state.ts";

export interface NewAura {
  readonly spell: Spell;
  readonly caster: Unit;
  /** By default all of the spell's that apply an aura. */
  readonly effects?: readonly SpellEffect[];
  /** By default the spell's own. */
  readonly durationMs?: number;
  /** One for each effect, of a single stack. By default they are rolled. */
  readonly amounts?: readonly (number | undefined)[];
  readonly comboPoints?: number;
  readonly stacks?: number;
  readonly charges?: number;
  /** By default, where it is timed. */
  readonly isKept?: boolean;
}

export const auraBegan = new GameEvent<Aura>();
export const auraEnded = new GameEvent<Aura>();

/** Undefined where the spell has no aura, or the bearer has a higher rank of it. */
export function addAura(world: World, bearer: Unit, wanted: NewAura): Aura | undefined {
  const { spell, caster, comboPoints, effects = spell.effects.filter(appliesAura) } = wanted;
  if (effects.length === 0 || isOutranked(world.content, bearer, spell, caster)) return undefined;
  const displaced = displacedBy(world.content, bearer, spell, caster),
    durationMs = wanted.durationMs ?? durationOf(world, spell, caster, comboPoints);
  const stacks = wanted.stacks ??
    Math.min(spell.maxStacks || 1, (displaced.find((old) => old.spell === spell)?.stacks ?? 0) + 1);
  // With no recount in between, a renewed buff does not cut health down to the maximum without it.
  endAuras(world, bearer, displaced);
  const aura: Aura = {
    spell,
    bearer,
    caster,
    stacks,
    effects: [],
    ticks: [],
    endsAt: Infinity,
    procsFrom: 0,
    slot: showAura(bearer, spell, caster),
    isKept: wanted.isKept ?? durationMs > 0,
    charges: wanted.charges ??
      (spell.procCharges && modified(world, caster, spell, Modifier.CHARGES, spell.procCharges)),
  };
  aura.effects.push(
    ...(scriptOf(world, spell).auraEffects?.(effects) ?? effects).map((effect, i) => ({
      aura,
      effect,
      amount: stacks * (wanted.amounts?.[i] ?? amountOf(world, aura, effect, comboPoints)),
    })),
  );
  setAuras(bearer, [...aurasOn.of(bearer), aura]);
  showCount(aura);
  if (durationMs > 0) setRemaining(world, aura, durationMs);
  for (const effect of aura.effects) if (aurasOn.of(bearer).includes(aura)) start(world, effect);
  if (spell.auraInterruptFlags & AuraInterrupt.STANDING_UP) setPosture(world, bearer, StandState.SIT);
  recomputeStats(world, bearer);
  scriptOf(world, spell).onApply?.(aura);
  if (aurasOn.of(bearer).includes(aura)) world.emit(auraBegan, aura);
  return aura;
}

export function removeAuras(world: World, bearer: Unit, shouldEnd: (aura: Aura) => boolean): void {
  const ending = aurasOn.find(bearer)?.filter(shouldEnd) ?? [];
  if (ending.length === 0) return;
  endAuras(world, bearer, ending);
  recomputeStats(world, bearer);
}

export function removeAura(world: World, aura: Aura): void {
  removeAuras(world, aura.bearer, (each) => each === aura);
}

export function removeAurasOfType(world: World, bearer: Unit, type: number): void {
  removeAuras(world, bearer, ({ effects }) => effects.some(({ effect }) => effect.aura === type));
}

/** Ends the auras that one of these `AuraInterrupt` flags ends. */
export function interruptAuras(world: World, unit: Unit, flags: number, except?: Spell): void {
  removeAuras(world, unit, ({ spell }) => spell !== except && (spell.auraInterruptFlags & flags) !== 0);
}

export function useCharge(world: World, aura: Aura): void {
  if (aura.charges === 0 || !aurasOn.of(aura.bearer).includes(aura)) return;
  if (--aura.charges === 0) removeAura(world, aura);
  else showCount(aura);
}

/** The last stack takes the aura with it. */
export function removeStack(world: World, aura: Aura): void {
  if (aura.stacks <= 1) return removeAura(world, aura);
  for (const each of aura.effects) each.amount -= each.amount / aura.stacks;
  aura.stacks--;
  showCount(aura);
  recomputeStats(world, aura.bearer);
}

function setRemaining(world: World, aura: Aura, remainingMs: number): void {
  aura.endsAt = world.now + remainingMs;
  aura.expiry?.cancel();
  // A tick that falls on the aura's last moment must come first.
  aura.expiry = world.after(remainingMs + 1, aura.bearer, () => removeAura(world, aura));
  if (world.isPlaced(aura.bearer)) sendDuration(world, aura);
}

export function auras(world: World): void {
  world.on(stoodUp, (unit) => interruptAuras(world, unit, AuraInterrupt.STANDING_UP));
  world.on(playerMoved, (player) => interruptAuras(world, player, AuraInterrupt.MOVEMENT));
  world.on(
    damageTaken,
    ({ victim, isPeriodic, spell }) =>
      interruptAuras(
        world,
        victim,
        AuraInterrupt.DAMAGE | (isPeriodic ? 0 : AuraInterrupt.DIRECT_DAMAGE),
        spell,
      ),
  );
  world.on(unitDied, ({ victim }) => removeAuras(world, victim, ({ spell }) => !outlastsDeath(spell)));
  world.on(entering.shown, (player) => aurasOn.of(player).forEach((aura) => sendDuration(world, aura)));
}

function outlastsDeath(spell: Spell): boolean {
  return (spell.attributes & (SpellAttribute.PASSIVE | SpellAttribute.CASTABLE_WHILE_DEAD)) !== 0 ||
    (spell.attributesEx3 & SpellAttributeEx3.OUTLASTS_DEATH) !== 0;
}

function amountOf(
  world: World,
  aura: Aura,
  effect: SpellEffect,
  comboPoints?: number,
): number {
  const { spell, caster, bearer } = aura;
  const rolled = rollAmount(world, spell, effect, caster, comboPoints);
  const plain = scriptOf(world, spell).auraAmount?.(aura, rolled, effect, comboPoints ?? 0) ?? rolled;
  return Math.trunc(
    auraKinds.of(world).get(effect.aura)?.amount?.(world, plain, effect, spell, caster, bearer) ?? plain,
  );
}

function start(world: World, each: AuraEffect): void {
  const { aura, effect } = each, kind = auraKinds.of(world).get(effect.aura);
  if (!kind) return world.countUnsupported(`aura type ${effect.aura}`);
  const periodMs = modified(
    world,
    aura.caster,
    aura.spell,
    Modifier.PERIOD,
    effect.periodMs || (kind.periodMs ?? 0),
  );
  const script = scriptOf(world, aura.spell);
  let ticks = 0;
  const tick = (): void => {
    kind.tick!(world, script.tickAmount ? { ...each, amount: script.tickAmount(each, ++ticks) } : each);
    script.onTick?.(each);
  };
  if (kind.tick && periodMs > 0) {
    aura.ticks.push(world.every(periodMs, aura.bearer, () => isAlive(aura.bearer) && tick()));
  }
  kind.apply?.(world, each);
}

function endAuras(world: World, bearer: Unit, ending: readonly Aura[]): void {
  setAuras(bearer, aurasOn.of(bearer).filter((aura) => !ending.includes(aura)));
  for (const aura of ending) {
    for (const timer of [aura.expiry, ...aura.ticks]) timer?.cancel();
    if (aura.slot !== undefined) clearAuraSlot(bearer, aura.slot);
    for (const each of aura.effects) auraKinds.of(world).get(each.effect.aura)?.remove?.(world, each);
    scriptOf(world, aura.spell).onRemove?.(aura);
    world.emit(auraEnded, aura);
  }
}

function sendDuration(world: World, { bearer, slot, endsAt }: Aura): void {
  if (isPlayer(bearer) && slot !== undefined && endsAt < Infinity) {
    world.send(bearer, SMSG_UPDATE_AURA_DURATION, { slot, remainingMs: endsAt - world.now });
  }
}
