import type { Range, Spawn } from "./spawns.ts";

/** A type from here on crashes the client. */
export const GAME_OBJECT_TYPES = 31;

/** `gameobject_template`. */
export interface GameObjectTemplate {
  readonly entry: number;
  readonly type: number;
  readonly name: string;
  readonly displayId: number;
  readonly factionTemplate: number;
  readonly flags: number;
  readonly scale: number;
  /** 24 numbers, whose meaning depends on the type. */
  readonly data: readonly number[];
  /** What a chest holds, in copper. */
  readonly lootMoney?: Range;
  /** The name of the code that runs when it is used. */
  readonly scriptName?: string;
}

/** `gameobject`. */
export interface GameObjectSpawn extends Spawn {
  /** A quaternion; all zeros leave it to the orientation. */
  readonly rotation: readonly number[];
}
