/** Fills `Content` from tables in CMaNGOS's schema and from the client's own. */
import type { ClientTables } from "../../client/tables.ts";
import type { Content } from "../content.ts";
import { loadCreatureModels, loadCreatures } from "./creatures.ts";
import { loadGossip } from "./gossip.ts";
import { loadItemDetails, loadItems, loadLoot } from "./items.ts";
import { loadByLevel, loadGraveyards, loadPlayerStarts } from "./players.ts";
import { loadPools } from "./pools.ts";
import { loadQuestGivers, loadQuests } from "./quests.ts";
import { loadServices } from "./services.ts";
import { Source, type Tables } from "./source.ts";
import { loadCreatureSpawns, loadGameObjects, loadGameObjectSpawns, loadWaypoints } from "./spawns.ts";
import { loadSpellRanks, loadSpells } from "./spells.ts";

export interface LoadedContent {
  readonly content: Content;
  /** How many rows could not be used, by cause. */
  readonly leftOut: Map<string, number>;
}

export async function loadContent(imported: Tables, tables: ClientTables): Promise<LoadedContent> {
  const source = new Source(imported);
  source.require("playercreateinfo", "player_levelstats", "player_classlevelstats", "player_xp_for_level");
  const spells = await loadSpells(source, tables),
    items = await loadItems(source),
    quests = await loadQuests(source, items);
  const creatures = await loadCreatures(source, tables), gameObjects = await loadGameObjects(source);
  const creatureSpawns = await loadCreatureSpawns(source, creatures),
    gameObjectSpawns = await loadGameObjectSpawns(source, gameObjects);
  const content: Content = {
    ...tables,
    spells,
    items,
    quests,
    creatures,
    gameObjects,
    creatureSpawns,
    gameObjectSpawns,
    spellRanks: await loadSpellRanks(source),
    creatureModels: await loadCreatureModels(source),
    spawnWaypoints: await loadWaypoints(source, "creature_movement", "Id"),
    templateWaypoints: await loadWaypoints(source, "creature_movement_template", "Entry"),
    spawnPools: await loadPools(source, {
      spawns: { creature: creatureSpawns, gameObject: gameObjectSpawns },
      templates: { creature: creatures, gameObject: gameObjects },
    }),
    conditions: await source.byKey("conditions", "condition_entry", (row) => ({
      type: row.number("type"),
      values: [1, 2, 3, 4].map((n) => row.number(`value${n}`)),
      isReversed: (row.number("flags") & 1) !== 0,
    })),
    creatureLoot: await loadLoot(source, "creature_loot_template", items),
    referenceLoot: await loadLoot(source, "reference_loot_template", items),
    gameObjectLoot: await loadLoot(source, "gameobject_loot_template", items),
    ...await loadItemDetails(source, items),
    ...await loadServices(source, { items, spells }),
    ...await loadGossip(source),
    questStarters: await loadQuestGivers(source, "creature_questrelation", quests),
    questEnders: await loadQuestGivers(source, "creature_involvedrelation", quests),
    objectQuestStarters: await loadQuestGivers(source, "gameobject_questrelation", quests),
    objectQuestEnders: await loadQuestGivers(source, "gameobject_involvedrelation", quests),
    explorationQuests: await loadQuestGivers(source, "areatrigger_involvedrelation", quests),
    playerStarts: await loadPlayerStarts(source, { ...tables, items }),
    experienceForLevel: await loadByLevel(source, "player_xp_for_level", "lvl", "xp_for_next_level", 1),
    explorationExperience: await loadByLevel(source, "exploration_basexp", "level", "basexp", 0),
    graveyards: await loadGraveyards(source),
  };
  return { content, leftOut: source.leftOut };
}
