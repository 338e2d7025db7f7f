/** What a bot has done, and what it has been told. */
import type { Place } from "../../sdk/mod.ts";

export interface Errand {
  readonly giverGuid?: string;
  readonly takenAt: Place;
  /** The items that came with the quest. */
  readonly toolIds: readonly number[];
  /** The giver set off when the quest was taken. */
  isEscort?: boolean;
}

export class Journal {
  readonly errands = new Map<number, Errand>();
  readonly finished = new Set<number>();
  /** By a giver's guid, the level at which what it offers is worth taking. */
  readonly deferred = new Map<string, number>();
  /** By a search's key, how many leads it has tried. */
  readonly leadsTried = new Map<string, number>();
  deaths = 0;
  kills = 0;
  timesStuck = 0;
}
