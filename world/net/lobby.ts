import type { Clock } from "../../lib/clock.ts";
import type { Warn } from "../../lib/log.ts";
import type { Roster } from "../kernel/roster.ts";
import type { Absences } from "./absences.ts";
import type { Admission } from "./admission.ts";
import type { CharacterScreen } from "./character_screen.ts";
import type { AccountDirectory } from "./handshake.ts";
import type { SaveQueue } from "./save_queue.ts";
import type { Ticker } from "./ticker.ts";

export interface SeatHolder {
  /** Closes its connection, and resolves once nothing of its account is unsaved or under way. */
  yieldSeat(): Promise<void>;
}

/** A connected account, as the operator's side of the server sees it. */
export interface Seat {
  readonly accountId: number;
  readonly accountName: string;
  readonly level: number;
  readonly host: string;
  setLevel(level: number): void;
  /** Saves its character at once, and closes its connection. */
  evict(): Promise<void>;
}

/** What all connections of one world server share. */
export interface Lobby {
  readonly clock: Clock;
  readonly accounts: AccountDirectory;
  readonly screen: CharacterScreen;
  readonly ticker: Ticker;
  readonly saves: SaveQueue;
  /** The newest connection of each account. */
  readonly seats: Map<number, SeatHolder>;
  readonly admission: Admission;
  readonly absences: Absences;
  readonly warn: Warn;
  readonly roster: Pick<Roster, "get">;
  /** A legal message came that has no meaning at the character screen. */
  countIgnored(opcode: number): void;
}
