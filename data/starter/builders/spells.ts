/** Words for writing spells. Times are in seconds. */
import {
  AuraInterrupt,
  AuraType,
  CastInterrupt,
  DamageClass,
  MELEE_SPELL_RANGE,
  Power,
  Prevention,
  SpellAttribute,
  SpellAttributeEx,
  SpellEffectType,
  SpellTarget,
} from "../../client/spell_codes.ts";
import { BLANK_EFFECT, BLANK_SPELL } from "../../client/spells.ts";
import type { Spell, SpellEffect } from "../../client/tables.ts";
import { ItemClass } from "../../content/items.ts";

export type Trait = Partial<Spell>;

interface Recipe {
  /** The tooltip, with the figures of the spell's own level. */
  readonly says: string;
  readonly level?: number;
  readonly is?: readonly Trait[];
  readonly does: readonly SpellEffect[];
}

export const { CASTER: SELF, ENEMY, FRIEND } = SpellTarget;
export const MINUTE = 60;
export const ALL_SCHOOLS = 0x7F;
export const PHYSICAL_ONLY = 0x1;
/** The table counts rage in tenths. */
export const RAGE_POINT = 10;
export const Dispel = { MAGIC: 1, CURSE: 2, POISON: 4 } as const;

const MS = 1000;
const BOW_MASK = 1 << 2;
/** Traits add to these, where they replace the rest. */
const FLAG_FIELDS = ["attributes", "attributesEx", "attributesEx2", "attributesEx3"] as const;

export const ABILITY: Trait = { globalCooldownMs: 1500 };
/** Dodged and parried like a swing. */
export const STRIKE: Trait = { ...ABILITY, damageClass: DamageClass.MELEE, maxRange: MELEE_SPELL_RANGE };
export const NEXT_SWING: Trait = { ...STRIKE, globalCooldownMs: 0, attributes: SpellAttribute.ON_NEXT_SWING };
/** Takes a bow, an arrow and some room. */
export const SHOT: Trait = {
  ...ABILITY,
  damageClass: DamageClass.RANGED,
  attributes: SpellAttribute.USES_RANGED_WEAPON,
  equippedItemClass: ItemClass.WEAPON,
  equippedItemSubclassMask: BOW_MASK,
  minRange: 8,
  maxRange: 35,
};
export const PASSIVE: Trait = { attributes: SpellAttribute.PASSIVE, ...lastingUntilRemoved() };
export const OUT_OF_COMBAT: Trait = { attributes: SpellAttribute.NOT_IN_COMBAT };
export const BROKEN_BY_DAMAGE: Trait = { auraInterruptFlags: AuraInterrupt.DAMAGE };
export const CHANNELLED: Trait = {
  attributesEx: SpellAttributeEx.CHANNELLED,
  channelInterruptFlags: AuraInterrupt.MOVEMENT,
};
export const FINISHER: Trait = { attributesEx: SpellAttributeEx.FINISHING_MOVE };
/** Its class's talent changes it. */
export const SIGNATURE = { familyFlagsLow: 0x1 } as const satisfies Trait;

export function spell(id: number, name: string, { says, level = 1, is = [], does }: Recipe): Spell {
  const merged: Spell = Object.assign({ ...BLANK_SPELL }, ...is);
  const flags = FLAG_FIELDS.map((
    field,
  ) => [field, is.reduce((all, trait) => all | (trait[field] ?? 0), 0) >>> 0]);
  return {
    ...merged,
    ...Object.fromEntries(flags),
    id,
    name,
    description: says,
    spellLevel: level,
    effects: does.map((each, index) => ({ ...each, index })),
  };
}

/** Resisted like magic, and not for beasts to cast. */
export function magic(school: number, maxRange: number = 0): Trait {
  return {
    ...ABILITY,
    school,
    maxRange,
    damageClass: DamageClass.MAGIC,
    preventionType: Prevention.SILENCE,
    attributes: SpellAttribute.NOT_SHAPESHIFTED,
  };
}

export function mana(powerCost: number): Trait {
  return { powerType: Power.MANA, powerCost };
}

export function rage(points: number): Trait {
  return { powerType: Power.RAGE, powerCost: points * RAGE_POINT };
}

/** Those who use energy act again after a second. */
export function energy(powerCost: number): Trait {
  return { powerType: Power.ENERGY, powerCost, globalCooldownMs: MS };
}

export function castIn(seconds: number): Trait {
  return { castTimeMs: seconds * MS, interruptFlags: CastInterrupt.MOVEMENT };
}

export function cooldown(seconds: number): Trait {
  return { cooldownMs: seconds * MS };
}

export function lasting(seconds: number, withFiveComboPoints: number = seconds): Trait {
  return { durationMs: seconds * MS, maxDurationMs: withFiveComboPoints * MS };
}

export function lastingUntilRemoved(): Trait {
  return { durationMs: -1, maxDurationMs: -1 };
}

export function inForm(form: number): Trait {
  return { stances: 1 << form - 1 };
}

export function effect(type: number, target: number, least: number = 0, most: number = least): SpellEffect {
  return { ...BLANK_EFFECT, type, basePoints: least - 1, dieSides: most - least + 1, targetA: target };
}

export function aura(type: number, target: number, amount: number = 0, miscValue: number = 0): SpellEffect {
  return { ...effect(SpellEffectType.APPLY_AURA, target, amount), aura: type, miscValue };
}

export function damage(least: number, most: number, pointsPerLevel: number = 0): SpellEffect {
  return { ...effect(SpellEffectType.SCHOOL_DAMAGE, ENEMY, least, most), pointsPerLevel };
}

export function healing(least: number, most: number, pointsPerLevel: number = 0): SpellEffect {
  return { ...effect(SpellEffectType.HEAL, FRIEND, least, most), pointsPerLevel };
}

export function weaponDamage(bonus: number): SpellEffect {
  return effect(SpellEffectType.WEAPON_DAMAGE, ENEMY, bonus);
}

export function energize(power: number, amount: number): SpellEffect {
  return { ...effect(SpellEffectType.ENERGIZE, SELF, amount), miscValue: power };
}

export function triggering(triggerSpell: number, target: number): SpellEffect {
  return { ...effect(SpellEffectType.TRIGGER_SPELL, target), triggerSpell };
}

export function every(seconds: number, tick: SpellEffect): SpellEffect {
  return { ...tick, periodMs: seconds * MS };
}

/** So much every three seconds. */
export function lingeringDamage(amount: number, pointsPerLevel: number = 0): SpellEffect {
  return { ...every(3, aura(AuraType.PERIODIC_DAMAGE, ENEMY, amount)), pointsPerLevel };
}

export function lingeringHealing(amount: number, pointsPerLevel: number = 0): SpellEffect {
  return { ...every(3, aura(AuraType.PERIODIC_HEAL, FRIEND, amount)), pointsPerLevel };
}

/** On every enemy this near to the caster. */
export function around(radius: number, each: SpellEffect): SpellEffect {
  return { ...each, targetA: SpellTarget.CASTER_AS_SOURCE, targetB: SpellTarget.ENEMIES_AT_SOURCE, radius };
}

/** An aura that lies on the ground, at the place that `centre` names. */
export function onTheGround(centre: number, radius: number, each: SpellEffect): SpellEffect {
  const type = SpellEffectType.PERSISTENT_AREA_AURA;
  return { ...each, type, targetA: centre, targetB: SpellTarget.ENEMIES_ON_GROUND, radius };
}

/** An aura that its bearer's party shares. */
export function forParty(radius: number, each: SpellEffect): SpellEffect {
  return { ...each, type: SpellEffectType.APPLY_AREA_AURA_PARTY, radius };
}

/** Changes a `Modifier` of the class's signature spell. */
export function improving(type: number, modifier: number, amount: number): SpellEffect {
  return { ...aura(type, SELF, amount, modifier), itemType: SIGNATURE.familyFlagsLow };
}
