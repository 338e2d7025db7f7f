import type { ClientTables } from "../client/tables.ts";
import type { BattlegroundTables } from "./battlegrounds.ts";
import type { Behaviour } from "./behaviour.ts";
import type { CharacterTables } from "./character_tables.ts";
import type { Condition } from "./conditions.ts";
import type {
  CreatureModel,
  CreatureSpawn,
  CreatureTemplate,
  Trainer,
  VendorRow,
  Waypoint,
} from "./creatures.ts";
import type { GameObjectSpawn, GameObjectTemplate } from "./game_objects.ts";
import type { GossipMenu, NpcText } from "./gossip.ts";
import type { ItemTemplate, Page, PropertyChance } from "./items.ts";
import type { LootRow } from "./loot.ts";
import type { OutdoorTables } from "./outdoors.ts";
import type { PetTables } from "./pets.ts";
import type { Graveyard, PlayerStart, SpellRank } from "./players.ts";
import type { QuestTemplate } from "./quests.ts";
import type { SpawnPool } from "./spawns.ts";
import type { SpellRules } from "./spell_rules.ts";
import type { EventTables, NamedPlace } from "./world_events.ts";

/** Everything that the world is made of. Game code never knows where it came from. */
export interface Content
  extends
    ClientTables,
    BattlegroundTables,
    Behaviour,
    CharacterTables,
    EventTables,
    OutdoorTables,
    PetTables {
  readonly creatures: ReadonlyMap<number, CreatureTemplate>;
  /** By class and then by level, the damage of a plain creature's blow. */
  readonly creatureDamages: ReadonlyMap<number, readonly number[]>;
  readonly creatureModels: ReadonlyMap<number, CreatureModel>;
  readonly creatureSpawns: readonly CreatureSpawn[];
  /** By spawn id, and by entry. */
  readonly spawnWaypoints: ReadonlyMap<number, readonly Waypoint[]>;
  readonly templateWaypoints: ReadonlyMap<number, readonly Waypoint[]>;
  readonly gameObjects: ReadonlyMap<number, GameObjectTemplate>;
  readonly gameObjectSpawns: readonly GameObjectSpawn[];
  /** Those that are part of no other. A spawn in none of them is always there. */
  readonly spawnPools: readonly SpawnPool[];
  readonly conditions: ReadonlyMap<number, Condition>;
  /** By loot id. */
  readonly referenceLoot: ReadonlyMap<number, readonly LootRow[]>;
  readonly creatureLoot: ReadonlyMap<number, readonly LootRow[]>;
  /** By `pocketLootId`. */
  readonly pocketLoot: ReadonlyMap<number, readonly LootRow[]>;
  /** By the id of the letter's template. */
  readonly mailLoot: ReadonlyMap<number, readonly LootRow[]>;
  readonly gameObjectLoot: ReadonlyMap<number, readonly LootRow[]>;
  /** By item entry. */
  readonly itemLoot: ReadonlyMap<number, readonly LootRow[]>;
  /** By creature entry. */
  readonly vendors: ReadonlyMap<number, readonly VendorRow[]>;
  readonly trainers: ReadonlyMap<number, Trainer>;
  /** Menu 0 has the options of a creature whose own menu has none. */
  readonly gossipMenus: ReadonlyMap<number, GossipMenu>;
  readonly npcTexts: ReadonlyMap<number, NpcText>;
  readonly items: ReadonlyMap<number, ItemTemplate>;
  readonly randomPropertyChances: ReadonlyMap<number, readonly PropertyChance[]>;
  readonly pages: ReadonlyMap<number, Page>;
  readonly quests: ReadonlyMap<number, QuestTemplate>;
  /** Quest ids by creature entry: those that it gives, and those that it takes back. */
  readonly questStarters: ReadonlyMap<number, readonly number[]>;
  readonly questEnders: ReadonlyMap<number, readonly number[]>;
  /** The same, by game object entry. */
  readonly objectQuestStarters: ReadonlyMap<number, readonly number[]>;
  readonly objectQuestEnders: ReadonlyMap<number, readonly number[]>;
  /** Quest ids by area trigger: those whose event it is to get there. */
  readonly explorationQuests: ReadonlyMap<number, readonly number[]>;
  readonly playerStarts: readonly PlayerStart[];
  /** What it takes to leave each level, from level 1. The level after its last entry is the highest. */
  readonly experienceForLevel: readonly number[];
  /** For discovering an area, by the area's level from 0. */
  readonly explorationExperience: readonly number[];
  /** By spell id. */
  readonly spellRanks: ReadonlyMap<number, SpellRank>;
  readonly spellRules: ReadonlyMap<number, SpellRules>;
  readonly graveyards: readonly Graveyard[];
  readonly namedPlaces: readonly NamedPlace[];
}

export function findPlayerStart(
  content: Content,
  who: { race: number; class: number },
): PlayerStart | undefined {
  return content.playerStarts.find((start) => start.race === who.race && start.class === who.class);
}
