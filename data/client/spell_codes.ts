/** The numbers by which the spell table says what a spell does. */

export const School = { PHYSICAL: 0, HOLY: 1, FIRE: 2, NATURE: 3, FROST: 4, SHADOW: 5, ARCANE: 6 } as const;
export const Power = { MANA: 0, RAGE: 1, FOCUS: 2, ENERGY: 3, HAPPINESS: 4 } as const;
export const Stat = { STRENGTH: 0, AGILITY: 1, STAMINA: 2, INTELLECT: 3, SPIRIT: 4 } as const;
export const DamageClass = { NONE: 0, MAGIC: 1, MELEE: 2, RANGED: 3 } as const;

export const SpellEffectType = {
  SCHOOL_DAMAGE: 2,
  DUMMY: 3,
  APPLY_AURA: 6,
  HEAL: 10,
  ENERGIZE: 30,
  LEARN_SPELL: 36,
  LANGUAGE: 39,
  WEAPON_DAMAGE: 58,
  ATTACK: 78,
} as const;

export const AuraType = {
  PERIODIC_DAMAGE: 3,
  PERIODIC_HEAL: 8,
  MOD_RESISTANCE: 22,
  PERIODIC_ENERGIZE: 24,
  MOD_STAT: 29,
  MOD_INCREASE_SPEED: 31,
  MOD_DECREASE_SPEED: 33,
  MOD_DAMAGE_PERCENT_DONE: 79,
  MOD_PERCENT_STAT: 80,
  MOD_REGEN: 84,
  MOD_POWER_REGEN: 85,
  GHOST: 95,
  MOD_ATTACK_POWER: 99,
} as const;

export const SpellTarget = { CASTER: 1, ENEMY: 6, FRIEND: 21, ANY_UNIT: 25 } as const;

export const SpellAttribute = {
  PASSIVE: 0x40,
  HIDDEN: 0x80,
  CASTABLE_WHILE_DEAD: 0x80_0000,
  DEBUFF: 0x400_0000,
  CASTABLE_WHILE_SITTING: 0x800_0000,
  NOT_IN_COMBAT: 0x1000_0000,
  CANNOT_BE_CANCELLED: 0x8000_0000,
} as const;

export const CastInterrupt = { MOVEMENT: 0x1 } as const;
export const AuraInterrupt = { DAMAGE: 0x2, MOVEMENT: 0x8, STANDING_UP: 0x4_0000 } as const;

/** Spells that the client knows by number. */
export const KnownSpell = {
  LOGIN_GLOW: 836,
  ATTACK: 6603,
  GHOST: 8326,
  RESURRECTION_SICKNESS: 15007,
} as const;

export const MELEE_SPELL_RANGE = 5;
