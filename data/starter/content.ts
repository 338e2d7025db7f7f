/** Harrowdell, the valley that a realm runs when it has no other content. */
import { NO_BEHAVIOUR } from "../content/behaviour.ts";
import { NO_CHARACTER_TABLES } from "../content/character_tables.ts";
import type { Content } from "../content/content.ts";
import { battlegroundTables } from "./assembly/battlegrounds.ts";
import { creatureTables } from "./assembly/creatures.ts";
import { eventTables } from "./assembly/events.ts";
import { dungeonTables } from "./assembly/dungeons.ts";
import { byEntry, gather } from "./assembly/gather.ts";
import { questTables } from "./assembly/quests.ts";
import { ScriptTables } from "./assembly/scripts.ts";
import { objectTables, spawnTables } from "./assembly/spawns.ts";
import { CLASS_SPELL_RULES } from "./classes/mod.ts";
import { starterTables } from "./client_tables.ts";
import { DUST } from "./hubs/crafts.ts";
import { EASY_FISHING, LAKE_CATCH } from "./hubs/gathering.ts";
import { AREAS, TRIGGERS } from "./ids.ts";
import { TRADE_ITEMS } from "./ids/trades.ts";
import { NAMED_PLACES } from "./places.ts";
import { VALLEY_WEATHER } from "./tables/areas.ts";
import { TAXI_PATH_ROWS } from "./tables/flights.ts";
import { EXPERIENCE_FOR_LEVEL, EXPLORATION_EXPERIENCE } from "./tables/levels.ts";
import { MODELS } from "./tables/models.ts";
import { petTables } from "./tables/pets.ts";
import { PLAYER_STARTS } from "./tables/players.ts";

export function starterContent(): Content {
  const scripts = new ScriptTables(), { broadcastTexts, sharedPaths, dbScripts } = scripts;
  const content = {
    ...starterTables(),
    ...NO_BEHAVIOUR,
    ...NO_CHARACTER_TABLES,
    ...creatureTables(scripts),
    ...spawnTables(scripts),
    ...questTables(scripts),
    ...objectTables(),
    ...eventTables(),
    ...dungeonTables(),
    namedPlaces: NAMED_PLACES,
    ...petTables(gather("creatures")),
    broadcastTexts,
    sharedPaths,
    dbScripts,
    creatureModels: new Map(Object.values(MODELS).map((model) => [model.displayId, model])),
    items: byEntry(gather("items"), (item) => item),
    playerStarts: PLAYER_STARTS,
    experienceForLevel: EXPERIENCE_FOR_LEVEL,
    explorationExperience: EXPLORATION_EXPERIENCE,
    spellRules: CLASS_SPELL_RULES,
    inns: new Map([[TRIGGERS.inn, "The Tolerable Arms"]]),
    portals: new Map(gather("portals")),
    graveyards: gather("graveyards"),
    templateWaypoints: new Map(),
    spawnPools: [],
    conditions: new Map(gather("conditions").map(({ id, ...condition }) => [id, condition])),
    mailLoot: new Map(),
    pocketLoot: new Map(),
    creatureDamages: new Map(),
    referenceLoot: new Map(),
    itemLoot: new Map(),
    randomPropertyChances: new Map(),
    pages: new Map(),
    disenchantLoot: new Map([[TRADE_ITEMS.dust, DUST]]),
    fishingLoot: new Map([[AREAS.lake, LAKE_CATCH]]),
    fishingLevels: new Map([[AREAS.valley, EASY_FISHING]]),
    weather: new Map([[AREAS.valley, VALLEY_WEATHER]]),
    flightShortcuts: new Map(TAXI_PATH_ROWS.map(({ id }) => [id, { takeOff: 1, landing: 1 }])),
    shipPeriods: new Map(),
    spellRanks: new Map(),
  };
  const { creatureSpawns: creature, gameObjectSpawns: gameObject } = content;
  return { ...content, ...battlegroundTables({ creature, gameObject }) };
}
