/** Which world events are running, and why. */
import type { SpawnIds } from "../../../data/content/world_events.ts";
import { Resource } from "../../kernel/component.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";

/** By event id, from when a command starts it until one stops it. Times are in milliseconds since 1970. */
export const RUNNING_EVENTS: PartFormat<{ readonly startedAt: number }> = {
  name: "running event",
  version: 1,
  shape: { startedAt: Number },
};

/** By event id: the start of the one occurrence that a command has cut short. */
export const SKIPPED_EVENTS: PartFormat<{ readonly from: number }> = {
  name: "skipped event",
  version: 1,
  shape: { from: Number },
};

/** What a feature with a state of its own wants of the world. It saves that state, and this is not saved. */
export interface Hold {
  /** The first word of the commands that run it. */
  readonly command: string;
  /** It tells one run from the next, so that each sends its letters once. */
  readonly since: number;
  readonly events: readonly number[];
  /** Spawns of events that are there whether or not their events run, and any spawns that are not. */
  readonly shows?: Partial<SpawnIds>;
  readonly hides?: Partial<SpawnIds>;
}

export interface Run {
  readonly since: number;
  /** Where the calendar has started it. */
  readonly until?: number;
  readonly heldBy?: string;
}

/** By event id. */
export const runs = new Resource(() => new Map<number, Run>());
/** By their commands. */
export const holds = new Resource(() => new Map<string, Hold>());

/** Something has changed that decides which events run. */
export const reviewDue = new GameEvent<void>();
/** An event has begun or ended, or one run of it has given way to another. */
export const eventsChanged = new GameEvent<void>();
