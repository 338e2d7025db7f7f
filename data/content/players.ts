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
  /** The zones whose dead come here. */
  readonly zones: readonly number[];
}
