/** The tables of races, classes, factions and creatures. */
import { byte, float, group, ids, int, localText, series, text, uint } from "./columns.ts";
import { dbc } from "./file.ts";

export const RACES = dbc(
  "ChrRaces",
  29,
  group({
    id: uint(0),
    factionTemplate: uint(2),
    maleDisplayId: uint(4),
    femaleDisplayId: uint(5),
    /** Common (7) for the Alliance, Orcish (1) for the Horde. */
    baseLanguage: uint(8),
    /** The flight nodes that it knows from the start, among the first 32. */
    taxiMask: uint(14),
    /** The intro; 0 for none. */
    cinematic: uint(16),
    name: localText(17),
  }),
);

export const CLASSES = dbc(
  "ChrClasses",
  17,
  group({
    id: uint(0),
    powerType: uint(3),
    name: localText(5),
    spellFamily: uint(15),
  }),
);

/** Four of its fields are single bytes. */
const OUTFIT_BYTES = 152;

export const START_OUTFITS = dbc(
  "CharStartOutfit",
  41,
  group({
    id: uint(0),
    race: byte(1, 0),
    class: byte(1, 1),
    gender: byte(1, 2),
    items: ids(2, 12),
  }),
  OUTFIT_BYTES,
);

export const FACTIONS = dbc(
  "Faction",
  37,
  group({
    id: uint(0),
    /** Its place among a player's reputations; -1 for none. */
    reputationIndex: int(1),
    /** The first that fits a character counts. A mask of 0 fits all. */
    standings: series(
      4,
      (i) =>
        group({ raceMask: uint(2 + i), classMask: uint(6 + i), value: int(10 + i), flags: uint(14 + i) }),
    ),
    parent: uint(18),
    name: localText(19),
  }),
);

export const FACTION_TEMPLATES = dbc(
  "FactionTemplate",
  14,
  group({
    id: uint(0),
    faction: uint(1),
    flags: uint(2),
    groupMask: uint(3),
    friendGroupMask: uint(4),
    enemyGroupMask: uint(5),
    enemyFactions: ids(6, 4),
    friendFactions: ids(10, 4),
  }),
);

export const EMOTES = dbc(
  "Emotes",
  7,
  group({
    id: uint(0),
    flags: uint(3),
    /** 0 is acted out once, and the others last. */
    kind: uint(4),
    standState: uint(5),
  }),
);

/** How one text emote, such as /wave, is acted out. */
export const TEXT_EMOTES = dbc("EmotesText", 19, group({ id: uint(0), name: text(1), emote: uint(2) }));

export const CREATURE_FAMILIES = dbc(
  "CreatureFamily",
  18,
  group({
    id: uint(0),
    minScale: float(1),
    minScaleLevel: uint(2),
    maxScale: float(3),
    maxScaleLevel: uint(4),
    skills: ids(5, 2),
    foodMask: uint(7),
    name: localText(8),
  }),
);

export const CREATURE_SPELLS = dbc("CreatureSpellData", 9, group({ id: uint(0), spells: ids(1, 4) }));

export const STABLE_PRICES = dbc("StableSlotPrices", 2, group({ id: uint(0), price: uint(1) }));

export const CREATURE_DISPLAYS = dbc(
  "CreatureDisplayInfo",
  12,
  group({
    id: uint(0),
    /** Its id in `creatureModelData`. */
    model: uint(1),
    scale: float(4),
  }),
);

export const CREATURE_MODEL_DATA = dbc(
  "CreatureModelData",
  16,
  group({
    id: uint(0),
    flags: uint(1),
    scale: float(4),
    collisionWidth: float(14),
    collisionHeight: float(15),
  }),
);
