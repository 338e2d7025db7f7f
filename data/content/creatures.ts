import type { Point } from "../../lib/geometry.ts";
import type { Range, Spawn } from "./spawns.ts";

export type { Range };

export const NpcFlag = {
  GOSSIP: 0x1,
  QUEST_GIVER: 0x2,
  VENDOR: 0x4,
  FLIGHT_MASTER: 0x8,
  TRAINER: 0x10,
  SPIRIT_HEALER: 0x20,
  SPIRIT_GUIDE: 0x40,
  INNKEEPER: 0x80,
  BANKER: 0x100,
  GUILD_MASTER: 0x200,
  TABARD_DESIGNER: 0x400,
  BATTLEMASTER: 0x800,
  AUCTIONEER: 0x1000,
  STABLE_MASTER: 0x2000,
  REPAIRER: 0x4000,
} as const;

export const CreatureType = { BEAST: 1, DEMON: 3, ELEMENTAL: 4, UNDEAD: 6, HUMANOID: 7, CRITTER: 8 } as const;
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
  readonly typeFlags?: number;
  readonly family: number;
  /** Its row of the client's `creatureSpells`: what it knows once it is tamed. */
  readonly petSpellData?: number;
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
  readonly pocketLootId?: number;
  readonly skinLootId?: number;
  /** In copper. */
  readonly lootMoney: Range;
  /** What it says and offers when spoken to; 0 for nothing of its own. */
  readonly gossipMenu: number;
  /** The items that it is drawn with: main hand, off hand, ranged. */
  readonly equipment: readonly number[];
  /** Code that CMaNGOS binds to it; empty for none. */
  readonly scriptName: string;
}

/** `creature_model_info`. */
export interface CreatureModel {
  readonly displayId: number;
  readonly boundingRadius: number;
  readonly combatReach: number;
  readonly gender: number;
}

/** `creature_movement` and `creature_movement_template`. */
export interface Waypoint extends Point {
  /** Which way it turns on arriving, if it does. */
  readonly orientation?: number;
  readonly waitMs: number;
  /** Its number in the table. */
  readonly order?: number;
  /** The movement script that runs on arriving. */
  readonly script?: number;
}

export type Patrol = "round" | "once" | "back and forth";

/** By CMaNGOS's movement type. */
export const PATROLS: Readonly<Record<number, Patrol | undefined>> = {
  2: "round",
  3: "once",
  4: "back and forth",
};

/** `creature`. */
export interface CreatureSpawn extends Spawn {
  /** 0 does not wander. */
  readonly wanderDistance: number;
  /** It walks its own waypoints, or else its template's. */
  readonly patrol?: Patrol;
}

/** `npc_vendor` and `npc_vendor_template`. */
export interface VendorRow {
  readonly item: number;
  readonly condition?: number;
  /** Of one purchase, in place of the item's own. No database has one, but a plugin may. */
  readonly price?: number;
  /** Where it is limited: the most that the vendor holds, and how soon one purchase's worth comes back. */
  readonly stock?: { readonly most: number; readonly restockSeconds: number };
}

/** `npc_trainer` and `npc_trainer_template`. */
export interface Lesson {
  /** The spell that teaches, or else the one that is learnt. */
  readonly spell: number;
  readonly cost: number;
  /** 0 leaves it to the spell. */
  readonly level: number;
  readonly skill: number;
  readonly skillValue: number;
  readonly requiredSpells: readonly number[];
  readonly condition: number;
}

export const TrainerType = { CLASS: 0, RIDING: 1, TRADE: 2, PET: 3 } as const;

export interface Trainer {
  /** A `TrainerType`. */
  readonly type: number;
  /** Whom it teaches; 0 for all. */
  readonly class: number;
  /** A riding trainer's own people. It teaches others only if they are exalted with its faction. */
  readonly race?: number;
  readonly greeting: string;
  readonly lessons: readonly Lesson[];
}
