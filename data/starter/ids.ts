/** The starter world's own ids, which lie above all of retail's. Saved characters hold them: never reuse one. */
export { CREATURES, OBJECTS } from "./ids/creatures.ts";
export { ITEMS } from "./ids/items.ts";
export { QUESTS } from "./ids/quests.ts";
export { SPELLS } from "./ids/spells.ts";

export const AREAS = {
  valley: 9001,
  camp: 9002,
  meadow: 9003,
  wall: 9004,
  diggings: 9005,
  den: 9006,
  ashfoot: 9007,
  warren: 9008,
  town: 9009,
  inn: 9010,
  lake: 9011,
  stones: 9012,
  arrears: 9013,
  halt: 9014,
  tollgate: 9015,
  cave: 9016,
} as const;

export const TRIGGERS = { inn: 9001, island: 9002, deepHall: 9003 } as const;
/** A client has room for no node past 256. */
export const FLIGHT_NODES = { tansy: 201, town: 202, ashfoot: 203 } as const;
export const LOCKS = { vault: 9001 } as const;
/** The one faction with which reputation is earned, and its template too. */
export const MIDDLING_FACTION = 9001;

// The rest are retail's, since a client knows them by number.

export const RACES = {
  human: 1,
  orc: 2,
  dwarf: 3,
  nightElf: 4,
  undead: 5,
  tauren: 6,
  gnome: 7,
  troll: 8,
} as const;
export const CLASSES = {
  warrior: 1,
  paladin: 2,
  hunter: 3,
  rogue: 4,
  priest: 5,
  shaman: 7,
  mage: 8,
  warlock: 9,
  druid: 11,
} as const;
export const FACTIONS = {
  human: 1,
  orc: 2,
  dwarf: 3,
  nightElf: 4,
  undead: 5,
  tauren: 6,
  gnome: 115,
  troll: 116,
  neutral: 7,
  /** The Alliance's people, and the Horde's. */
  townsfolk: 12,
  clansfolk: 29,
  hostile: 14,
  /** Hostile too, but each comes to the aid of its own. */
  tollmen: 17,
  slopkin: 18,
  critter: 31,
  friendly: 35,
} as const;
export const COMMON = { language: 7, skill: 98, spell: 668 } as const;
export const ORCISH = { language: 1, skill: 109, spell: 669 } as const;
export const SKILLS = {
  swords: 43,
  axes: 44,
  bows: 45,
  maces: 54,
  defence: 95,
  staves: 136,
  unarmed: 162,
  daggers: 173,
  mail: 413,
  leather: 414,
  cloth: 415,
  shield: 433,
} as const;
