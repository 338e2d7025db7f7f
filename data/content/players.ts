import type { Pose } from "../../lib/geometry.ts";
import type { ItemAmount } from "./items.ts";

export interface Place extends Pose {
  readonly map: number;
}

/** `player_levelstats` joined with `player_classlevelstats`. */
export interface LevelStats {
  /** Strength, agility, stamina, intellect and spirit. */
  readonly stats: readonly number[];
  readonly baseHealth: number;
  readonly baseMana: number;
}

/** The `playercreateinfo` tables, for one race and class. */
export interface PlayerStart {
  readonly race: number;
  readonly class: number;
  readonly place: Place;
  readonly zone: number;
  /** Worn where they can be, in the backpack otherwise. */
  readonly items: readonly ItemAmount[];
  readonly spells: readonly number[];
  /** Languages, defence, and the kinds of weapon and armour that it may use. */
  readonly skills: readonly number[];
  /** The type is 0 for a spell and 0x80 for an item. */
  readonly actionButtons: readonly {
    readonly button: number;
    readonly action: number;
    readonly type: number;
  }[];
  /** From level 1 up to the content's highest level. */
  readonly levels: readonly LevelStats[];
}

/** `world_safe_locs` joined with `game_graveyard_zone`. */
export interface Graveyard extends Place {
  readonly id: number;
  readonly name: string;
  /** The areas and zones whose dead come here, and the maps, if any. */
  readonly zones: readonly number[];
  readonly maps?: readonly number[];
  /** A `Team`, where it is for one side only. */
  readonly team?: number;
}

export const Team = { HORDE: 67, ALLIANCE: 469 } as const;

/** `spell_chain`. */
export interface SpellRank {
  readonly rank: number;
  readonly first: number;
  /** The rank before, and another spell that must be known first; 0 for none. */
  readonly previous: number;
  readonly required: number;
}
