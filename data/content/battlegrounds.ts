/** Battlegrounds, who takes names for them, and what stands on them at each stage of a match. */
import type { BySide } from "../client/sides.ts";
import type { Place } from "./players.ts";
import type { SpawnKind } from "./spawns.ts";

/** `battleground_template`. */
export interface Battleground {
  readonly id: number;
  readonly map: number;
  /** On each side. */
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly minLevel: number;
  readonly maxLevel: number;
  /** The ids of `battlePlaces`. */
  readonly starts: BySide<number>;
  /** How far a player may stray from its start before the gates open; 0 for any distance. */
  readonly startYards: number;
  /** The reference loot of an insignia; 0 for money alone. */
  readonly insigniaLoot: number;
}

/** `creature_battleground` and `gameobject_battleground`: a spawn that is there only while an event is in a state. */
export interface BattleSpawn {
  readonly kind: SpawnKind;
  readonly id: number;
  readonly event: number;
  readonly state: number;
}

/** The event whose objects open as a match begins. Its state is always 0. */
export const GATES_EVENT = 254;

export interface BattlegroundTables {
  /** By map. */
  readonly battlegrounds: ReadonlyMap<number, Battleground>;
  /** `battlemaster_entry`: by creature entry, the map of the battleground that it takes names for. */
  readonly battlemasters: ReadonlyMap<number, number>;
  /** By map. */
  readonly battleSpawns: ReadonlyMap<number, readonly BattleSpawn[]>;
  /** Those of `world_safe_locs` that lie on battlegrounds, by id. */
  readonly battlePlaces: ReadonlyMap<number, Place>;
}
