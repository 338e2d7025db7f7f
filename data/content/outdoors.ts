/** What trades gather, the weather, and the courses of flights and ships. */
import type { LootRow } from "./loot.ts";

/** In percent. */
export interface WeatherChances {
  readonly rain: number;
  readonly snow: number;
  readonly storm: number;
}

/** How many points a flight leaves out at either end of a path, where it only passes through that end's node. */
export interface Shortcut {
  readonly takeOff: number;
  readonly landing: number;
}

export const SEASONS = ["spring", "summer", "fall", "winter"] as const;

export interface OutdoorTables {
  /** By `skinLootId`. */
  readonly skinLoot: ReadonlyMap<number, readonly LootRow[]>;
  /** By `disenchantLootId`. */
  readonly disenchantLoot: ReadonlyMap<number, readonly LootRow[]>;
  /** By area or zone. */
  readonly fishingLoot: ReadonlyMap<number, readonly LootRow[]>;
  /** `skill_fishing_base_level`: by area or zone, the skill at which one fish in twenty is landed. */
  readonly fishingLevels: ReadonlyMap<number, number>;
  /** `game_weather`: by zone, the chances in each of the `SEASONS`. */
  readonly weather: ReadonlyMap<number, readonly WeatherChances[]>;
  /** `taxi_shortcuts`, by path. */
  readonly flightShortcuts: ReadonlyMap<number, Shortcut>;
  /** `transports`: by game object entry, how many milliseconds a ship's round takes. */
  readonly shipPeriods: ReadonlyMap<number, number>;
}
