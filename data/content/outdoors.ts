/** What trades gather, the weather, and the ships' timetables. */
import type { LootRow } from "./loot.ts";

/** In percent. */
export interface WeatherChances {
  readonly rain: number;
  readonly snow: number;
  readonly storm: number;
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
  /** `transports`: by game object entry, how many milliseconds a ship's round takes. */
  readonly shipPeriods: ReadonlyMap<number, number>;
}
