/** What trades gather, the weather, and the courses of flights and ships. */
import type { Content } from "../content.ts";
import { type OutdoorTables, SEASONS } from "../outdoors.ts";
import { loadLoot } from "./items.ts";
import type { Source } from "./source.ts";

export async function loadOutdoorTables(source: Source, items: Content["items"]): Promise<OutdoorTables> {
  return {
    skinLoot: await loadLoot(source, "skinning_loot_template", items),
    disenchantLoot: await loadLoot(source, "disenchant_loot_template", items),
    fishingLoot: await loadLoot(source, "fishing_loot_template", items),
    fishingLevels: await source.byKey("skill_fishing_base_level", "entry", (row) => row.number("skill")),
    weather: await source.byKey("game_weather", "zone", (row) =>
      SEASONS.map((season) => ({
        rain: row.number(`${season}_rain_chance`),
        snow: row.number(`${season}_snow_chance`),
        storm: row.number(`${season}_storm_chance`),
      }))),
    flightShortcuts: await source.byKey("taxi_shortcuts", "pathid", (row) => ({
      takeOff: row.number("takeoff"),
      landing: row.number("landing"),
    })),
    shipPeriods: await source.byKey("transports", "entry", (row) => row.number("period")),
  };
}
