/** Necropolises settle over one zone after another, and each falls with the last of its camps. */
import type { Pose } from "../../lib/geometry.ts";
import type { Words } from "./db_scripts.ts";
import type { Range } from "./spawns.ts";

/** A place that can be attacked. The spawns of its event say where its necropolises and camps are. */
export interface Front {
  readonly name: string;
  readonly zone: number;
  readonly map: number;
  readonly event: number;
  /** How many come, at most. */
  readonly necropolises: number;
  readonly herald: Pose;
  /** The world states that show whether it is under attack, and how many necropolises are left. */
  readonly attackState: number;
  readonly remainingState: number;
}

export interface City {
  readonly name: string;
  readonly zone: number;
  readonly map: number;
  /** Where a raid can begin, and which of its leader's paths it then walks. */
  readonly gates: readonly (Pose & { readonly path: number })[];
  /** The creature that a beaten raid leaves behind, which has a quest. */
  readonly prize: number;
  /** It gives thanks if it is near. */
  readonly ruler?: { readonly entry: number; readonly thanks: Words };
}

/** Entries of spawns, by kind. */
export interface Entries {
  readonly creature: readonly number[];
  readonly gameObject: readonly number[];
}

export interface Camps {
  /** A camp is where a game object of this entry spawns. */
  readonly circle: number;
  /** What goes with it when it falls. */
  readonly parts: Entries;
  /** Minions rise where this creature spawns. With none of them near, they rise in a ring. */
  readonly post?: number;
  /** Each camp draws one of these. */
  readonly garrisons: readonly { readonly common: readonly number[]; readonly rare: readonly number[] }[];
  readonly shard: number;
  /** What the death of a minion takes off the shard's health. */
  readonly damagePerMinion: number;
  /** It takes the shard's place, and falls with the shadows of all its cultists. */
  readonly crackedShard: number;
  readonly cultist: number;
  readonly cultists: number;
  readonly shadow: number;
  readonly taunts: readonly Words[];
  /** What it costs to make a cultist give up its shadow. */
  readonly price: { readonly item: number; readonly count: number; readonly offer: Words };
  /** Spells: what cultists channel, and what those nearby gain when a camp falls. */
  readonly chant?: number;
  readonly blessing: number;
}

export interface Invasion {
  readonly name: string;
  /** It runs until the last milestone. */
  readonly event: number;
  readonly battlesWonState: number;
  /** By rising `battles`. The events of the latest that is reached run, and the last ends the attacks. */
  readonly milestones: readonly { readonly battles: number; readonly events: readonly number[] }[];
  /** Before a front or a city is attacked again. */
  readonly lullMinutes: Range;
  readonly fronts: readonly Front[];
  readonly herald: {
    readonly entry: number;
    readonly onArrival: readonly Words[];
    readonly meanwhile: readonly Words[];
    readonly onDefeat: readonly Words[];
  };
  /** A necropolis is where its heart, a creature, spawns. */
  readonly necropolis: { readonly heart: number; readonly parts: Entries };
  readonly camps: Camps;
  readonly cities: readonly City[];
  readonly raid: {
    readonly leaders: readonly number[];
    readonly cries: readonly Words[];
    readonly escort: number;
    readonly escorts: Range;
  };
}
