/** The DBC tables that are used as they are stored, under their names in `ClientTables`. */
import * as items from "./items.ts";
import * as places from "./places.ts";
import * as routes from "./routes.ts";
import * as skills from "./skills.ts";
import * as spells from "./spells.ts";
import * as units from "./units.ts";

export const PLAIN_TABLES = {
  maps: places.MAPS,
  areas: places.AREAS,
  areaTriggers: places.AREA_TRIGGERS,
  safeLocations: places.SAFE_LOCATIONS,
  cinematics: places.CINEMATICS,
  cinematicCameras: places.CINEMATIC_CAMERAS,
  taxiNodes: routes.TAXI_NODES,
  taxiPaths: routes.TAXI_PATHS,
  taxiPoints: routes.TAXI_POINTS,
  liftFrames: routes.LIFT_FRAMES,
  races: units.RACES,
  classes: units.CLASSES,
  startOutfits: units.START_OUTFITS,
  factions: units.FACTIONS,
  factionTemplates: units.FACTION_TEMPLATES,
  emotes: units.EMOTES,
  textEmotes: units.TEXT_EMOTES,
  creatureFamilies: units.CREATURE_FAMILIES,
  creatureSpells: units.CREATURE_SPELLS,
  stablePrices: units.STABLE_PRICES,
  creatureDisplays: units.CREATURE_DISPLAYS,
  creatureModelData: units.CREATURE_MODEL_DATA,
  skillLines: skills.SKILL_LINES,
  skillAbilities: skills.SKILL_ABILITIES,
  skillRaceClasses: skills.SKILL_RACE_CLASSES,
  skillTiers: skills.SKILL_TIERS,
  talents: skills.TALENTS,
  talentTabs: skills.TALENT_TABS,
  shapeshiftForms: skills.SHAPESHIFT_FORMS,
  enchantments: items.ENCHANTMENTS,
  randomProperties: items.RANDOM_PROPERTIES,
  itemSets: items.ITEM_SETS,
  durabilityCosts: items.DURABILITY_COSTS,
  durabilityQualities: items.DURABILITY_QUALITIES,
  bankBagPrices: items.BANK_BAG_PRICES,
  locks: items.LOCKS,
  spellCastTimes: spells.SPELL_CAST_TIMES,
  spellDurations: spells.SPELL_DURATIONS,
  spellRanges: spells.SPELL_RANGES,
  spellRadii: spells.SPELL_RADII,
  spellCategories: spells.SPELL_CATEGORIES,
} as const;

export type PlainTableName = keyof typeof PLAIN_TABLES;
export const PLAIN_TABLE_NAMES = Object.keys(PLAIN_TABLES) as readonly PlainTableName[];
