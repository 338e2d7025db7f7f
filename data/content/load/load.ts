/** Fills `Content` from tables in CMaNGOS's schema and from the client's own. */
import { UserError } from "../../../lib/errors.ts";
import type { ClientTables } from "../../client/tables.ts";
import type { Content } from "../content.ts";
import { loadBattlegrounds } from "./battlegrounds.ts";
import { loadBehaviour } from "./behaviour.ts";
import { loadCharacterTables } from "./character_tables.ts";
import { loadCreatureDamages, loadCreatureModels, loadCreatures } from "./creatures.ts";
import { whyNoWorld } from "./essentials.ts";
import { loadGossip } from "./gossip.ts";
import { loadItemDetails, loadItems, loadLoot } from "./items.ts";
import { loadOutdoorTables } from "./outdoors.ts";
import { loadPetTables } from "./pets.ts";
import { loadByLevel, loadGraveyards, loadPlayerStarts } from "./players.ts";
import { loadPools } from "./pools.ts";
import { loadQuestGivers, loadQuests } from "./quests.ts";
import { loadServices } from "./services.ts";
import { Source, type Tables } from "./source.ts";
import { loadCreatureSpawns, loadGameObjects, loadGameObjectSpawns, loadWaypoints } from "./spawns.ts";
import { loadSpellRanks, loadSpellRules, loadSpells } from "./spells.ts";
import { loadNamedPlaces, loadWorldEvents } from "./world_events.ts";

export interface LoadedContent {
  readonly content: Content;
  /** How many rows could not be used, by cause. */
  readonly leftOut: Map<string, number>;
}

export async function loadContent(imported: Tables, tables: ClientTables): Promise<LoadedContent> {
  const fault = whyNoWorld((table) => imported.table(table)?.rowCount);
  if (fault) throw new UserError(fault);
  const source = new Source(imported);
  // The large tables are read side by side, so that neither this process nor the database waits for the other.
  const [spells, items, creatures, gameObjects, spawnWaypoints] = await Promise.all([
    loadSpells(source, tables),
    loadItems(source),
    loadCreatures(source, tables),
    loadGameObjects(source),
    loadWaypoints(source, "creature_movement", (row) => row.number("Id")),
  ]);
  const [quests, allCreatureSpawns, allObjectSpawns, creatureLoot] = await Promise.all([
    loadQuests(source, items),
    loadCreatureSpawns(source, creatures),
    loadGameObjectSpawns(source, gameObjects),
    loadLoot(source, "creature_loot_template", items),
  ]);
  const { creatureSpawns, gameObjectSpawns, ...events } = await loadWorldEvents(
    source,
    allCreatureSpawns,
    allObjectSpawns,
    { ...tables, creatures, quests, spells },
  );
  const content: Content = {
    ...events,
    ...tables,
    spells,
    items,
    quests,
    creatures,
    gameObjects,
    creatureSpawns,
    gameObjectSpawns,
    spellRanks: await loadSpellRanks(source),
    spellRules: await loadSpellRules(source),
    creatureModels: await loadCreatureModels(source),
    spawnWaypoints,
    templateWaypoints: await loadWaypoints(
      source,
      "creature_movement_template",
      (row) => row.number("PathId") === 0 ? row.number("Entry") : undefined,
    ),
    spawnPools: await loadPools(source, {
      spawns: { creature: allCreatureSpawns, gameObject: allObjectSpawns },
      templates: { creature: creatures, gameObject: gameObjects },
    }),
    conditions: await source.byKey("conditions", "condition_entry", (row) => ({
      type: row.number("type"),
      values: [1, 2, 3, 4].map((n) => row.number(`value${n}`)),
      isReversed: (row.number("flags") & 1) !== 0,
    })),
    creatureLoot,
    referenceLoot: await loadLoot(source, "reference_loot_template", items),
    pocketLoot: await loadLoot(source, "pickpocketing_loot_template", items),
    creatureDamages: await loadCreatureDamages(source),
    mailLoot: await loadLoot(source, "mail_loot_template", items),
    gameObjectLoot: await loadLoot(source, "gameobject_loot_template", items),
    ...await loadItemDetails(source, items),
    ...await loadServices(source, { items, spells }),
    ...await loadGossip(source),
    ...await loadOutdoorTables(source, items),
    ...await loadPetTables(source),
    ...await loadBattlegrounds(source, { creature: allCreatureSpawns, gameObject: allObjectSpawns }),
    ...await loadCharacterTables(source),
    ...await loadBehaviour(source, allCreatureSpawns),
    questStarters: await loadQuestGivers(source, "creature_questrelation", quests),
    questEnders: await loadQuestGivers(source, "creature_involvedrelation", quests),
    objectQuestStarters: await loadQuestGivers(source, "gameobject_questrelation", quests),
    objectQuestEnders: await loadQuestGivers(source, "gameobject_involvedrelation", quests),
    explorationQuests: await loadQuestGivers(source, "areatrigger_involvedrelation", quests),
    playerStarts: await loadPlayerStarts(source, { ...tables, items }),
    experienceForLevel: await loadByLevel(source, "player_xp_for_level", "lvl", "xp_for_next_level", 1),
    explorationExperience: await loadByLevel(source, "exploration_basexp", "level", "basexp", 0),
    graveyards: await loadGraveyards(source),
    namedPlaces: await loadNamedPlaces(source),
  };
  return { content, leftOut: source.leftOut };
}
