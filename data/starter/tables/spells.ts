import {
  AuraInterrupt,
  AuraType,
  CastInterrupt,
  DamageClass,
  KnownSpell,
  MELEE_SPELL_RANGE,
  Power,
  School,
  SpellAttribute,
  SpellEffectType,
  SpellTarget,
} from "../../client/spell_codes.ts";
import { BLANK_EFFECT, BLANK_SPELL } from "../../client/spells.ts";
import type { Spell, SpellEffect } from "../../client/tables.ts";
import { COMMON, SPELLS } from "../ids.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const UNTIL_REMOVED = -1;
const GLOBAL_COOLDOWN = 1500;
const RAGE = 10;
const ARMOR_MASK = 1 << School.PHYSICAL;
const ALL_SCHOOLS_MASK = 0x7F;
const ALL_STATS = -1;

const MAGIC = { damageClass: DamageClass.MAGIC, globalCooldownMs: GLOBAL_COOLDOWN };
const MEAL = {
  attributes: SpellAttribute.CASTABLE_WHILE_SITTING | SpellAttribute.NOT_IN_COMBAT,
  durationMs: 20 * SECOND,
  auraInterruptFlags: AuraInterrupt.STANDING_UP,
};
const AFFLICTION = SpellAttribute.DEBUFF + SpellAttribute.CANNOT_BE_CANCELLED;

export const SPELL_ROWS: readonly Spell[] = [
  spell(SPELLS.rimeWard, "Rime Ward", "Coats you in frost, which adds 40 armor for 10 minutes.", {
    ...MAGIC,
    school: School.FROST,
    powerCost: 30,
    durationMs: 10 * MINUTE,
    effects: [aura(AuraType.MOD_RESISTANCE, 40, ARMOR_MASK)],
  }),
  spell(SPELLS.cinderDart, "Cinder Dart", "Throws a cinder at an enemy for 15 to 21 fire damage.", {
    ...MAGIC,
    ...castTime(1.5),
    school: School.FIRE,
    powerCost: 20,
    maxRange: 30,
    effects: [{ ...effect(SpellEffectType.SCHOOL_DAMAGE, SpellTarget.ENEMY, 15, 21), pointsPerLevel: 2 }],
  }),
  spell(SPELLS.sparkSnap, "Spark Snap", "Stings an enemy at once for 9 to 13 arcane damage.", {
    ...MAGIC,
    school: School.ARCANE,
    powerCost: 15,
    cooldownMs: 8 * SECOND,
    maxRange: 20,
    effects: [{ ...effect(SpellEffectType.SCHOOL_DAMAGE, SpellTarget.ENEMY, 9, 13), pointsPerLevel: 1 }],
  }),
  spell(SPELLS.knitFlesh, "Knit Flesh", "Heals you or a friend for 28 to 36.", {
    ...MAGIC,
    ...castTime(2),
    school: School.ARCANE,
    powerCost: 35,
    maxRange: 30,
    effects: [{ ...effect(SpellEffectType.HEAL, SpellTarget.FRIEND, 28, 36), pointsPerLevel: 4 }],
  }),

  spell(SPELLS.hewingBlow, "Hewing Blow", "Strikes an enemy at once for your weapon's damage and 8 more.", {
    damageClass: DamageClass.MELEE,
    powerType: Power.RAGE,
    powerCost: 15 * RAGE,
    globalCooldownMs: GLOBAL_COOLDOWN,
    maxRange: MELEE_SPELL_RANGE,
    effects: [effect(SpellEffectType.WEAPON_DAMAGE, SpellTarget.ENEMY, 8)],
  }),
  spell(SPELLS.musterCry, "Muster Cry", "A shout that adds 18 to your attack power for 2 minutes.", {
    powerType: Power.RAGE,
    powerCost: 10 * RAGE,
    globalCooldownMs: GLOBAL_COOLDOWN,
    durationMs: 2 * MINUTE,
    effects: [aura(AuraType.MOD_ATTACK_POWER, 18)],
  }),

  spell(SPELLS.eat, "Eating", "Restores 20 health every 5 seconds for 20 seconds, while you stay seated.", {
    ...MEAL,
    effects: [aura(AuraType.MOD_REGEN, 20)],
  }),
  spell(SPELLS.drink, "Drinking", "Restores 45 mana every 5 seconds for 20 seconds, while you stay seated.", {
    ...MEAL,
    effects: [aura(AuraType.MOD_POWER_REGEN, 45, Power.MANA)],
  }),
  spell(SPELLS.potion, "Yarrow Draught", "Restores 60 to 80 health at once.", {
    effects: [effect(SpellEffectType.HEAL, SpellTarget.CASTER, 60, 80)],
  }),

  spell(COMMON.spell, "Common", "You speak the common tongue.", {
    attributes: SpellAttribute.PASSIVE | SpellAttribute.HIDDEN,
    effects: [{ ...effect(SpellEffectType.LANGUAGE, SpellTarget.CASTER), miscValue: COMMON.language }],
  }),
  spell(KnownSpell.ATTACK, "Attack", "Swings your weapon at an enemy until you stop.", {
    maxRange: MELEE_SPELL_RANGE,
    effects: [effect(SpellEffectType.ATTACK, SpellTarget.ENEMY)],
  }),
  spell(KnownSpell.LOGIN_GLOW, "Arrival", "A glow around someone who enters the world.", {
    attributes: SpellAttribute.HIDDEN | SpellAttribute.CASTABLE_WHILE_DEAD |
      SpellAttribute.CASTABLE_WHILE_SITTING,
    effects: [effect(SpellEffectType.DUMMY, SpellTarget.CASTER)],
  }),
  spell(KnownSpell.GHOST, "Ghost", "You are dead. Go back to your corpse, or speak to a spirit healer.", {
    attributes: AFFLICTION + SpellAttribute.CASTABLE_WHILE_DEAD,
    durationMs: UNTIL_REMOVED,
    effects: [aura(AuraType.GHOST, 0), aura(AuraType.MOD_INCREASE_SPEED, 25)],
  }),
  spell(
    KnownSpell.RESURRECTION_SICKNESS,
    "Resurrection Sickness",
    "Your stats and damage are down to a quarter.",
    {
      attributes: AFFLICTION + SpellAttribute.CASTABLE_WHILE_DEAD,
      durationMs: 10 * MINUTE,
      effects: [
        aura(AuraType.MOD_PERCENT_STAT, -75, ALL_STATS),
        aura(AuraType.MOD_DAMAGE_PERCENT_DONE, -75, ALL_SCHOOLS_MASK),
      ],
    },
  ),
];

function spell(id: number, name: string, description: string, rest: Partial<Spell>): Spell {
  const effects = (rest.effects ?? []).map((each, index) => ({ ...each, index }));
  const maxDurationMs = rest.durationMs ?? 0;
  return { ...BLANK_SPELL, id, name, description, spellLevel: 1, maxDurationMs, ...rest, effects };
}

function castTime(seconds: number): Partial<Spell> {
  return { castTimeMs: seconds * SECOND, interruptFlags: CastInterrupt.MOVEMENT };
}

function effect(type: number, target: number, least: number = 0, most: number = least): SpellEffect {
  return { ...BLANK_EFFECT, type, basePoints: least - 1, dieSides: most - least + 1, targetA: target };
}

/** On the caster. */
function aura(type: number, amount: number, miscValue: number = 0): SpellEffect {
  return { ...effect(SpellEffectType.APPLY_AURA, SpellTarget.CASTER, amount), aura: type, miscValue };
}
