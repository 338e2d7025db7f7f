import { type ClientTables, emptyTables } from "../client/tables.ts";
import { byId } from "../client/tables_file.ts";
import { gather } from "./assembly/gather.ts";
import { GATE_SHAPE } from "./builders/objects.ts";
import { CLASS_ROWS, CLASS_SPELLS, FORM_ROWS, TALENT_ROWS, TALENT_TAB_ROWS } from "./classes/mod.ts";
import { LANDS } from "./land/lands.ts";
import { AREA_ROWS } from "./tables/areas.ts";
import { FACTION_ROWS, REPUTATION_ROWS } from "./tables/factions.ts";
import { TAXI_NODE_ROWS, TAXI_PATH_ROWS, TAXI_POINT_ROWS } from "./tables/flights.ts";
import { petClientTables } from "./tables/pets.ts";
import { RACE_ROWS } from "./tables/players.ts";
import { BANK_BAG_PRICE_ROWS, DURABILITY_COST_ROWS, DURABILITY_QUALITY_ROWS } from "./tables/prices.ts";
import { SKILL_LINE_ROWS, SKILL_TERM_ROWS } from "./tables/skills.ts";
import { COMMON_SPELLS } from "./tables/spells.ts";
import { TEXT_EMOTE_ROWS } from "./tables/text_emotes.ts";
import { APPRENTICE_TIER, TRADE_LINE_ROWS, TRADE_TERM_ROWS } from "./tables/trades.ts";

/** The part of the starter world that a client may know. */
export function starterTables(): ClientTables {
  return {
    ...emptyTables(),
    ...petClientTables(),
    maps: byId(LANDS.map(({ map }) => map)),
    spells: byId([...COMMON_SPELLS, ...CLASS_SPELLS, ...gather("spells")]),
    talents: byId(TALENT_ROWS),
    talentTabs: byId(TALENT_TAB_ROWS),
    shapeshiftForms: byId(FORM_ROWS),
    areaTriggers: byId(gather("triggers")),
    objectShapes: byId([GATE_SHAPE]),
    locks: byId(gather("locks")),
    enchantments: byId(gather("enchantments")),
    skillLines: byId([...SKILL_LINE_ROWS, ...TRADE_LINE_ROWS]),
    skillRaceClasses: byId([...SKILL_TERM_ROWS, ...TRADE_TERM_ROWS]),
    skillTiers: byId([APPRENTICE_TIER]),
    skillAbilities: byId(gather("abilities")),
    factionTemplates: byId(FACTION_ROWS),
    factions: byId(REPUTATION_ROWS),
    taxiNodes: byId(TAXI_NODE_ROWS),
    taxiPaths: byId(TAXI_PATH_ROWS),
    taxiPoints: byId(TAXI_POINT_ROWS),
    races: byId(RACE_ROWS),
    classes: byId(CLASS_ROWS),
    areas: byId([...AREA_ROWS, ...gather("areas")]),
    durabilityCosts: byId(DURABILITY_COST_ROWS),
    durabilityQualities: byId(DURABILITY_QUALITY_ROWS),
    bankBagPrices: byId(BANK_BAG_PRICE_ROWS),
    textEmotes: byId(TEXT_EMOTE_ROWS),
  };
}
