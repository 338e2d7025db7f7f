/** The forms in which characters and records enter and leave the simulation. */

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

/** Something that belongs to the realm and to no one character, such as a letter or a guild. */
export interface SavedRecord extends SavedPart {
  readonly kind: string;
  readonly id: number;
}

/** With no `json`, the record is deleted. */
export type RecordChange = Omit<SavedRecord, "json"> & { readonly json?: string };

/** What a realm holds besides its characters' parts. A world reads all of it as it starts. */
export interface SavedRealm {
  readonly counters: Readonly<Record<string, number>>;
  /** In the order of their ids. */
  readonly records?: readonly SavedRecord[];
  readonly characters?: readonly CharacterIdentity[];
}

export const MOVE_KINDS = ["trade", "mail", "mail_return", "mail_payment", "auction", "gm_mail"] as const;
export type MoveKind = typeof MOVE_KINDS[number];

/** One line of the log of trades and mail: an item, a sum, or a letter with neither. */
export interface LoggedMove {
  readonly id: number;
  /** In milliseconds since 1970. */
  readonly at: number;
  readonly kind: MoveKind;
  readonly from: Pick<CharacterIdentity, "id" | "name">;
  readonly to: Pick<CharacterIdentity, "id" | "name">;
  readonly item?: {
    readonly id: number;
    readonly entry: number;
    readonly name: string;
    readonly count: number;
  };
  readonly money: number;
  readonly note: string;
}

/** What one transaction holds: every changed part of each character in it, records, and the realm's counters. */
export interface SaveBatch {
  readonly characters: readonly { readonly id: number; readonly parts: SavedParts }[];
  /** Each at most once. */
  readonly records?: readonly RecordChange[];
  readonly moves?: readonly LoggedMove[];
  readonly counters: Readonly<Record<string, number>>;
}

export function identityOf({ parts: _, ...identity }: SavedCharacter): CharacterIdentity {
  return identity;
}

export function recordKey({ kind, id }: RecordChange): string {
  return `${kind} ${id}`;
}

/** Two names are the same if their keys are. Worked out here, since a database's `lower` depends on its locale. */
export function nameKey(name: string): string {
  return name.toLowerCase();
}
