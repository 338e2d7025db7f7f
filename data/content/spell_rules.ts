import type { Place } from "./players.ts";

/** The two halves of 64 family flags. */
export type FamilyMask = readonly [low: number, high: number];

/** `spell_proc_event`. A value of 0 leaves the matter to the spell, or does not narrow it. */
export interface ProcRule {
  readonly flags: number;
  readonly outcomes: number;
  readonly schoolMask: number;
  readonly family: number;
  readonly familyMask: FamilyMask;
  readonly perMinute: number;
  readonly chance: number;
  readonly cooldownMs: number;
}

export const ScriptTargetType = {
  OBJECT: 0,
  CREATURE: 1,
  CORPSE: 2,
  CREATURE_SPAWN: 3,
  OBJECT_SPAWN: 4,
} as const;

/** `spell_script_target`. */
export interface ScriptTarget {
  readonly type: number;
  /** An entry, or a spawn's id. */
  readonly id: number;
  /** A bit for each effect that it is not for. */
  readonly skippedEffects: number;
}

/** What the server's own tables add to a spell. A row for a first rank holds for its later ranks too. */
export interface SpellRules {
  /** `spell_affect`: by effect index, the spells that a modifier changes. */
  readonly affects?: readonly (FamilyMask | undefined)[];
  readonly proc?: ProcRule;
  /** `spell_threat`. */
  readonly threat?: { readonly flat: number; readonly multiplier: number };
  /** `spell_target_position`. */
  readonly destination?: Place;
  /** `spell_group`: a unit bears one aura of each, or one from each caster. */
  readonly groups?: readonly { readonly id: number; readonly isPerCaster: boolean }[];
  readonly targets?: readonly ScriptTarget[];
  /** `spell_facing`: a player must face its target. */
  readonly needsFacing?: boolean;
  /** `spell_scripts`: code that CMaNGOS binds to it. */
  readonly scriptName?: string;
}
