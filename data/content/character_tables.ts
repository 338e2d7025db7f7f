/** Where characters travel and rest, what they earn standing for, and what they learn along the way. */
import type { Place } from "./players.ts";

/** `areatrigger_teleport`. */
export interface Portal {
  readonly destination: Place;
  readonly level: number;
  /** One of these must be carried. */
  readonly keys: readonly number[];
  /** It must have been handed in; 0 for none. */
  readonly quest: number;
  readonly condition: number;
  /** What someone who is turned away reads. */
  readonly refusal: string;
}

/** `instance_template`. */
export interface Dungeon {
  /** The dungeon that it lies within; 0 for none. */
  readonly parent: number;
  /** Where ghosts are sent to find it. */
  readonly entrance: { readonly map: number; readonly x: number; readonly y: number };
  readonly allowsMounts: boolean;
  /** 0 for any number. */
  readonly maxPlayers: number;
  /** A raid starts afresh this often. With 0, it does so once it has stood empty, as a dungeon does. */
  readonly resetDays: number;
}

/** `instance_encounters` and `instance_dungeon_encounters`: a boss that conditions can ask about. */
export interface DungeonEncounter {
  readonly id: number;
  /** It is done once this creature dies or this spell is cast. With neither, a script says when. */
  readonly creature: number;
  readonly spell: number;
  /** The map's variable that is 1 from then on. With 0, it is 100 times `id`, and the next is its opposite. */
  readonly variable: number;
}

/** One half of a row of `creature_onkill_reputation`. */
export interface KillReputation {
  readonly faction: number;
  readonly amount: number;
  /** Above this rank it gives no more. */
  readonly lastRank: number;
  /** Whether the faction's parent gets half as much. */
  readonly reachesParent: boolean;
  /** A `Team`, where it is for one side only. */
  readonly team?: number;
}

/** One part of a row of `reputation_spillover_template`. */
export interface Spillover {
  readonly faction: number;
  readonly share: number;
  readonly lastRank: number;
}

export type ReputationSource = "kill" | "quest" | "spell";

export interface CharacterTables {
  /** By area trigger. */
  readonly portals: ReadonlyMap<number, Portal>;
  /** `areatrigger_tavern`: the name of each inn, by area trigger. */
  readonly inns: ReadonlyMap<number, string>;
  /** By map. */
  readonly dungeons: ReadonlyMap<number, Dungeon>;
  /** By map. */
  readonly dungeonEncounters: ReadonlyMap<number, readonly DungeonEncounter[]>;
  /** By creature entry. */
  readonly killReputation: ReadonlyMap<number, readonly KillReputation[]>;
  /** By the faction with which it is earned. */
  readonly spillovers: ReadonlyMap<number, readonly Spillover[]>;
  /** `reputation_reward_rate`, by faction. */
  readonly reputationRates: ReadonlyMap<number, Readonly<Record<ReputationSource, number>>>;
  /** `spell_learn_spell`: by spell, those that come with it. */
  readonly spellCompanions: ReadonlyMap<number, readonly number[]>;
}

export const NO_CHARACTER_TABLES: CharacterTables = {
  portals: new Map(),
  inns: new Map(),
  dungeons: new Map(),
  dungeonEncounters: new Map(),
  killReputation: new Map(),
  spillovers: new Map(),
  reputationRates: new Map(),
  spellCompanions: new Map(),
};
