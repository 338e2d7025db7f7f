import type { Point, Pose } from "../../lib/geometry.ts";
import { MAP_REACH } from "../client/grid.ts";

/** From the lowest value to the highest. */
export type Range = readonly [min: number, max: number];

export type SpawnKind = "creature" | "gameObject";

/** A place where a creature or a game object appears. */
export interface Spawn extends Pose {
  /** Unique within its kind, and below 2^24. */
  readonly id: number;
  /** 0 where `entryChoices` or its pool decide. */
  readonly entry: number;
  readonly entryChoices?: readonly number[];
  readonly map: number;
  /** Below zero, it appears only when a script calls for it. */
  readonly respawnSeconds: Range;
}

export interface PoolMember {
  /** A spawn's id, or a pool within the pool. */
  readonly what: number | SpawnPool;
  /** In percent. Those with 0 share what the others leave. */
  readonly chance: number;
}

export interface PoolEntry {
  readonly entry: number;
  /** How many of it there are at once; a maximum of 0 is none. */
  readonly count: Range;
  readonly chance: number;
}

/** The `pool_` and `spawn_group` tables: spawns of which only some are there at a time. */
export interface SpawnPool {
  readonly kind: SpawnKind;
  readonly limit: number;
  readonly members: readonly PoolMember[];
  /** For members with no entry of their own. */
  readonly entries: readonly PoolEntry[];
  /** Whether a member's chance is that of its appearing at all, rather than its share of each draw. */
  readonly mayStayEmpty: boolean;
  /** It draws only while this holds on that map. */
  readonly condition?: { readonly id: number; readonly map: number };
}

/** Within a map's edges. No height is further from zero than they are. */
export function isPlace({ x, y, z }: Point): boolean {
  return Math.abs(x) < MAP_REACH && Math.abs(y) < MAP_REACH && Math.abs(z) < MAP_REACH;
}
