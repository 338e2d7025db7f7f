/** The starter valley as `mysqldump` would write it: CMaNGOS's tables, with the columns that the world reads. */
import type { Content } from "../../data/content/content.ts";
import type { CreatureTemplate } from "../../data/content/creatures.ts";
import { SCRIPT_TABLES } from "../../data/content/db_scripts.ts";
import {
  ITEM_TRAIT_COLUMNS,
  type ItemAmount,
  type ItemTemplate,
  RESISTANCE_COLUMNS,
} from "../../data/content/items.ts";
import { QUEST_TRAIT_COLUMNS, type QuestEmote, type QuestTemplate } from "../../data/content/quests.ts";
import { starterContent } from "../../data/starter/content.ts";

type Row = Readonly<Record<string, number | string>>;

const WANDERS = 1;
/** A multiplier that has the template's own figures count. */
const AS_STATED = -1;

/** The valley has no use for these. Each has its first column. */
const EMPTY_TABLES: Readonly<Record<string, string>> = {
  areatrigger_involvedrelation: "id",
  broadcast_text: "Id",
  conditions: "condition_entry",
  creature_battleground: "guid",
  creature_equip_template: "entry",
  creature_movement: "Id",
  creature_movement_template: "Entry",
  creature_spawn_entry: "guid",
  creature_template_classlevelstats: "Level",
  exploration_basexp: "level",
  game_event_creature: "guid",
  game_event_gameobject: "guid",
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
  spell_scripts: "Id",
  spell_target_position: "id",
  spell_threat: "entry",
  trainer_greeting: "Entry",
  creature_addon: "guid",
  creature_ai_scripts: "id",
  creature_ai_summons: "id",
  creature_linking: "guid",
  creature_linking_template: "entry",
  creature_spawn_data: "Guid",
  creature_spawn_data_template: "Entry",
  creature_spell_list: "Id",
  creature_spell_list_entry: "Id",
  creature_spell_targeting: "Id",
  creature_template_addon: "entry",
  dbscript_random_templates: "id",
  instance_template: "map",
  spawn_group_formation: "Id",
  waypoint_path: "PathId",
  ...Object.fromEntries(SCRIPT_TABLES.map((table) => [`dbscripts_on_${table}`, "id"])),
};

export function starterDump(): string {
  const empty = Object.entries(EMPTY_TABLES).map(([name, column]) => dumpTable(name, [], { [column]: 0 }));
  return [
    "-- MySQL dump 10.13\n--\n-- Host: localhost    Database: classicmangos\n",
    "/*!40101 SET NAMES utf8mb4 */;\n/*!40014 SET @OLD_UNIQUE_CHECKS=@@UNIQUE_CHECKS, UNIQUE_CHECKS=0 */;\n",
    ...Object.entries(starterRows()).map(([name, rows]) => dumpTable(name, rows, rows[0])),
    ...empty,
    "/*!40014 SET UNIQUE_CHECKS=@OLD_UNIQUE_CHECKS */;\n\n-- Dump completed\n",
  ].join("\n");
}

/** By table, under CMaNGOS's names. */
export function starterRows(): Record<string, Row[]> {
  const content = starterContent();
  return { ...creatureTables(content), ...playerTables(content), ...serviceTables(content) };
}

function dumpTable(name: string, rows: readonly Row[], sample: Row): string {
  const columns = Object.keys(sample).map((column) => {
    const cells = rows.map((row) => row[column]);
    const type = typeof sample[column] === "string"
      ? "text"
      : cells.every(Number.isInteger)
      ? "int"
      : "float";
    return `  \`${column}\` ${type} NOT NULL`;
  });
  const values = rows.map((row) => `(${Object.keys(sample).map((column) => literal(row[column]))})`);
  return [
    `--\n-- Table structure for table \`${name}\`\n--\n`,
    `DROP TABLE IF EXISTS \`${name}\`;`,
    `CREATE TABLE \`${name}\` (\n${columns.join(",\n")}\n) ENGINE=MyISAM DEFAULT CHARSET=utf8mb3;\n`,
    `LOCK TABLES \`${name}\` WRITE;`,
    `/*!40000 ALTER TABLE \`${name}\` DISABLE KEYS */;`,
    ...values.length > 0 ? [`INSERT INTO \`${name}\` VALUES ${values};`] : [],
    `/*!40000 ALTER TABLE \`${name}\` ENABLE KEYS */;`,
    "UNLOCK TABLES;\n",
  ].join("\n");
}

function literal(cell: number | string): string {
  return typeof cell === "number"
    ? String(cell)
    : `'${cell.replace(/['"\\]/g, "\\$&").replaceAll("\n", "\\n")}'`;
}

/** Columns that are numbered from `first`, such as `DisplayId1` to `DisplayId4`. */
function numbered(count: number, columnsAt: (index: number, n: number) => Row, first: number = 1): Row {
  return Object.assign({}, ...Array.from({ length: count }, (_, index) => columnsAt(index, index + first)));
}

function traitCells<Name extends string>(
  traits: Partial<Record<NoInfer<Name>, number>>,
  columns: Readonly<Record<Name, string>>,
): Row {
  return Object.fromEntries(
    (Object.keys(columns) as Name[]).map((name) => [columns[name], traits[name] ?? 0]),
  );
}

function flattened<T>(
  groups: ReadonlyMap<number, readonly T[]>,
  rowOf: (key: number, value: T, index: number) => Row,
): Row[] {
  return [...groups].flatMap(([key, values]) => values.map((value, index) => rowOf(key, value, index)));
}

function creatureTables(
  { creatures, creatureModels, creatureSpawns, creatureLoot }: Content,
): Record<string, Row[]> {
  return {
    creature_template: [...creatures.values()].map(creatureRow),
    creature_model_info: [...creatureModels.values()].map((model) => ({
      modelid: model.displayId,
      bounding_radius: model.boundingRadius,
      combat_reach: model.combatReach,
      gender: model.gender,
    })),
    creature: creatureSpawns.map((spawn) => ({
      guid: spawn.id,
      id: spawn.entry,
      map: spawn.map,
      position_x: spawn.x,
      position_y: spawn.y,
      position_z: spawn.z,
      orientation: spawn.orientation,
      spawntimesecsmin: spawn.respawnSeconds[0],
      spawntimesecsmax: spawn.respawnSeconds[1],
      spawndist: spawn.wanderDistance,
      MovementType: spawn.wanderDistance > 0 ? WANDERS : 0,
    })),
    creature_loot_template: flattened(creatureLoot, (entry, { item, chance, isQuestOnly, count }) => ({
      entry,
      item,
      ChanceOrQuestChance: isQuestOnly ? -chance : chance,
      groupid: 0,
      mincountOrRef: count[0],
      maxcount: count[1],
      condition_id: 0,
    })),
  };
}

function creatureRow(creature: CreatureTemplate): Row {
  const range = (min: string, max: string, [low, high]: readonly number[]): Row => ({
    [min]: low,
    [max]: high,
  });
  return {
    Entry: creature.entry,
    Name: creature.name,
    SubName: creature.subName,
    ...range("MinLevel", "MaxLevel", creature.level),
    ...numbered(4, (index, n) => ({ [`DisplayId${n}`]: creature.displayIds[index] ?? 0 })),
    Faction: creature.factionTemplate,
    Scale: creature.scale,
    Family: creature.family,
    CreatureType: creature.type,
    NpcFlags: creature.npcFlags,
    UnitFlags: creature.unitFlags,
    ExtraFlags: 0,
    StaticFlags1: 0,
    CallForHelp: 0,
    SpellList: 0,
    MovementType: 0,
    SpeedWalk: creature.walkSpeed,
    SpeedRun: creature.runSpeed,
    Detection: creature.detection,
    UnitClass: creature.unitClass,
    Rank: creature.rank,
    DamageMultiplier: AS_STATED,
    ArmorMultiplier: AS_STATED,
    ExperienceMultiplier: creature.experienceMultiplier,
    ...range("MinLevelHealth", "MaxLevelHealth", creature.health),
    ...range("MinLevelMana", "MaxLevelMana", creature.mana),
    ...range("MinMeleeDmg", "MaxMeleeDmg", creature.meleeDamage),
    Armor: creature.armor,
    MeleeAttackPower: 0,
    MeleeBaseAttackTime: creature.attackTimeMs,
    ...range("MinLootGold", "MaxLootGold", creature.lootMoney),
    LootId: creature.lootId,
    TrainerType: 0,
    TrainerClass: 0,
    TrainerTemplateId: 0,
    VendorTemplateId: 0,
    GossipMenuId: creature.gossipMenu,
    EquipmentTemplateId: 0,
    ScriptName: creature.scriptName,
  };
}

function playerTables({ playerStarts, experienceForLevel, graveyards }: Content): Record<string, Row[]> {
  const perStart = (rowsOf: (start: Content["playerStarts"][number]) => readonly Row[]): Row[] =>
    playerStarts.flatMap((start) =>
      rowsOf(start).map((row) => ({ race: start.race, class: start.class, ...row }))
    );
  return {
    playercreateinfo: perStart(({ place: { map, x, y, z, orientation }, zone }) => [
      { map, zone, position_x: x, position_y: y, position_z: z, orientation },
    ]),
    playercreateinfo_action: perStart(({ actionButtons }) => actionButtons),
    playercreateinfo_item: perStart(({ items }) =>
      items.map(({ item, count }) => ({ itemid: item, amount: count }))
    ),
    playercreateinfo_spell: perStart(({ spells }) => spells.map((Spell) => ({ Spell }))),
    playercreateinfo_skills: playerStarts.flatMap((start) =>
      start.skills.map((skill) => ({
        raceMask: 1 << start.race - 1,
        classMask: 1 << start.class - 1,
        skill,
        step: 0,
      }))
    ),
    player_levelstats: perStart(({ levels }) =>
      levels.map(({ stats: [str, agi, sta, inte, spi] }, index) => ({
        level: index + 1,
        str,
        agi,
        sta,
        inte,
        spi,
      }))
    ),
    player_classlevelstats: playerStarts.flatMap((start) =>
      start.levels.map((each, index) => ({
        class: start.class,
        level: index + 1,
        basehp: each.baseHealth,
        basemana: each.baseMana,
      }))
    ),
    player_xp_for_level: experienceForLevel.map((xp, index) => ({ lvl: index + 1, xp_for_next_level: xp })),
    world_safe_locs: graveyards.map(({ id, map, x, y, z, orientation, name }) => ({
      id,
      map,
      x,
      y,
      z,
      o: orientation,
      name,
    })),
    game_graveyard_zone: graveyards.flatMap(({ id, zones }) =>
      zones.map((zone) => ({ id, ghost_loc: zone, link_kind: 0, faction: 0 }))
    ),
  };
}

function serviceTables(content: Content): Record<string, Row[]> {
  return {
    item_template: [...content.items.values()].map(itemRow),
    quest_template: [...content.quests.values()].map(questRow),
    creature_questrelation: flattened(content.questStarters, (id, quest) => ({ id, quest })),
    creature_involvedrelation: flattened(content.questEnders, (id, quest) => ({ id, quest })),
    npc_vendor: flattened(
      content.vendors,
      (entry, { item, stock }, slot) => ({
        entry,
        item,
        maxcount: stock?.most ?? 0,
        incrtime: stock?.restockSeconds ?? 0,
        slot,
        condition_id: 0,
      }),
    ),
    gossip_menu: [...content.gossipMenus].flatMap(([entry, { texts }]) =>
      texts.map(({ textId, condition }) => ({
        entry,
        script_id: 0,
        text_id: textId,
        condition_id: condition,
      }))
    ),
    npc_text: [...content.npcTexts.values()].map(({ id, text }) => ({
      ID: id,
      ...numbered(
        8,
        (n) => ({ [`text${n}_0`]: n === 0 ? text : "", [`text${n}_1`]: "", [`prob${n}`]: n === 0 ? 1 : 0 }),
      ),
    })),
  };
}

function itemRow(item: ItemTemplate): Row {
  return {
    entry: item.entry,
    class: item.class,
    subclass: item.subclass,
    name: item.name,
    displayid: item.displayId,
    Quality: item.quality,
    Flags: item.flags,
    BuyCount: item.buyCount,
    BuyPrice: item.buyPrice,
    SellPrice: item.sellPrice,
    InventoryType: item.inventoryType,
    AllowableClass: item.allowedClasses,
    AllowableRace: item.allowedRaces,
    ItemLevel: item.itemLevel,
    RequiredLevel: item.requiredLevel,
    maxcount: item.maxCount,
    stackable: item.stackSize,
    ContainerSlots: item.containerSlots,
    ...numbered(10, (index, n) => {
      const { type = 0, value = 0 } = item.stats[index] ?? {};
      return { [`stat_type${n}`]: type, [`stat_value${n}`]: value };
    }),
    ...numbered(5, (index, n) => {
      const { min = 0, max = 0, school = 0 } = item.damages[index] ?? {};
      return { [`dmg_min${n}`]: min, [`dmg_max${n}`]: max, [`dmg_type${n}`]: school };
    }),
    armor: item.armor,
    delay: item.attackTimeMs,
    ...numbered(5, (index, n) => {
      const { spell = 0, trigger = 0, charges = 0, cooldownMs = -1, category = 0, categoryCooldownMs = -1 } =
        item.spells[index] ?? {};
      return {
        [`spellid_${n}`]: spell,
        [`spelltrigger_${n}`]: trigger,
        [`spellcharges_${n}`]: charges,
        [`spellppmRate_${n}`]: item.spells[index]?.procsPerMinute ?? 0,
        [`spellcooldown_${n}`]: cooldownMs,
        [`spellcategory_${n}`]: category,
        [`spellcategorycooldown_${n}`]: categoryCooldownMs,
      };
    }),
    bonding: item.bonding,
    description: item.description,
    Material: item.material,
    sheath: item.sheath,
    block: item.block,
    MaxDurability: item.maxDurability,
    ...numbered(6, (index) => ({ [RESISTANCE_COLUMNS[index]]: item.resistances?.[index] ?? 0 })),
    ...traitCells(item, ITEM_TRAIT_COLUMNS),
  };
}

function questRow(quest: QuestTemplate): Row {
  const amounts = (count: number, prefix: string, list: readonly ItemAmount[]): Row =>
    numbered(
      count,
      (index, n) => ({
        [`${prefix}Id${n}`]: list[index]?.item ?? 0,
        [`${prefix}Count${n}`]: list[index]?.count ?? 0,
      }),
    );
  const emotes = (prefix: string, list: readonly QuestEmote[] = []): Row =>
    numbered(
      4,
      (index, n) => ({
        [`${prefix}${n}`]: list[index]?.emote ?? 0,
        [`${prefix}Delay${n}`]: list[index]?.delayMs ?? 0,
      }),
    );
  return {
    entry: quest.id,
    ZoneOrSort: quest.zone,
    MinLevel: quest.minLevel,
    QuestLevel: quest.level,
    RequiredClasses: quest.requiredClasses,
    RequiredRaces: quest.requiredRaces,
    RepObjectiveFaction: 0,
    StartScript: 0,
    CompleteScript: 0,
    SpecialFlags: 0,
    Method: quest.isInstant ? 0 : 2,
    EndText: quest.endText ?? "",
    ...traitCells(quest, QUEST_TRAIT_COLUMNS),
    PrevQuestId: quest.previousQuest,
    NextQuestInChain: quest.nextInChain,
    SrcItemId: quest.sourceItem?.item ?? 0,
    SrcItemCount: quest.sourceItem?.count ?? 0,
    Title: quest.title,
    Details: quest.details,
    Objectives: quest.objectives,
    OfferRewardText: quest.offerRewardText,
    RequestItemsText: quest.requestItemsText,
    ...amounts(4, "ReqItem", quest.requiredItems),
    ...amounts(
      4,
      "ReqCreatureOrGO",
      quest.requiredKills.map(({ creature, count }) => ({ item: creature, count })),
    ),
    ...numbered(
      4,
      (index, n) => ({
        [`ReqSpellCast${n}`]: quest.requiredKills[index]?.spell ?? 0,
        [`ObjectiveText${n}`]: quest.requiredKills[index]?.text ?? "",
      }),
    ),
    ...amounts(4, "ReqSource", quest.neededDrops ?? []),
    ...emotes("DetailsEmote", quest.detailsEmotes),
    ...emotes("OfferRewardEmote", quest.rewardEmotes),
    ...numbered(
      5,
      (index, n) => ({
        [`RewRepFaction${n}`]: quest.rewardReputation?.[index]?.faction ?? 0,
        [`RewRepValue${n}`]: quest.rewardReputation?.[index]?.amount ?? 0,
      }),
    ),
    ...amounts(6, "RewChoiceItem", quest.rewardChoices),
    ...amounts(4, "RewItem", quest.rewardItems),
    RewOrReqMoney: quest.rewardMoney,
    RewMoneyMaxLevel: quest.rewardMoneyAtMaxLevel,
  };
}
