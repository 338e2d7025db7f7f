/** What creatures do beyond standing and swinging. */
import type { Pose } from "../../lib/geometry.ts";
import type { Patrol, Waypoint } from "./creatures.ts";
import { type DbScripts, NO_DB_SCRIPTS, type RandomChoice } from "./db_scripts.ts";
import type { Range } from "./spawns.ts";

export interface Behaviour {
  /** Below zero, `script_texts`. */
  readonly broadcastTexts: ReadonlyMap<number, BroadcastText>;
  /** By creature entry, or below zero by spawn id. */
  readonly aiEvents: ReadonlyMap<number, readonly AiEvent[]>;
  readonly aiSummons: ReadonlyMap<number, AiSummon>;
  readonly dbScripts: DbScripts;
  readonly randomTexts: ReadonlyMap<number, readonly RandomChoice[]>;
  readonly randomRelays: ReadonlyMap<number, readonly RandomChoice[]>;
  /** The scripts that run when a quest is taken and handed in, by its id; 0 for none. */
  readonly questScripts: ReadonlyMap<number, { readonly start: number; readonly end: number }>;
  readonly spellLists: ReadonlyMap<number, SpellList>;
  /** `creature_template_spells`, by entry: what a totem casts that has no spell list. */
  readonly templateSpells: ReadonlyMap<number, readonly number[]>;
  /** By entry. */
  readonly creatureImmunities: ReadonlyMap<number, readonly Immunity[]>;
  /** By entry. One that is not here has `PLAIN_TRAITS`. */
  readonly creatureTraits: ReadonlyMap<number, CreatureTraits>;
  /** By spawn id, and by entry. */
  readonly spawnAddons: ReadonlyMap<number, CreatureAddon>;
  readonly templateAddons: ReadonlyMap<number, CreatureAddon>;
  /** By their own id, and by spawn id. */
  readonly variants: ReadonlyMap<number, CreatureVariant>;
  readonly spawnVariants: ReadonlyMap<number, CreatureVariant>;
  /** A template's paths after its first, by `pathKey`. */
  readonly furtherPaths: ReadonlyMap<number, readonly Waypoint[]>;
  /** `waypoint_path`. */
  readonly sharedPaths: ReadonlyMap<number, readonly Waypoint[]>;
  /** By the follower's spawn id. */
  readonly creatureLinks: ReadonlyMap<number, CreatureLink>;
  readonly creatureGroups: readonly CreatureGroup[];
  /** The name of the code that CMaNGOS binds to a map. */
  readonly instanceScripts: ReadonlyMap<number, string>;
  /** The same for an area trigger, and for an event that a spell or a game object sends. */
  readonly triggerScripts: ReadonlyMap<number, string>;
  readonly eventScripts: ReadonlyMap<number, string>;
  /** `script_waypoint`, by `pathKey`: the paths of escorts. */
  readonly scriptPaths: ReadonlyMap<number, readonly Waypoint[]>;
}

export const NO_BEHAVIOUR: Behaviour = {
  broadcastTexts: new Map(),
  aiEvents: new Map(),
  aiSummons: new Map(),
  dbScripts: NO_DB_SCRIPTS,
  randomTexts: new Map(),
  randomRelays: new Map(),
  questScripts: new Map(),
  spellLists: new Map(),
  templateSpells: new Map(),
  creatureImmunities: new Map(),
  creatureTraits: new Map(),
  spawnAddons: new Map(),
  templateAddons: new Map(),
  variants: new Map(),
  spawnVariants: new Map(),
  furtherPaths: new Map(),
  sharedPaths: new Map(),
  creatureLinks: new Map(),
  creatureGroups: [],
  instanceScripts: new Map(),
  triggerScripts: new Map(),
  eventScripts: new Map(),
  scriptPaths: new Map(),
};

/** `broadcast_text`. */
export interface BroadcastText {
  /** Either may be empty, and then the other serves both. */
  readonly text: string;
  readonly femaleText: string;
  /** 0 says, 1 yells, 2 and 3 emote, 4 and 5 whisper, 6 yells and 7 emotes to the whole zone. */
  readonly manner: number;
  readonly language: number;
  readonly emote: number;
  readonly sound: number;
}

/** `creature_ai_scripts`. */
export interface AiEvent {
  readonly id: number;
  readonly type: number;
  /** A bit for each phase in which it does not happen. */
  readonly skippedPhases: number;
  readonly chance: number;
  readonly flags: number;
  /** Six numbers, whose meaning depends on the type. */
  readonly values: readonly number[];
  /** Up to three, each with three numbers. */
  readonly actions: readonly { readonly type: number; readonly values: readonly number[] }[];
}

/** `creature_ai_summons`. */
export interface AiSummon extends Pose {
  readonly idleMs: number;
}

/** `creature_spell_list_entry`. */
export interface SpellList {
  /** In percent, each time that it chooses. */
  readonly supportChance: number;
  readonly rangedChance: number;
  readonly spells: readonly ListedSpell[];
}

/** `creature_spell_list`. */
export interface ListedSpell {
  readonly spell: number;
  readonly flags: number;
  readonly target: SpellTargeting;
  /** An id in `combat_condition` or `unit_condition`; 0 for none. */
  readonly combatCondition: number;
  readonly relay: number;
  /** The chance that a spawn has the spell at all. */
  readonly availability: number;
  readonly weight: number;
  readonly firstMs: Range;
  readonly repeatMs: Range;
}

/** `creature_spell_targeting`. */
export interface SpellTargeting {
  readonly id: number;
  /** 0 goes by the id alone, 1 picks an enemy, 2 a friend. */
  readonly type: number;
  readonly values: readonly number[];
}

/** Columns of `creature_template`. */
export interface CreatureTraits {
  /** It attacks nothing on sight, and helps nobody. */
  readonly isDefensive: boolean;
  /** It defends the players who are its friends. */
  readonly isGuard: boolean;
  /** Killing it is dishonorable for an enemy far above its level. */
  readonly isCivilian?: boolean;
  readonly isRacialLeader?: boolean;
  readonly callsForHelp: boolean;
  /** 0 for the usual distance. */
  readonly helpYards: number;
  readonly swings: boolean;
  readonly isSessile: boolean;
  readonly cannotDie: boolean;
  /** Its death ties all who are there to that copy of a raid, until the raid's reset. */
  readonly locksRaid?: boolean;
  readonly spellList: number;
  readonly defences?: CreatureDefences;
  readonly melee?: MeleeStyle;
  /** What it does when it is summoned. */
  readonly patrol: Patrol | undefined;
}

export interface CreatureDefences {
  /** Holy to arcane. */
  readonly resistances: readonly number[];
  /** Masks, with school 0 and mechanic 1 in the lowest bits. */
  readonly immuneSchools: number;
  readonly immuneMechanics: number;
}

/** Where a creature's way of fighting is not the usual. */
export interface MeleeStyle {
  /** Of its blows. */
  readonly school?: number;
  readonly cannotParry?: boolean;
  readonly cannotBlock?: boolean;
  readonly cannotCrush?: boolean;
  /** A parry does not bring its next swing forward. */
  readonly parriesWithoutHaste?: boolean;
  /** Even with nothing in its off hand. */
  readonly swingsBothHands?: boolean;
}

export const ImmunityType = { EFFECT: 0, AURA: 1, SCHOOLS: 2, DAMAGE: 3, DISPEL: 4, MECHANIC: 5 } as const;

/** `creature_immunities`. For schools and for damage the value is a mask. */
export interface Immunity {
  readonly type: number;
  readonly value: number;
}

export const PLAIN_TRAITS: CreatureTraits = {
  isDefensive: false,
  isGuard: false,
  callsForHelp: true,
  helpYards: 0,
  swings: true,
  isSessile: false,
  cannotDie: false,
  spellList: 0,
  patrol: undefined,
};

/** `creature_addon` and `creature_template_addon`. */
export interface CreatureAddon {
  readonly mount: number;
  readonly standState: number;
  readonly sheath: number;
  readonly emote: number;
  readonly auras: readonly number[];
}

/** `creature_spawn_data_template`: how a spawn differs from its template. */
export interface CreatureVariant {
  readonly npcFlags?: number;
  readonly unitFlags?: number;
  readonly factionTemplate?: number;
  readonly displayId?: number;
  readonly equipment?: readonly number[];
  readonly health?: number;
  readonly runs: boolean;
  /** The script that runs when it appears; 0 for none. */
  readonly relay: number;
}

/** `creature_linking` and `creature_linking_template`. */
export interface CreatureLink {
  /** A spawn id. */
  readonly master: number;
  readonly flags: number;
}

/** A `spawn_group` whose members act together. */
export interface CreatureGroup {
  readonly id: number;
  readonly flags: number;
  /** Spawn ids, and those of them that have a place in the formation, its leader first. */
  readonly members: readonly number[];
  readonly ranks: readonly number[];
  readonly formation?: Formation;
}

/** `spawn_group_formation`. */
export interface Formation {
  readonly shape: number;
  readonly spread: number;
  /** In `sharedPaths`. Without a patrol, the leader does as its spawn says. */
  readonly path: number;
  readonly patrol: Patrol | undefined;
}

export function pathKey(entry: number, path: number): number {
  return path * 2 ** 24 + entry;
}
