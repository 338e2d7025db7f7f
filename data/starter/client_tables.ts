import { type ClientTables, emptyTables } from "../client/tables.ts";
import { byId } from "../client/tables_file.ts";
import { STARTER_MAP } from "./places.ts";
import { AREA_ROWS } from "./tables/areas.ts";
import { FACTION_ROWS } from "./tables/factions.ts";
import { CLASS_ROWS, RACE_ROWS } from "./tables/players.ts";
import { BANK_BAG_PRICE_ROWS, DURABILITY_COST_ROWS, DURABILITY_QUALITY_ROWS } from "./tables/prices.ts";
import { SPELL_ROWS } from "./tables/spells.ts";
import { TEXT_EMOTE_ROWS } from "./tables/text_emotes.ts";

/** The part of the starter world that a client may know. */
export function starterTables(): ClientTables {
  return {
    ...emptyTables(),
    maps: byId([{ id: STARTER_MAP, name: "Harrowdell", directory: "Harrowdell", kind: 0, area: 0 }]),
    spells: byId(SPELL_ROWS),
    factionTemplates: byId(FACTION_ROWS),
    races: byId(RACE_ROWS),
    classes: byId(CLASS_ROWS),
    areas: byId(AREA_ROWS),
    durabilityCosts: byId(DURABILITY_COST_ROWS),
    durabilityQualities: byId(DURABILITY_QUALITY_ROWS),
    bankBagPrices: byId(BANK_BAG_PRICE_ROWS),
    textEmotes: byId(TEXT_EMOTE_ROWS),
  };
}
