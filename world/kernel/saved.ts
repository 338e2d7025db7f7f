/** The forms in which characters enter and leave the simulation. */

export interface Appearance {
  readonly skin: number;
  readonly face: number;
  readonly hairStyle: number;
  readonly hairColour: number;
  readonly facialHair: number;
}

/** What is chosen at the character screen. */
export interface CharacterIdentity {
  /** Unique on its realm, and the low half of the character's guid. */
  readonly id: number;
  readonly accountId: number;
  readonly name: string;
  readonly race: number;
  readonly class: number;
  readonly gender: number;
  readonly appearance: Appearance;
}

/** One feature's share of a character. */
export interface SavedPart {
  readonly version: number;
  readonly json: string;
}

export type SavedParts = Readonly<Record<string, SavedPart>>;

export interface SavedCharacter extends CharacterIdentity {
  readonly parts: SavedParts;
}

/** What one transaction holds: every changed part of each character in it, and the realm's counters. */
export interface SaveBatch {
  readonly characters: readonly { readonly id: number; readonly parts: SavedParts }[];
  readonly counters: Readonly<Record<string, number>>;
}
