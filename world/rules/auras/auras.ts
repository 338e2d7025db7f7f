/** Adding auras, and the ways in which they end. */
import { AuraInterrupt, SpellAttribute, SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { StandState } from "../../protocol/codes/units.ts";
import { SMSG_UPDATE_AURA_DURATION } from "../../protocol/messages/spells.ts";
import { damageTaken, unitDied } from "../combat/damage.ts";
import { playerMoved } from "../motion/orders.ts";
import { setPosture, stoodUp } from "../posture.ts";
import { rollAmount } from "../spells/outcomes.ts";
import { recomputeStats } from "../stats/stats.ts";
import { auraKinds } from "./kinds.ts";
import { clearAuraSlot, showAura } from "./slots.ts";
import { type Aura, type AuraEffect, aurasOn } from "./state.ts";

export interface NewAura {
  readonly spell: Spell;
  readonly caster: Unit;
  /** By default the spell's own. */
  readonly durationMs?: number;
  /** By default they are rolled. One for each of the spell's aura effects. */
  readonly amounts?: readonly number[];
}

/** A unit bears each spell's aura once: a newer one takes the place of the older. */
export function addAura(
  world: World,
  bearer: Unit,
  { spell, caster, durationMs = spell.durationMs, amounts }: NewAura,
): void {
  removeAuras(world, bearer, (aura) => aura.spell === spell);
  const effects = spell.effects.filter(({ type }) => type === SpellEffectType.APPLY_AURA)
    .map((effect, index) => ({
      effect,
      amount: amounts?.[index] ?? rollAmount(world, spell, effect, caster),
    }));
  if (effects.length === 0) return;
  const slot = showAura(bearer, spell, levelOf(caster)),
    endsAt = durationMs > 0 ? world.now + durationMs : Infinity;
  const aura: Aura = { spell, bearer, caster, effects, slot, endsAt, timers: [] };
  aurasOn.of(bearer).push(aura);
  for (const effect of effects) start(world, aura, effect);
  // A tick that falls on the aura's last moment must come first, and repeating timers are set late.
  if (durationMs > 0) {
    aura.timers.push(
      world.after(durationMs + 1, bearer, () => removeAuras(world, bearer, (each) => each === aura)),
    );
  }
  if (spell.auraInterruptFlags & AuraInterrupt.STANDING_UP) setPosture(world, bearer, StandState.SIT);
  recomputeStats(world, bearer);
  if (world.isPlaced(bearer)) sendDuration(world, aura);
}

export function removeAuras(world: World, bearer: Unit, shouldEnd: (aura: Aura) => boolean): void {
  const ending = aurasOn.find(bearer)?.filter(shouldEnd) ?? [];
  if (ending.length === 0) return;
  aurasOn.set(bearer, aurasOn.of(bearer).filter((aura) => !ending.includes(aura)));
  for (const aura of ending) {
    for (const timer of aura.timers) timer.cancel();
    if (aura.slot !== undefined) clearAuraSlot(bearer, aura.slot);
    for (const { effect } of aura.effects) auraKinds.of(world).get(effect.aura)?.remove?.(world, aura);
  }
  recomputeStats(world, bearer);
}

export function auras(world: World): void {
  const interrupt = (unit: Unit, flag: number): void =>
    removeAuras(world, unit, ({ spell }) => (spell.auraInterruptFlags & flag) !== 0);
  world.on(stoodUp, (unit) => interrupt(unit, AuraInterrupt.STANDING_UP));
  world.on(playerMoved, (player) => interrupt(player, AuraInterrupt.MOVEMENT));
  world.on(damageTaken, ({ victim }) => interrupt(victim, AuraInterrupt.DAMAGE));
  world.on(
    unitDied,
    ({ victim }) => removeAuras(world, victim, ({ spell }) => !(spell.attributes & OUTLASTS_DEATH)),
  );
  world.on(entering.done, (player) => aurasOn.of(player).forEach((aura) => sendDuration(world, aura)));
}

const OUTLASTS_DEATH = SpellAttribute.PASSIVE | SpellAttribute.CASTABLE_WHILE_DEAD;

function start(world: World, aura: Aura, effect: AuraEffect): void {
  const kind = auraKinds.of(world).get(effect.effect.aura);
  if (!kind) return world.countUnsupported(`aura type ${effect.effect.aura}`);
  kind.apply?.(world, aura);
  const { tick } = kind, periodMs = effect.effect.periodMs || kind.periodMs;
  if (tick && periodMs) {
    aura.timers.push(
      world.every(periodMs, aura.bearer, () => isAlive(aura.bearer) && tick(world, aura, effect)),
    );
  }
}

function sendDuration(world: World, { bearer, slot, endsAt }: Aura): void {
  if (isPlayer(bearer) && slot !== undefined && endsAt < Infinity) {
    world.send(bearer, SMSG_UPDATE_AURA_DURATION, { slot, remainingMs: endsAt - world.now });
  }
}
