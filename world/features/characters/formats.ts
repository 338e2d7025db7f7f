/** The saved parts that the character screen reads too. */
import type { Place } from "../../../data/content/players.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import { PLACE_SHAPE } from "../../kernel/shapes.ts";

export const PLACE: PartFormat<Place> = { name: "place", version: 1, shape: PLACE_SHAPE };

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
  shape: { helm: Boolean, cloak: Boolean },
};

export const LISTING: PartFormat<Listing> = {
  name: "listing",
  version: 1,
  shape: { level: Number, zone: Number, isGhost: Boolean, gear: [Number] },
};
