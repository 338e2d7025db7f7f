import { byId } from "../client/tables_file.ts";
import { NO_BEHAVIOUR } from "../content/behaviour.ts";
import { NO_CHARACTER_TABLES } from "../content/character_tables.ts";
import type { Content } from "../content/content.ts";
import { starterTables } from "./client_tables.ts";
import { CREATURE_ROWS, MODEL_ROWS } from "./tables/creatures.ts";
import { ITEM_ROWS } from "./tables/items.ts";
import { EXPERIENCE_FOR_LEVEL } from "./tables/levels.ts";
import { LOOT, VENDORS } from "./tables/loot.ts";
import { GOSSIP_MENUS, NPC_TEXT_ROWS } from "./tables/npc_texts.ts";
import { GRAVEYARDS, PLAYER_STARTS } from "./tables/players.ts";
import { QUEST_ENDERS, QUEST_ROWS, QUEST_STARTERS } from "./tables/quests.ts";
import { SPAWN_ROWS } from "./tables/spawns.ts";

/** Harrowdell, the valley that a realm runs when it has no other content. */
export function starterContent(): Content {
  return {
    ...starterTables(),
    ...NO_BEHAVIOUR,
    ...NO_CHARACTER_TABLES,
    creatures: new Map(CREATURE_ROWS.map((row) => [row.entry, row])),
    creatureModels: new Map(MODEL_ROWS.map((row) => [row.displayId, row])),
    creatureSpawns: SPAWN_ROWS,
    spawnWaypoints: new Map(),
    templateWaypoints: new Map(),
    gameObjects: new Map(),
    gameObjectSpawns: [],
    spawnPools: [],
    conditions: new Map(),
    pocketLoot: new Map(),
    creatureDamages: new Map(),
    referenceLoot: new Map(),
    creatureLoot: LOOT,
    gameObjectLoot: new Map(),
    itemLoot: new Map(),
    randomPropertyChances: new Map(),
    pages: new Map(),
    objectQuestStarters: new Map(),
    objectQuestEnders: new Map(),
    explorationQuests: new Map(),
    vendors: VENDORS,
    trainers: new Map(),
    gossipMenus: GOSSIP_MENUS,
    npcTexts: byId(NPC_TEXT_ROWS),
    items: new Map(ITEM_ROWS.map((row) => [row.entry, row])),
    quests: byId(QUEST_ROWS),
    questStarters: QUEST_STARTERS,
    questEnders: QUEST_ENDERS,
    playerStarts: PLAYER_STARTS,
    experienceForLevel: EXPERIENCE_FOR_LEVEL,
    explorationExperience: [],
    spellRanks: new Map(),
    spellRules: new Map(),
    graveyards: GRAVEYARDS,
  };
}
