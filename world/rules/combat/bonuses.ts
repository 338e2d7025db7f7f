/** What the attacker's auras, and the victim's, add to damage and healing. */
import { AuraType, DamageClass, Modifier, Stat } from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { CreatureType } from "../../../data/content/creatures.ts";
import { clamp } from "../../../lib/math.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { auraBest, auraMultiplier, auraTotal, auraWorst, type Filter, ofSchool } from "../auras/state.ts";
import { wielderOf } from "../ownership.ts";
import { modified } from "../spells/modifiers.ts";
import { markersOn, scriptOf } from "../spells/scripts.ts";
import { Hand, handOf, isChannelled, suits } from "../spells/traits.ts";
import { FISTS, mightOf, statOf } from "../stats/base.ts";
import { attackPowerOf, weaponDamage, weaponsOf } from "../stats/weapons.ts";

const A = AuraType;
export const BONUS_AURAS: readonly number[] = [
  A.MOD_DAMAGE_DONE_CREATURE,
  A.MOD_DAMAGE_DONE_VERSUS,
  A.MOD_FLAT_SPELL_DAMAGE_VERSUS,
  A.MOD_MELEE_ATTACK_POWER_VERSUS,
  A.MOD_RANGED_ATTACK_POWER_VERSUS,
  A.MELEE_ATTACK_POWER_ATTACKER_BONUS,
  A.RANGED_ATTACK_POWER_ATTACKER_BONUS,
  A.MOD_CRIT_PERCENT_VERSUS,
  A.MOD_DAMAGE_TAKEN,
  A.MOD_DAMAGE_PERCENT_TAKEN,
  A.MOD_MELEE_DAMAGE_TAKEN,
  A.MOD_MELEE_DAMAGE_TAKEN_PCT,
  A.MOD_RANGED_DAMAGE_TAKEN,
  A.MOD_RANGED_DAMAGE_TAKEN_PCT,
  A.MOD_HEALING_DONE,
  A.MOD_HEALING_DONE_PERCENT,
  A.MOD_HEALING,
  A.MOD_HEALING_PCT,
  A.MOD_SPELL_DAMAGE_OF_STAT_PERCENT,
  A.MOD_SPELL_HEALING_OF_STAT_PERCENT,
];

/** One effect of a spell, between two units. */
export interface Application {
  readonly spell: Spell;
  readonly effect: SpellEffect;
  readonly caster: Unit;
  readonly target: Unit;
}

const FULL_SHARE_CAST_MS = 3500;
const FULL_SHARE_DURATION_MS = 15_000;
const CAST_TIME_BOUNDS_MS = [1500, 7000] as const;
/** A spell below this level gets less of its caster's spell power. */
const FULL_SHARE_LEVEL = 20;
const LOSS_PER_LEVEL = 0.0375;

export function creatureTypeOf(world: World, unit: Unit): number {
  return isPlayer(unit) ? CreatureType.HUMANOID : world.content.creatures.get(unit.entry)?.type ?? 0;
}

/** One roll of a weapon, with all that its wielder adds against this victim. */
export function rollWeaponDamage(
  world: World,
  attacker: Unit,
  victim: Unit,
  hand: Hand,
  swingMs?: number,
): number {
  const { minDamage, maxDamage } = weaponsOf.of(attacker)[hand] ?? FISTS, applies = versus(world, victim);
  const morePower = hand === Hand.RANGED
    ? auraTotal(attacker, A.MOD_RANGED_ATTACK_POWER_VERSUS, applies) +
      auraTotal(victim, A.RANGED_ATTACK_POWER_ATTACKER_BONUS)
    : auraTotal(attacker, A.MOD_MELEE_ATTACK_POWER_VERSUS, applies) +
      auraTotal(victim, A.MELEE_ATTACK_POWER_ATTACKER_BONUS);
  const plain = weaponDamage(attacker, hand, world.random.float(minDamage, maxDamage), morePower, swingMs);
  return (plain + auraTotal(attacker, A.MOD_DAMAGE_DONE_CREATURE, applies)) *
    auraMultiplier(attacker, A.MOD_DAMAGE_DONE_VERSUS, applies);
}

export function spellDamageDone(world: World, application: Application, plain: number): number {
  const { spell, effect, target } = application, applies = versus(world, target);
  const caster = wielderOf(application.caster);
  const general = (mask: number, aura: Spell): boolean =>
    ofSchool(spell.school)(mask, aura) && suits(aura, undefined);
  const power = auraTotal(caster, A.MOD_DAMAGE_DONE, general) +
    auraTotal(caster, A.MOD_FLAT_SPELL_DAMAGE_VERSUS, applies) +
    statOf(caster, Stat.SPIRIT) *
      auraTotal(caster, A.MOD_SPELL_DAMAGE_OF_STAT_PERCENT, ofSchool(spell.school)) / 100;
  const total = plain + power * shareOf(world, application) +
    effect.attackPowerCoefficient * attackPowerOf(caster, handOf(spell) ?? Hand.MAIN);
  const multiplier = mightOf(caster) * auraMultiplier(caster, A.MOD_DAMAGE_PERCENT_DONE, general) *
    auraMultiplier(caster, A.MOD_DAMAGE_DONE_VERSUS, applies);
  return Math.max(0, modified(world, caster, spell, modifierFor(effect), total * multiplier));
}

/** `flatShare` is how much of a flat change counts: all of it for a weapon, a spell's share of spell power otherwise. */
export function damageReceived(
  victim: Unit,
  amount: number,
  school: number,
  hand: Hand | undefined,
  flatShare: number = 1,
): number {
  const [flat, percent] = hand === Hand.RANGED
    ? [A.MOD_RANGED_DAMAGE_TAKEN, A.MOD_RANGED_DAMAGE_TAKEN_PCT]
    : [A.MOD_MELEE_DAMAGE_TAKEN, A.MOD_MELEE_DAMAGE_TAKEN_PCT];
  const added = flatShare * auraTotal(victim, A.MOD_DAMAGE_TAKEN, ofSchool(school)) +
    (hand === undefined ? 0 : auraTotal(victim, flat));
  const multiplier = auraMultiplier(victim, A.MOD_DAMAGE_PERCENT_TAKEN, ofSchool(school)) *
    (hand === undefined ? 1 : auraMultiplier(victim, percent));
  return Math.max(0, (amount + added) * multiplier);
}

export function healingDone(world: World, application: Application, plain: number): number {
  const { spell, effect } = application;
  const caster = wielderOf(application.caster);
  if (spell.damageClass === DamageClass.NONE) return plain;
  const power = auraTotal(caster, A.MOD_HEALING_DONE, ofSchool(spell.school)) +
    statOf(caster, Stat.SPIRIT) * auraTotal(caster, A.MOD_SPELL_HEALING_OF_STAT_PERCENT) / 100;
  const total = mightOf(caster) * (plain + power * shareOf(world, application)) *
    auraMultiplier(caster, A.MOD_HEALING_DONE_PERCENT);
  return Math.max(0, modified(world, caster, spell, modifierFor(effect), total));
}

export function healingReceived(world: World, application: Application, amount: number): number {
  const { spell, target } = application;
  const added = spell.damageClass === DamageClass.NONE
    ? 0
    : auraTotal(target, A.MOD_HEALING, ofSchool(spell.school)) * shareOf(world, application);
  const scripted = markersOn(target).reduce(
    (sofar, each) =>
      scriptOf(world, each.aura.spell).healingTaken?.(each, spell, sofar, shareOf(world, application)) ??
        sofar,
    amount + added,
  );
  return Math.max(
    0,
    scripted * (1 + auraBest(target, A.MOD_HEALING_PCT) / 100) *
      (1 + auraWorst(target, A.MOD_HEALING_PCT) / 100),
  );
}

export function critMultiplier(world: World, attacker: Unit, victim: Unit, spell?: Spell): number {
  const plain = spell && handOf(spell) === undefined ? 1.5 : 2;
  const bonus = plain * (1 + auraTotal(attacker, A.MOD_CRIT_PERCENT_VERSUS, versus(world, victim)) / 100) - 1;
  return 1 + (spell ? modified(world, attacker, spell, Modifier.CRIT_BONUS, bonus) : bonus);
}

/** The share of spell power that adds to a hit or to one tick. `spell_template` states it; otherwise it follows from the time taken. */
export function shareOf(world: World, { spell, effect, caster }: Application): number {
  const overTime = effect.periodMs > 0
    ? effect.periodMs / (isChannelled(spell) ? FULL_SHARE_CAST_MS : FULL_SHARE_DURATION_MS)
    : undefined;
  const byTime = spell.damageClass === DamageClass.MAGIC
    ? overTime ?? clamp(spell.castTimeMs, ...CAST_TIME_BOUNDS_MS) / FULL_SHARE_CAST_MS
    : 0;
  const penalty = spell.spellLevel > 0
    ? LOSS_PER_LEVEL * Math.max(0, FULL_SHARE_LEVEL - spell.spellLevel)
    : 0;
  return modified(
    world,
    caster,
    spell,
    Modifier.SPELL_POWER_SHARE,
    100 * (effect.bonusCoefficient || byTime),
  ) / 100 * (1 - penalty);
}

function modifierFor({ periodMs }: SpellEffect): number {
  return periodMs > 0 ? Modifier.OVER_TIME : Modifier.DAMAGE;
}

function versus(world: World, victim: Unit): Filter {
  return (mask) => (mask & 1 << creatureTypeOf(world, victim) - 1) !== 0;
}
