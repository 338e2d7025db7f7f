/** The numbers by which the spell table says what a spell does. */

export const School = { PHYSICAL: 0, HOLY: 1, FIRE: 2, NATURE: 3, FROST: 4, SHADOW: 5, ARCANE: 6 } as const;
export const Power = { MANA: 0, RAGE: 1, FOCUS: 2, ENERGY: 3, HAPPINESS: 4 } as const;
export const Stat = { STRENGTH: 0, AGILITY: 1, STAMINA: 2, INTELLECT: 3, SPIRIT: 4 } as const;
export const DamageClass = { NONE: 0, MAGIC: 1, MELEE: 2, RANGED: 3 } as const;

export { AuraType } from "./spell_codes/aura_types.ts";
export { SpellEffectType } from "./spell_codes/effect_types.ts";

export const SpellTarget = {
  CASTER: 1,
  ENEMY_NEAR: 2,
  FRIEND_NEAR: 3,
  MINION: 5,
  ENEMY: 6,
  SCRIPT_UNITS_AT_SOURCE: 7,
  SCRIPT_UNITS_AT_DESTINATION: 8,
  ENEMIES_AT_SOURCE: 15,
  ENEMIES_AT_DESTINATION: 16,
  STORED_PLACE: 17,
  CASTER_AS_DESTINATION: 18,
  PARTY_AROUND: 20,
  FRIEND: 21,
  CASTER_AS_SOURCE: 22,
  OBJECT: 23,
  ENEMIES_IN_CONE: 24,
  ANY_UNIT: 25,
  LOCKED: 26,
  OWNER: 27,
  ENEMIES_ON_GROUND: 28,
  FRIENDS_ON_GROUND: 29,
  FRIENDS_AT_SOURCE: 30,
  FRIENDS_AT_DESTINATION: 31,
  MINION_PLACE: 32,
  PARTY_AT_SOURCE: 33,
  PARTY_AT_DESTINATION: 34,
  PARTY_MEMBER: 35,
  ENEMIES_AROUND: 36,
  FRIEND_AND_PARTY: 37,
  SCRIPT_UNIT: 38,
  SCRIPT_OBJECT: 40,
  AHEAD_RIGHT: 41,
  BEHIND_RIGHT: 42,
  BEHIND_LEFT: 43,
  AHEAD_LEFT: 44,
  HEALING_CHAIN: 45,
  SCRIPT_PLACE: 46,
  AHEAD: 47,
  BEHIND: 48,
  LEFT: 49,
  RIGHT: 50,
  ENEMY_AS_DESTINATION: 53,
  ENEMIES_IN_WIDE_CONE: 54,
  LEAP_AHEAD: 55,
  RAID_AROUND: 56,
  RAID_MEMBER: 57,
  SCRIPT_UNITS_IN_CONE: 60,
  RAID_CLASS: 61,
  UNIT_AS_DESTINATION: 63,
} as const;

export const SpellAttribute = {
  USES_RANGED_WEAPON: 0x2,
  ON_NEXT_SWING: 0x404,
  PASSIVE: 0x40,
  HIDDEN: 0x80,
  NOT_SHAPESHIFTED: 0x1_0000,
  ONLY_STEALTHED: 0x2_0000,
  STOPS_AUTO_ATTACK: 0x10_0000,
  UNAVOIDABLE: 0x20_0000,
  CASTABLE_WHILE_DEAD: 0x80_0000,
  CASTABLE_WHILE_MOUNTED: 0x100_0000,
  COOLS_DOWN_WHEN_IT_ENDS: 0x200_0000,
  DEBUFF: 0x400_0000,
  CASTABLE_WHILE_SITTING: 0x800_0000,
  NOT_IN_COMBAT: 0x1000_0000,
  IGNORES_IMMUNITY: 0x2000_0000,
  CANNOT_BE_CANCELLED: 0x8000_0000,
} as const;

export const SpellAttributeEx = {
  USES_ALL_POWER: 0x2,
  CHANNELLED: 0x44,
  KEEPS_STEALTH: 0x20,
  UNREFLECTABLE: 0x80,
  ONLY_PEACEFUL_TARGETS: 0x100,
  STARTS_AUTO_ATTACK: 0x200,
  NO_THREAT: 0x400,
  IMMUNITY_PURGES: 0x8000,
  FINISHING_MOVE: 0x50_0000,
  REFUNDED_ON_MISS: 0x800_0000,
} as const;

export const SpellAttributeEx2 = {
  ALLOWS_DEAD_TARGET: 0x1,
  IGNORES_LINE_OF_SIGHT: 0x4,
  AUTO_REPEAT: 0x20,
  CASTABLE_UNSHIFTED: 0x8_0000,
  CANNOT_CRIT: 0x2000_0000,
} as const;

export const SpellAttributeEx3 = {
  STACKS_BY_CASTER: 0x80,
  NO_CASTER_PROCS: 0x1_0000,
  NO_TARGET_PROCS: 0x2_0000,
  ALWAYS_HITS: 0x4_0000,
  OUTLASTS_DEATH: 0x10_0000,
  USES_OFF_HAND: 0x100_0000,
} as const;

export const CastInterrupt = { MOVEMENT: 0x1, PUSHBACK: 0x2, DAMAGE: 0x10 } as const;

/** These end auras, and channels too. */
export const AuraInterrupt = {
  HOSTILE_SPELL: 0x1,
  DAMAGE: 0x2,
  CASTING: 0x4,
  MOVEMENT: 0x8,
  ATTACKING: 0x1000,
  PUSHBACK: 0x4000,
  SHAPESHIFTING: 0x8000,
  MOUNTING: 0x2_0000,
  STANDING_UP: 0x4_0000,
  DIRECT_DAMAGE: 0x100_0000,
} as const;

export const Prevention = { SILENCE: 1, PACIFY: 2 } as const;
export const HEALTH_AS_POWER = -2;

export const Mechanic = {
  CHARM: 1,
  DISARM: 3,
  FEAR: 5,
  ROOT: 7,
  SILENCE: 9,
  SLEEP: 10,
  SNARE: 11,
  STUN: 12,
  FREEZE: 13,
  KNOCKOUT: 14,
  BLEED: 15,
  POLYMORPH: 17,
  BANISH: 18,
  HORROR: 24,
  SAPPED: 30,
} as const;

/** What of a spell a modifier changes. */
export const Modifier = {
  DAMAGE: 0,
  DURATION: 1,
  THREAT: 2,
  CHARGES: 4,
  RANGE: 5,
  RADIUS: 6,
  CRIT_CHANCE: 7,
  ALL_EFFECTS: 8,
  STEADINESS: 9,
  CAST_TIME: 10,
  COOLDOWN: 11,
  COST: 14,
  CRIT_BONUS: 15,
  HIT_CHANCE: 16,
  CHAIN_TARGETS: 17,
  PROC_CHANCE: 18,
  PERIOD: 19,
  GLOBAL_COOLDOWN: 21,
  OVER_TIME: 22,
  SPELL_POWER_SHARE: 24,
  MULTIPLE_VALUE: 27,
  DISPEL_RESISTANCE: 28,
} as const;

/** What an aura can react to. Being on the receiving end of each deed is the next bit up. */
export const ProcFlag = {
  KILL: 0x2,
  MELEE_SWING: 0x4,
  MELEE_ABILITY: 0x10,
  RANGED_SHOT: 0x40,
  RANGED_ABILITY: 0x100,
  HELPFUL_ABILITY: 0x400,
  HARMFUL_ABILITY: 0x1000,
  HELPFUL_SPELL: 0x4000,
  HARMFUL_SPELL: 0x1_0000,
  PERIODIC: 0x4_0000,
  ANY_DAMAGE_TAKEN: 0x10_0000,
  MAIN_HAND: 0x40_0000,
  OFF_HAND: 0x80_0000,
} as const;

export const ProcOutcome = {
  HIT: 0x1,
  CRIT: 0x2,
  MISS: 0x4,
  RESIST: 0x8,
  DODGE: 0x10,
  PARRY: 0x20,
  BLOCK: 0x40,
  EVADE: 0x80,
  IMMUNE: 0x100,
  ABSORB: 0x400,
  REFLECT: 0x800,
} as const;

export const AuraState = { DEFENDED: 1, NEAR_DEATH: 2, PARRIED: 7 } as const;

/** Spells that the client knows by number. */
export const KnownSpell = {
  LOGIN_GLOW: 836,
  ATTACK: 6603,
  GHOST: 8326,
  RESURRECTION_SICKNESS: 15007,
} as const;

export const MELEE_SPELL_RANGE = 5;
