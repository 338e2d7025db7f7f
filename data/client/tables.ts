/** The tables that a client owns, shaped like its DBC files, with the look-up indexes already followed. */
import type { Geography } from "./geography.ts";

export interface SpellEffect {
  /** The kind of effect, a `SpellEffectType`. */
  readonly type: number;
  /** The amount is `basePoints` plus a roll from 1 to `dieSides`, as in Spell.dbc. */
  readonly basePoints: number;
  readonly dieSides: number;
  readonly pointsPerLevel: number;
  /** Whom it reaches: 1 the caster, 6 the chosen enemy, 21 the chosen friend, 25 any chosen unit. */
  readonly targetA: number;
  readonly targetB: number;
  /** The kind of aura that it applies, an `AuraType`. */
  readonly aura: number;
  readonly periodMs: number;
  /** A stat, a school mask or a power, as the effect or aura has it. */
  readonly miscValue: number;
}

export interface Spell {
  readonly id: number;
  readonly name: string;
  readonly rank: string;
  /** The tooltip. */
  readonly description: string;
  readonly school: number;
  /** `SpellAttribute` flags. */
  readonly attributes: number;
  /** 0 cannot miss, 1 is resisted like magic, 2 is avoided like a melee swing. */
  readonly damageClass: number;
  readonly spellLevel: number;
  /** The level past which `pointsPerLevel` adds no more; 0 for none. */
  readonly maxLevel: number;
  readonly powerType: number;
  /** Rage counts in tenths. */
  readonly powerCost: number;
  readonly castTimeMs: number;
  readonly cooldownMs: number;
  readonly category: number;
  readonly categoryCooldownMs: number;
  readonly globalCooldownMs: number;
  /** -1 lasts until it is removed. */
  readonly durationMs: number;
  readonly minRange: number;
  /** 0 is the caster alone, and 5 is melee reach. */
  readonly maxRange: number;
  /** `CastInterrupt` flags. */
  readonly interruptFlags: number;
  /** `AuraInterrupt` flags. */
  readonly auraInterruptFlags: number;
  readonly effects: readonly SpellEffect[];
}

export interface FactionTemplate {
  readonly id: number;
  readonly faction: number;
  readonly groupMask: number;
  readonly friendGroupMask: number;
  readonly enemyGroupMask: number;
  readonly friendFactions: readonly number[];
  readonly enemyFactions: readonly number[];
}

export interface Race {
  readonly id: number;
  readonly name: string;
  readonly factionTemplate: number;
  readonly maleDisplayId: number;
  readonly femaleDisplayId: number;
  /** Common (7) for the Alliance, Orcish (1) for the Horde. */
  readonly baseLanguage: number;
  /** The intro; 0 for none. */
  readonly cinematic: number;
}

export interface CharacterClass {
  readonly id: number;
  readonly name: string;
  readonly powerType: number;
}

export interface Area {
  readonly id: number;
  readonly name: string;
  readonly map: number;
  /** The zone that it is part of; 0 for a zone. */
  readonly parent: number;
}

/** How one text emote, such as /wave, is acted out. */
export interface TextEmote {
  readonly id: number;
  readonly name: string;
  readonly emote: number;
}

export interface ClientTables {
  readonly spells: ReadonlyMap<number, Spell>;
  readonly factionTemplates: ReadonlyMap<number, FactionTemplate>;
  readonly races: ReadonlyMap<number, Race>;
  readonly classes: ReadonlyMap<number, CharacterClass>;
  readonly areas: ReadonlyMap<number, Area>;
  readonly textEmotes: ReadonlyMap<number, TextEmote>;
}

/** All that a client has on its own disk. */
export interface ClientData {
  readonly tables: ClientTables;
  readonly geography: Geography;
}
