/** What is handed over for saving at the end of a tick, and who must wait for it. */
import type { Player } from "./entity.ts";
import type { LoggedMove } from "./saved.ts";

/** Each player is looked over for changes this often, some players in each tick. */
export const SAVE_CYCLE_MS = 3000;

/**
 * Batches are committed whole and in order. Goods that change hands are saved in one batch with both hands, so
 * whatever commit a crash comes after, every item and coin is in exactly one place.
 */
export class Saving {
  /** False while commits fail. Whatever would move goods between characters should be refused meanwhile. */
  isWorking = true;
  readonly #waiting = new Set<Player>();
  readonly #hurried = new Set<Player>();
  readonly #withNewGoods = new Set<Player>();
  readonly #moves: LoggedMove[] = [];

  log(move: LoggedMove): void {
    this.#moves.push(move);
  }

  takeMoves(): LoggedMove[] {
    return this.#moves.splice(0);
  }

  /** Saves the player in this tick, and keeps from its client all that it is told until that is committed. */
  commit(player: Player): void {
    this.#waiting.add(player);
  }

  /** Saves the player in this tick, with no wait for its client. */
  hurry(player: Player): void {
    this.#hurried.add(player);
  }

  /** Its items or money have changed, so it goes with any record that changes in this tick. */
  noteGoods(player: Player): void {
    this.#withNewGoods.add(player);
  }

  /** Ends the tick: whom to save now, and of those who waits for the commit. */
  takeUrgent(haveRecordsChanged: boolean): { readonly saved: Player[]; readonly waiting: Player[] } {
    const waiting = [...this.#waiting];
    const saved = haveRecordsChanged || waiting.length + this.#hurried.size > 0
      ? [...this.#waiting.union(this.#hurried).union(this.#withNewGoods)]
      : [];
    this.#waiting.clear();
    this.#hurried.clear();
    this.#withNewGoods.clear();
    return { saved, waiting };
  }
}
