/** A realm gathers supplies, sends them to the front, sounds a gong and fights a war. */
import type { Words } from "./db_scripts.ts";

export interface Supply {
  readonly name: string;
  /** Each gives as many as it takes of its first item. */
  readonly quests: readonly number[];
  readonly goal: number;
  /** The world states that show how many there are, and the goal. */
  readonly state: number;
  readonly goalState: number;
}

/** It grows with its supplies, and shrinks as they are taken away. */
export interface Pile {
  /** By their `state`. */
  readonly supplies: readonly number[];
  /** A game object's spawn for each of its five tiers, from the lowest. */
  readonly tiers: readonly number[];
}

/** A foe of the war whose fall is remembered. */
export interface Champion {
  readonly entry: number;
  readonly greeting: Words;
  /** It runs from its fall to the end of the war. */
  readonly event: number;
}

export interface WarEffort {
  readonly name: string;
  /** Where its world states are shown. */
  readonly zones: readonly number[];
  /** Those of the gathering, the transport, the wait for the gong, the war, and the time after it. */
  readonly events: readonly [number, number, number, number, number];
  readonly supplies: readonly Supply[];
  readonly piles: readonly Pile[];
  readonly transportDays: number;
  readonly daysLeftState: number;
  /** Handing in the quest begins the war, and its zone is told so. */
  readonly gong: { readonly quest: number; readonly tidings: readonly Words[] };
  readonly warHours: number;
  readonly champions: readonly Champion[];
}
