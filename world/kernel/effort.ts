/**
 * Keeps a few players' requests from taking the tick. What a request causes is counted, not timed, so that a replay
 * agrees: the unit is one byte delivered to one player, which costs about a nanosecond.
 */
import type { Session } from "./session.ts";

/** What every player may cause in every tick: 20 steps a second before 5,000 onlookers. */
export const EFFORT_PER_TICK = 200_000;
/** How far one player may run ahead of that, and how far all together may in one tick. */
export const EFFORT_IN_ADVANCE = 4_000_000;
/** A player whose requests have waited without a break for this long sends more than it may have. */
export const MAX_BEHIND_MS = 30_000;
/** For each byte that is encoded, and for each player, member or lot that is looked through. */
export const EFFORT_OF = { encoding: 30, row: 300 } as const;

export class Effort {
  /** By the request that is being handled. */
  #caused = 0;
  #advancedThisTick = 0;

  noteSending(bytes: number, recipients: number): void {
    this.#caused += bytes * (EFFORT_OF.encoding + recipients);
  }

  /** A handler that looks through a list which grows with the realm says so. */
  noteRows(count: number): void {
    this.#caused += count * EFFORT_OF.row;
  }

  beginTick(): void {
    this.#advancedThisTick = 0;
  }

  /** Writes off a player's share for each tick since its last turn. */
  beginTurn(session: Session, tick: number): void {
    session.effortOwed = Math.max(0, session.effortOwed - (tick - session.lastTurn) * EFFORT_PER_TICK);
    session.lastTurn = tick;
    this.#caused = 0;
  }

  /** Within its share a player is always served, whatever others ask. */
  allowsMore({ effortOwed }: Session): boolean {
    return effortOwed < EFFORT_PER_TICK ||
      (effortOwed < EFFORT_IN_ADVANCE && this.#advancedThisTick < EFFORT_IN_ADVANCE);
  }

  /** Call it after each request. */
  charge(session: Session): void {
    session.effortOwed += this.#caused;
    if (session.effortOwed > EFFORT_PER_TICK) this.#advancedThisTick += this.#caused;
    this.#caused = 0;
  }
}
