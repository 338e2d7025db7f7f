import type { Player } from "./entity.ts";

/** Looking over this many in one tick costs little more than a few do, and they then share a commit. */
const PLAYERS_PER_TURN = 32;

/** Who is looked over for changes in each tick of the saving cycle. */
export class SaveTurns {
  readonly #turns: readonly Set<Player>[];

  constructor(ticksPerCycle: number) {
    this.#turns = Array.from({ length: ticksPerCycle }, () => new Set());
  }

  add(player: Player): void {
    const turn = this.#turns.find(({ size }) => size < PLAYERS_PER_TURN) ??
      this.#turns.reduce((least, each) => each.size < least.size ? each : least);
    turn.add(player);
  }

  remove(player: Player): void {
    for (const turn of this.#turns) turn.delete(player);
  }

  at(tick: number): ReadonlySet<Player> {
    return this.#turns[tick % this.#turns.length];
  }
}
