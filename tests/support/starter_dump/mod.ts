/** The starter valley as `mysqldump` would write it: CMaNGOS's tables, with the columns that the world reads. */
import { SCRIPT_TABLES } from "../../../data/content/db_scripts.ts";
import { starterContent } from "../../../data/starter/content.ts";
import { battlegroundTables } from "./battlegrounds.ts";
import { creatureTables } from "./creatures.ts";
import { eventTables } from "./events.ts";
import { dungeonTables } from "./dungeons.ts";
import { itemTables } from "./items.ts";
import { outdoorTables } from "./outdoors.ts";
import { petTables } from "./pets.ts";
import { playerTables } from "./players.ts";
import { questTables } from "./quests.ts";
import { scriptTables } from "./scripts.ts";
import { serviceTables } from "./services.ts";
import { spawnTables } from "./spawns.ts";
import { spellTables } from "./spells.ts";
import { dumpTable } from "./sql.ts";

const WRITERS = [
  creatureTables,
  spawnTables,
  eventTables,
  scriptTables,
  playerTables,
  petTables,
  spellTables,
  itemTables,
  questTables,
  serviceTables,
  outdoorTables,
  dungeonTables,
  battlegroundTables,
];

/** The tables that are there even where the valley has no rows for them. Each has its first column. */
const EMPTY_TABLES: Readonly<Record<string, string>> = {
  areatrigger_involvedrelation: "id",
  battleground_events: "map",
  battleground_template: "id",
  battlemaster_entry: "entry",
  broadcast_text: "Id",
  conditions: "condition_entry",
  creature_battleground: "guid",
  creature_equip_template: "entry",
  creature_movement: "Id",
  creature_movement_template: "Entry",
  creature_spawn_entry: "guid",
  creature_template_classlevelstats: "Level",
  exploration_basexp: "level",

  gameobject: "guid",
  gameobject_battleground: "guid",
  gameobject_involvedrelation: "id",
  gameobject_loot_template: "entry",
  gameobject_questrelation: "id",
  gameobject_spawn_entry: "guid",
  gameobject_template: "entry",
  gossip_menu_option: "menu_id",
  item_enchantment_template: "entry",
  item_loot_template: "entry",
  npc_text_broadcast_text: "Id",
  npc_trainer: "entry",
  npc_trainer_template: "entry",
  npc_vendor_template: "entry",
  page_text: "entry",
  pet_levelstats: "creature_entry",
  pet_name_generation: "entry",
  petcreateinfo_spell: "entry",
  spell_pet_auras: "spell",
  pool_creature: "guid",
  pool_creature_template: "id",
  pool_gameobject: "guid",
  pool_gameobject_template: "id",
  pool_pool: "pool_id",
  pool_template: "entry",
  reference_loot_template: "entry",
  spawn_group: "Id",
  spawn_group_entry: "Id",
  spawn_group_spawn: "Id",
  spell_affect: "entry",
  spell_chain: "spell_id",
  spell_group: "Id",
  spell_group_spell: "Id",
  spell_proc_event: "entry",
  spell_script_target: "entry",
  spell_scripts: "Id",
  spell_target_position: "id",
  spell_threat: "entry",
  game_event_mail: "event",
  mail_loot_template: "entry",
  spell_facing: "entry",
  skinning_loot_template: "entry",
  disenchant_loot_template: "entry",
  fishing_loot_template: "entry",
  skill_fishing_base_level: "entry",
  game_weather: "zone",
  transports: "entry",
  pickpocketing_loot_template: "entry",
  trainer_greeting: "Entry",
  creature_addon: "guid",
  creature_ai_scripts: "id",
  creature_ai_summons: "id",
  creature_immunities: "Entry",
  creature_linking: "guid",
  creature_linking_template: "entry",
  creature_spawn_data: "Guid",
  creature_spawn_data_template: "Entry",
  creature_spell_list: "Id",
  creature_spell_list_entry: "Id",
  creature_spell_targeting: "Id",
  creature_template_addon: "entry",
  creature_template_spells: "entry",
  dbscript_random_templates: "id",
  instance_template: "map",
  spawn_group_formation: "Id",
  waypoint_path: "PathId",
  script_texts: "entry",
  script_waypoint: "Entry",
  scripted_areatrigger: "entry",
  scripted_event_id: "id",
  areatrigger_tavern: "id",
  creature_onkill_reputation: "creature_id",
  reputation_reward_rate: "faction",
  reputation_spillover_template: "faction",
  spell_learn_spell: "entry",
  ...Object.fromEntries(SCRIPT_TABLES.map((table) => [`dbscripts_on_${table}`, "id"])),
};

export function starterDump(): string {
  const content = starterContent();
  const filled = new Map(
    WRITERS.flatMap((write) => Object.entries(write(content))).filter(([, rows]) => rows.length > 0),
  );
  const empty = Object.entries(EMPTY_TABLES).filter(([name]) => !filled.has(name));
  return [
    "-- MySQL dump 10.13\n--\n-- Host: localhost    Database: classicmangos\n",
    "/*!40101 SET NAMES utf8mb4 */;\n/*!40014 SET @OLD_UNIQUE_CHECKS=@@UNIQUE_CHECKS, UNIQUE_CHECKS=0 */;\n",
    ...[...filled].map(([name, rows]) => dumpTable(name, rows, rows[0])),
    ...empty.map(([name, column]) => dumpTable(name, [], { [column]: 0 })),
    "/*!40014 SET UNIQUE_CHECKS=@OLD_UNIQUE_CHECKS */;\n\n-- Dump completed\n",
  ].join("\n");
}
