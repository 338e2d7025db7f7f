import type { Pose } from "../../lib/geometry.ts";

/** From the lowest value to the highest. */
export type Range = readonly [min: number, max: number];

export const NpcFlag = {
  GOSSIP: 0x1,
  QUEST_GIVER: 0x2,
  VENDOR: 0x4,
  SPIRIT_HEALER: 0x20,
  SPIRIT_GUIDE: 0x40,
} as const;

export const CreatureType = { BEAST: 1, ELEMENTAL: 4, UNDEAD: 6, HUMANOID: 7, CRITTER: 8 } as const;
export const CreatureRank = { NORMAL: 0, ELITE: 1, RARE_ELITE: 2, BOSS: 3, RARE: 4 } as const;

/** `creature_template`. */
export interface CreatureTemplate {
  readonly entry: number;
  readonly name: string;
  readonly subName: string;
  readonly level: Range;
  /** Each spawn picks one. */
  readonly displayIds: readonly number[];
  readonly scale: number;
  readonly factionTemplate: number;
  readonly type: number;
  readonly family: number;
  readonly rank: number;
  readonly unitClass: number;
  readonly npcFlags: number;
  readonly unitFlags: number;
  /** Shares of the standard speeds. */
  readonly walkSpeed: number;
  readonly runSpeed: number;
  /** The distance at which it notices an enemy of its own level; usually 18. */
  readonly detection: number;
  /** At its lowest level and at its highest. */
  readonly health: Range;
  readonly mana: Range;
  /** Of one swing. */
  readonly meleeDamage: Range;
  readonly attackTimeMs: number;
  readonly armor: number;
  readonly experienceMultiplier: number;
  readonly lootId: number;
  /** In copper. */
  readonly lootMoney: Range;
  /** What it says when spoken to, an id in `npcTexts`; 0 for nothing. */
  readonly gossipTextId: number;
}

/** `creature_model_info`. */
export interface CreatureModel {
  readonly displayId: number;
  readonly boundingRadius: number;
  readonly combatReach: number;
  readonly gender: number;
}

/** `creature`. */
export interface CreatureSpawn extends Pose {
  /** Unique, and below 2^24. */
  readonly id: number;
  readonly entry: number;
  readonly map: number;
  readonly respawnSeconds: Range;
  /** 0 stands still. */
  readonly wanderDistance: number;
}

/** `creature_loot_template`. */
export interface LootRow {
  readonly item: number;
  /** In percent. */
  readonly chance: number;
  /** Drops only for a player whose quest still needs it. */
  readonly isQuestOnly: boolean;
  readonly count: Range;
}

/** `npc_vendor`. */
export interface VendorRow {
  readonly item: number;
}

/** `npc_text`. */
export interface NpcText {
  readonly id: number;
  readonly text: string;
}
