import type { Content } from "../../../data/content/content.ts";
import { SEASONS } from "../../../data/content/outdoors.ts";
import { flattened, keyed, numbered, type Tables } from "./cells.ts";
import { lootRow } from "./items.ts";

export function outdoorTables(content: Content): Tables {
  return {
    skinning_loot_template: flattened(content.skinLoot, lootRow),
    disenchant_loot_template: flattened(content.disenchantLoot, lootRow),
    fishing_loot_template: flattened(content.fishingLoot, lootRow),
    skill_fishing_base_level: keyed(content.fishingLevels, (entry, skill) => ({ entry, skill })),
    taxi_shortcuts: keyed(
      content.flightShortcuts,
      (pathid, { takeOff, landing }) => ({ pathid, takeoff: takeOff, landing }),
    ),
    game_weather: keyed(content.weather, (zone, seasons) => ({
      zone,
      ...numbered(SEASONS.length, (index) => ({
        [`${SEASONS[index]}_rain_chance`]: seasons[index].rain,
        [`${SEASONS[index]}_snow_chance`]: seasons[index].snow,
        [`${SEASONS[index]}_storm_chance`]: seasons[index].storm,
      })),
    })),
  };
}
