/** Festivals and the like, and the places that game masters go to by name. */
import type { CreatureSpawn } from "./creatures.ts";
import type { GameObjectSpawn } from "./game_objects.ts";
import type { Place } from "./players.ts";
import type { SpawnKind } from "./spawns.ts";

/** `game_event`. */
export interface WorldEvent {
  readonly id: number;
  readonly name: string;
  /** The ids of the spawns that are there only while it runs, and of those that are away meanwhile. */
  readonly brings: Readonly<Record<SpawnKind, readonly number[]>>;
  readonly removes: Readonly<Record<SpawnKind, readonly number[]>>;
}

/** `game_tele`. */
export interface NamedPlace extends Place {
  readonly name: string;
}

export interface EventTables {
  readonly worldEvents: ReadonlyMap<number, WorldEvent>;
  /** What events bring. These are in no other list of spawns, and in no pool. */
  readonly eventSpawns: {
    readonly creature: readonly CreatureSpawn[];
    readonly gameObject: readonly GameObjectSpawn[];
  };
}
