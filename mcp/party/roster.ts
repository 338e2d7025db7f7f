import type { Connection } from "../player.ts";

/** A raid's worth. */
export const MOST_CHARACTERS = 40;

/** Race, class and gender count only where the character must be made. */
export interface Recruit {
  readonly name: string;
  readonly race?: string;
  readonly class?: string;
  readonly gender?: number;
}

/** Whoever holds the accounts of an agent's further characters. A rejection's message reaches the agent. */
export interface Roster {
  /** Those that exist, in the world or not. */
  known(): Promise<Connection["character"][]>;
  /** Gives a live lease on an account of that character's own. It is called again whenever its stream is lost. */
  connection(recruit: Recruit): Promise<Connection>;
  /** Ends that lease. */
  release(name: string): Promise<void>;
}

export interface PartyOptions {
  /** How many may be in the world at once, the first character included. */
  readonly maxCharacters: number;
  readonly roster: Roster;
}
