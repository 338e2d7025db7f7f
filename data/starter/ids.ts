/** The starter world's own ids, which lie above all of retail's. Saved characters hold them: never reuse one. */

export const CREATURES = {
  /** The quest giver nearest to the start. */
  warden: 50001,
  trader: 50002,
  scout: 50003,
  spiritHealer: 50004,
  /** Neutral, level 1. */
  shoat: 50010,
  /** Hostile, level 2. */
  grubber: 50011,
  /** Hostile, level 3. */
  overseer: 50012,
  /** Hostile, and far too strong for a new character. */
  bear: 50013,
  /** A critter. */
  hare: 50014,
  strider: 50015,
  tusker: 50016,
  wolf: 50017,
} as const;

export const ITEMS = {
  sword: 50001,
  shield: 50002,
  shirt: 50003,
  trousers: 50004,
  boots: 50005,
  staff: 50006,
  robe: 50007,
  slippers: 50008,
  bread: 50020,
  water: 50021,
  potion: 50022,
  pouch: 50023,
  dagger: 50024,
  jerkin: 50025,
  hide: 50040,
  meat: 50041,
  /** Drops only for the third quest. */
  surveyPage: 50042,
  rewardSword: 50060,
  rewardStaff: 50061,
  rewardBoots: 50062,
} as const;

/** A spell's id has 16 bits on the wire. */
export const SPELLS = {
  rimeWard: 40001,
  cinderDart: 40002,
  sparkSnap: 40003,
  knitFlesh: 40004,
  hewingBlow: 40010,
  musterCry: 40011,
  eat: 40020,
  drink: 40021,
  potion: 40022,
} as const;

/** In the order of their chain. */
export const QUESTS = { kill: 50001, talk: 50002, collect: 50003 } as const;

export const AREAS = {
  valley: 9001,
  camp: 9002,
  meadow: 9003,
  wall: 9004,
  diggings: 9005,
  den: 9006,
} as const;

// The rest are retail's, since a client knows them by number.

export const RACES = { human: 1 } as const;
export const CLASSES = { warrior: 1, mage: 8 } as const;
export const FACTIONS = {
  human: 1,
  neutral: 7,
  townsfolk: 12,
  hostile: 14,
  critter: 31,
  friendly: 35,
} as const;
export const COMMON = { language: 7, skill: 98, spell: 668 } as const;
