/** Where one realm's characters and records are kept. `postgres.ts` is the real store, and `memory.ts` its twin. */
import type {
  CharacterIdentity,
  SaveBatch,
  SavedCharacter,
  SavedParts,
  SavedRealm,
} from "../kernel/saved.ts";

/** The client's list has no more rows. */
export const CHARACTERS_PER_ACCOUNT = 10;

export type NewCharacter = Omit<CharacterIdentity, "id">;
export type CreateOutcome = "created" | "name_taken" | "account_full";

/** Another world process has taken this realm over, so nothing more may be written. */
export class LeaseLostError extends Error {
  override name = "LeaseLostError";
}

export interface CharacterStore {
  /** As last saved. */
  realm(): Promise<Required<SavedRealm>>;
  /** An account's characters, oldest first, with only the parts named. */
  list(accountId: number, partNames: readonly string[]): Promise<SavedCharacter[]>;
  /** Gives the character an id that was never used on this realm. Names are unique in any letter case. */
  create(character: NewCharacter, parts: SavedParts, limitPerAccount: number): Promise<CreateOutcome>;
  /** Frees the name and hides the character, but keeps its data. False if the account has no such one. */
  delete(accountId: number, id: number): Promise<boolean>;
  /** False if the name is taken, or the account has no such character. */
  rename(accountId: number, id: number, name: string): Promise<boolean>;
  /** The character with all of its parts, if it is this account's. */
  load(accountId: number, id: number): Promise<SavedCharacter | undefined>;
  /** Commits all of the batch or none of it. Safe to retry. Parts that it does not name stay as they are. */
  save(batch: SaveBatch): Promise<void>;
  /** Deletes what the log of trades and mail holds from before that time. */
  forgetMoves(beforeUnixMs: number): Promise<void>;
}
