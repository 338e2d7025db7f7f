import {
  AuraType,
  SpellAttribute,
  SpellAttributeEx,
  SpellEffectType,
} from "../../../data/client/spell_codes.ts";
import type { Spell, SpellEffect } from "../../../data/client/tables.ts";
import { ImmunityType } from "../../../data/content/behaviour.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { removeAuras } from "../auras/auras.ts";
import { addSummedKinds, auraKinds } from "../auras/kinds.ts";
import { type Aura, type AuraEffect, hasAura } from "../auras/state.ts";
import { roleOf } from "../ownership.ts";
import { appliesAura, hasMechanic, isHarmful } from "../spells/traits.ts";
import { baseStats } from "../stats/base.ts";

const A = AuraType;
/** By `ImmunityType`. */
const IMMUNITY_AURAS = [
  A.EFFECT_IMMUNITY,
  A.STATE_IMMUNITY,
  A.SCHOOL_IMMUNITY,
  A.DAMAGE_IMMUNITY,
  A.DISPEL_IMMUNITY,
  A.MECHANIC_IMMUNITY,
];
const FOR_THE_LIVING: readonly number[] = [
  SpellEffectType.ATTACK_ME,
  SpellEffectType.HEAL,
  SpellEffectType.HEAL_MAX_HEALTH,
  SpellEffectType.HEAL_MECHANICAL,
  SpellEffectType.ENERGIZE,
];

/** For each kind of immunity, the auras that it casts off where its spell says that it purges. */
const PURGES: ReadonlyMap<number, (miscValue: number, aura: Aura) => boolean> = new Map<
  number,
  (miscValue: number, aura: Aura) => boolean
>([
  [A.SCHOOL_IMMUNITY, (mask, { spell }) => (mask & 1 << spell.school) !== 0],
  [A.MECHANIC_IMMUNITY, (mechanic, { spell }) => hasMechanic(spell, mechanic)],
  [A.STATE_IMMUNITY, (type, { effects }) => effects.some(({ effect }) => effect.aura === type)],
  [A.DISPEL_IMMUNITY, (dispel, { spell }) => spell.dispel === dispel],
]);

export function immunities(world: World): void {
  addSummedKinds(world, [A.DAMAGE_IMMUNITY, A.EFFECT_IMMUNITY, A.MECHANIC_IMMUNITY_MASK]);
  for (const [type, covers] of PURGES) {
    auraKinds.of(world).set(type, {
      apply(_world: World, { aura, effect }: AuraEffect): void {
        if (!(aura.spell.attributesEx & SpellAttributeEx.IMMUNITY_PURGES)) return;
        removeAuras(
          world,
          aura.bearer,
          (other) =>
            other !== aura && isHarmful(other.spell) && !pierces(other.spell) &&
            covers(effect.miscValue, other),
        );
      },
    });
  }
}

export function isImmuneToDamage(unit: Unit, school: number, spell?: Spell): boolean {
  if (hasAura(unit, A.SPIRIT_OF_REDEMPTION)) return true;
  return !(spell && pierces(spell)) &&
    (isImmuneToSchool(unit, school) || isImmune(unit, ImmunityType.DAMAGE, hasSchool(school)));
}

/** Whether it shrugs off the whole of a harmful spell. */
export function isImmuneToSpell(unit: Unit, spell: Spell): boolean {
  if (pierces(spell)) return false;
  return isImmuneToSchool(unit, spell.school) || isImmuneToMechanic(unit, spell.mechanic) ||
    (spell.dispel !== 0 && isImmune(unit, ImmunityType.DISPEL, is(spell.dispel)));
}

export function isImmuneToEffect(unit: Unit, spell: Spell, effect: SpellEffect): boolean {
  if (roleOf(unit) === "totem" && isLostOnTotems(spell, effect)) return true;
  if (pierces(spell)) return false;
  return isImmuneToMechanic(unit, effect.mechanic || spell.mechanic) ||
    isImmune(unit, ImmunityType.EFFECT, is(effect.type)) ||
    (effect.aura !== 0 && isImmune(unit, ImmunityType.AURA, is(effect.aura)));
}

function isLostOnTotems(spell: Spell, effect: SpellEffect): boolean {
  return FOR_THE_LIVING.includes(effect.type) || (appliesAura(effect) && isHarmful(spell));
}

function isImmuneToSchool(unit: Unit, school: number): boolean {
  return ((baseStats.of(unit).immuneSchools ?? 0) & 1 << school) !== 0 ||
    isImmune(unit, ImmunityType.SCHOOLS, hasSchool(school));
}

function isImmuneToMechanic(unit: Unit, mechanic: number): boolean {
  const isInMask = (mask: number): boolean => (mask & 1 << mechanic - 1) !== 0;
  return mechanic !== 0 &&
    (isInMask(baseStats.of(unit).immuneMechanics ?? 0) ||
      isImmune(unit, ImmunityType.MECHANIC, is(mechanic)) ||
      hasAura(unit, A.MECHANIC_IMMUNITY_MASK, isInMask));
}

/** By birth, or by an aura. */
function isImmune(unit: Unit, type: number, fits: (value: number) => boolean): boolean {
  const isInborn = baseStats.of(unit).immunities?.some((each) => each.type === type && fits(each.value));
  return isInborn || hasAura(unit, IMMUNITY_AURAS[type], fits);
}

function is(wanted: number): (value: number) => boolean {
  return (value) => value === wanted;
}

function hasSchool(school: number): (mask: number) => boolean {
  return (mask) => (mask & 1 << school) !== 0;
}

function pierces(spell: Spell): boolean {
  return (spell.attributes & SpellAttribute.IGNORES_IMMUNITY) !== 0;
}
