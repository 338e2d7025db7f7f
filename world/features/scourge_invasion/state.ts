/** What is saved of an invasion. Times are in milliseconds since 1970. */
import type { PartFormat } from "../../kernel/parts.ts";
import { POSE_SHAPE } from "../../kernel/shapes.ts";

/** A cultist chants until a player calls out its shadow, which is then to be slain. */
export type Seat = "cultist" | "shadow" | "empty";

export interface SavedCamp {
  /** Its place in the list of garrisons. */
  readonly garrison: number;
  /** The health that its shard has lost. */
  readonly damage: number;
  /** Once its shard has cracked. */
  readonly seats?: readonly Seat[];
}

/** The camps that still stand, by the spawn id of each one's circle. */
export type Attack = Readonly<Record<number, SavedCamp>>;

export interface SavedRaid {
  readonly nextAt: number;
  readonly gate: number;
  /** Where its prize lies, once it is beaten. */
  readonly fellAt?: {
    readonly x: number;
    readonly y: number;
    readonly z: number;
    readonly orientation: number;
  };
}

export interface SavedInvasion {
  readonly since: number;
  readonly battlesWon: number;
  /** By the event of each front: the attacks under way, and when the others may be attacked. */
  readonly attacks: Readonly<Record<number, Attack>>;
  readonly lulls: Readonly<Record<number, number>>;
  /** The event of the front that was freed last, which is not the next to be attacked. */
  readonly lastFreed: number;
  /** The latest of each city, by its zone. */
  readonly raids: Readonly<Record<number, SavedRaid>>;
}

/** There is one, under this id, from the start until an operator stops it. */
export const THE_INVASION = 1;
export const INVASION: PartFormat<SavedInvasion> = {
  name: "invasion",
  version: 1,
  shape: {
    since: Number,
    battlesWon: Number,
    attacks: { "*": { "*": { garrison: Number, damage: Number, "seats?": [String] } } },
    lulls: { "*": Number },
    lastFreed: Number,
    raids: { "*": { nextAt: Number, gate: Number, "fellAt?": POSE_SHAPE } },
  },
};

export function without<T>(all: Readonly<Record<number, T>>, key: number): Record<number, T> {
  const { [key]: _, ...others } = all;
  return others;
}
