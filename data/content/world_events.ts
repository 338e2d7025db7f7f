/** Festivals and the like, and the places that game masters go to by name. */
import type { CreatureSpawn } from "./creatures.ts";
import type { GameObjectSpawn } from "./game_objects.ts";
import type { Invasion } from "./invasion.ts";
import type { Place } from "./players.ts";
import type { SpawnKind } from "./spawns.ts";
import type { WarEffort } from "./war_effort.ts";

/** The two Darkmoon Faires each have two days of building before them. */
export const ScheduleType = {
  BY_DATE: 1,
  FIRST_FAIRE: 2,
  SECOND_FAIRE: 3,
  FIRST_FAIRE_BEGUN: 5,
  SECOND_FAIRE_BEGUN: 6,
  FIRST_FAIRE_BUILT: 8,
  SECOND_FAIRE_BUILT: 9,
  YEARLY: 11,
  LUNAR_NEW_YEAR: 12,
  EASTER: 13,
} as const;

/** Its type gives the seasons. In each, the event comes round from the season's start, and is cut at its end. */
export interface Schedule {
  /** A `ScheduleType`. */
  readonly type: number;
  readonly everyMinutes: number;
  readonly lengthMinutes: number;
  /** `game_event_time`, in milliseconds since 1970, for the types by date and yearly. */
  readonly dates?: readonly [from: number, until: number];
}

/** `game_event_creature_data`: how a spawn differs during an event. Where it is 0 or absent, it does not. */
export interface CreatureChange {
  readonly spawn: number;
  readonly entry: number;
  readonly displayId: number;
  readonly equipment?: readonly number[];
  /** It casts each on itself, and loses the aura of the other. */
  readonly startSpell: number;
  readonly endSpell: number;
}

/** `game_event_mail`. */
export interface EventLetter {
  readonly isForEnd: boolean;
  readonly races: number;
  /** Unless it is 0, only those get it who have handed this in. */
  readonly quest: number;
  readonly template: number;
  /** A creature's entry. */
  readonly sender: number;
}

export type SpawnIds = Readonly<Record<SpawnKind, readonly number[]>>;

/** `game_event`. */
export interface WorldEvent {
  readonly id: number;
  readonly name: string;
  /** Without one, only a command or another feature starts it. */
  readonly schedule?: Schedule;
  /** The client's id for it. */
  readonly holiday?: number;
  /** Its schedule counts only while that event runs. */
  readonly linkedTo?: number;
  /** The spawns that are there only while it runs, and those that are away meanwhile. */
  readonly brings: SpawnIds;
  readonly removes: SpawnIds;
  readonly changes?: readonly CreatureChange[];
  /** They can be taken and handed in only while an event runs that names them. */
  readonly quests?: readonly number[];
  readonly letters?: readonly EventLetter[];
}

/** `game_tele`. */
export interface NamedPlace extends Place {
  readonly name: string;
}

export interface EventTables {
  readonly worldEvents: ReadonlyMap<number, WorldEvent>;
  /** What events bring. These are in no other list of spawns. */
  readonly eventSpawns: {
    readonly creature: readonly CreatureSpawn[];
    readonly gameObject: readonly GameObjectSpawn[];
  };
  readonly warEffort: WarEffort;
  readonly invasion: Invasion;
}
