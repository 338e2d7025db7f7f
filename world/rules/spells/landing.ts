/** A spell that has gone off, on its way to each unit that it reaches. */
import {
  AuraInterrupt,
  DamageClass,
  ProcFlag,
  ProcOutcome,
  SpellAttribute,
  SpellAttributeEx,
} from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import type { Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { SpellMiss } from "../../protocol/messages/spells.ts";
import { addAura, interruptAuras } from "../auras/auras.ts";
import { aurasOn } from "../auras/state.ts";
import { struck } from "../combat/damage.ts";
import { isImmuneToEffect } from "../combat/immunity.ts";
import { canAttack } from "../combat/targets.ts";
import { addThreat, addThreatForHelping, threatOf } from "../combat/threat.ts";
import { countAgainstNext, DIMINISHED_SHARES, timesSuffered } from "../control/diminishing.ts";
import { startHeartbeat } from "../control/heartbeat.ts";
import { durationOf, rollAmount } from "./amounts.ts";
import { effectKinds } from "./effects.ts";
import { logMiss, rollCrit, rollMiss } from "./outcomes.ts";
import { mayTargetDead } from "./script_targets.ts";
import { scriptOf } from "./scripts.ts";
import { type Cast, type Hit, spellLanded } from "./state.ts";
import { unitsReached } from "./targeting.ts";
import {
  appliesAura,
  Hand,
  handOf,
  isAutoRepeat,
  isChannelled,
  isHarmful,
  isPassive,
  ruleOf,
} from "./traits.ts";

export interface Landing {
  readonly unit: Unit;
  /** Each with what is left of its amount, where it has come down a chain. */
  readonly effects: Map<SpellEffect, number>;
  readonly isHostile: boolean;
  /** A `SpellMiss`. */
  readonly miss: number;
}

const MISSED_AS: Readonly<Record<number, number>> = {
  [SpellMiss.MISS]: ProcOutcome.MISS,
  [SpellMiss.RESIST]: ProcOutcome.RESIST,
  [SpellMiss.DODGE]: ProcOutcome.DODGE,
  [SpellMiss.PARRY]: ProcOutcome.PARRY,
  [SpellMiss.EVADE]: ProcOutcome.EVADE,
  [SpellMiss.IMMUNE]: ProcOutcome.IMMUNE,
  [SpellMiss.REFLECT]: ProcOutcome.REFLECT,
};

/** Who is reached, and whether each is hit, is settled as the spell goes off. */
export function planLandings(world: World, cast: Cast): Landing[] {
  const reached = new Map<Unit, Map<SpellEffect, number>>();
  for (const effect of cast.spell.effects) {
    let share = 1;
    for (const unit of unitsReached(world, cast, effect)) {
      if (scriptOf(world, cast.spell).reaches?.(cast, effect, unit) === false) continue;
      reached.getOrInsertComputed(unit, () => new Map()).set(effect, share);
      if (effect.chainTargets > 1) share *= effect.damageMultiplier;
    }
  }
  return [...reached].map(([unit, effects]) => {
    const isHostile = unit !== cast.caster && (isHarmful(cast.spell) || canAttack(world, cast.caster, unit));
    return {
      unit,
      effects,
      isHostile,
      miss: isHostile ? rollMiss(world, { ...cast, target: unit }, unit === cast.target) : SpellMiss.NONE,
    };
  });
}

export function land(world: World, cast: Cast, landing: Landing, comboPoints: number): void {
  const { spell, caster } = cast, { unit, isHostile, miss } = landing;
  if (
    unit.isGone || caster.isGone ||
    (!isAlive(unit) && unit !== caster && !mayTargetDead(world.content, spell))
  ) return;
  const aimed = { ...cast, target: unit }, tally = { damage: 0, outcome: MISSED_AS[miss] ?? 0 };
  if (isHostile && !(spell.attributesEx & SpellAttributeEx.NO_THREAT && miss === SpellMiss.NONE)) {
    addThreat(world, unit, caster, 0);
  }
  if (miss === SpellMiss.REFLECT) {
    land(world, { ...cast, isProc: true }, {
      ...landing,
      unit: caster,
      isHostile: false,
      miss: SpellMiss.NONE,
    }, comboPoints);
  }
  if (miss === SpellMiss.NONE) {
    if (isHostile) interruptAuras(world, unit, AuraInterrupt.HOSTILE_SPELL, spell);
    const hit = { ...aimed, comboPoints, tally, isCritical: rollCrit(world, aimed) };
    const script = scriptOf(world, spell);
    takeEffects(world, hit, landing);
    script.onHit?.(hit);
    tally.outcome |= tally.outcome & ProcOutcome.CRIT ? 0 : ProcOutcome.HIT;
    const threat = threatOf(world, caster, ruleOf(world.content, spell, "threat")?.flat ?? 0);
    if (!isHostile) addThreatForHelping(world, caster, unit, threat * (script.helpfulThreatShare ?? 1));
    else if (threat > 0) addThreat(world, unit, caster, threat);
    world.emit(spellLanded, aimed);
  }
  if (isHostile || !isHarmful(spell)) {
    world.emit(struck, {
      attacker: caster,
      victim: unit,
      spell,
      ...tally,
      hand: handOf(spell),
      deed: deedOf(spell, isHostile),
      isProc: cast.isProc,
    });
  }
}

function takeEffects(world: World, hit: Hit, { effects, isHostile }: Landing): void {
  const { spell, caster, target, comboPoints } = hit,
    felt = [...effects].filter(([effect]) => !isImmuneToEffect(target, spell, effect));
  if (felt.length === 0) return logMiss(world, hit, SpellMiss.IMMUNE);
  for (const [effect, share] of felt.filter(([effect]) => !appliesAura(effect))) {
    const kind = effectKinds.of(world).get(effect.type);
    const script = scriptOf(world, spell);
    const plain = (hit.amounts?.[effect.index] ?? rollAmount(world, spell, effect, caster, comboPoints)) *
      share;
    const amount = script.amount?.(hit, plain, effect) ?? plain;
    script.onEffect?.(hit, amount, effect);
    if (kind) kind(world, hit, amount, effect);
    else world.countUnsupported(`spell effect ${effect.type}`);
  }
  const auraEffects = felt.map(([effect]) => effect).filter(appliesAura);
  const canBear = isAlive(target) || spell.attributes & SpellAttribute.CASTABLE_WHILE_DEAD;
  if (auraEffects.length > 0 && canBear) takeAura(world, hit, auraEffects, isHostile);
}

function takeAura(world: World, hit: Hit, auraEffects: readonly SpellEffect[], isHostile: boolean): void {
  const { spell, caster, target, comboPoints } = hit;
  const fullMs = durationOf(world, spell, caster, comboPoints), wearsOff = isHostile && fullMs > 0;
  const earlier = wearsOff ? timesSuffered(world, hit) : 0, durationMs = fullMs * DIMINISHED_SHARES[earlier];
  if (durationMs === 0 && fullMs > 0) return logMiss(world, hit, SpellMiss.IMMUNE);
  const aura = addAura(world, target, {
    spell,
    caster,
    effects: auraEffects,
    amounts: auraEffects.map(({ index }) => hit.amounts?.[index]),
    durationMs,
    comboPoints,
    isKept: !isPassive(spell) && !isChannelled(spell),
  });
  if (!wearsOff || !aura || !aurasOn.of(target).includes(aura)) return;
  countAgainstNext(world, hit, aura);
  startHeartbeat(world, hit, aura, fullMs, earlier);
}

function deedOf(spell: Spell, isHostile: boolean): number {
  const hand = handOf(spell);
  if (hand === Hand.RANGED) return isAutoRepeat(spell) ? ProcFlag.RANGED_SHOT : ProcFlag.RANGED_ABILITY;
  if (hand !== undefined) {
    return ProcFlag.MELEE_ABILITY | (hand === Hand.OFF ? ProcFlag.OFF_HAND : ProcFlag.MAIN_HAND);
  }
  if (spell.damageClass === DamageClass.MAGIC) {
    return isHostile ? ProcFlag.HARMFUL_SPELL : ProcFlag.HELPFUL_SPELL;
  }
  return isHostile ? ProcFlag.HARMFUL_ABILITY : ProcFlag.HELPFUL_ABILITY;
}
