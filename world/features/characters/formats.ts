/** The saved parts that the character screen reads too. */
import type { Place } from "../../../data/content/players.ts";
import type { PartFormat } from "../../kernel/parts.ts";

export const PLACE: PartFormat<Place> = { name: "place", version: 1 };

/** A copy of what the character list shows, so that listing needs no other feature's part. */
export interface Listing {
  readonly level: number;
  readonly zone: number;
  readonly isGhost: boolean;
  /** The item entry in each equipment slot. */
  readonly gear: readonly number[];
}

export const HIDDEN_GEAR: PartFormat<{ readonly helm: boolean; readonly cloak: boolean }> = {
  name: "hidden gear",
  version: 1,
};

export const LISTING: PartFormat<Listing> = { name: "listing", version: 1 };
