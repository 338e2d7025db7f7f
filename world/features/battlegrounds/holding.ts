/** Whose a stronghold is. A claim on it must stand for a time, during which it serves nobody. */
import { type BySide, type Side, SIDES } from "../../../data/client/sides.ts";
import type { Stronghold } from "../../../data/client/strongholds.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import type { Match } from "./match.ts";

export class Holding {
  #holder: Side | undefined;
  #claim: { readonly by: Side; readonly timer: Timer } | undefined;

  constructor(private readonly match: Match, readonly stronghold: Stronghold) {
    this.giveTo(stronghold.firstHolder);
  }

  /** Who last won it, whether or not it is claimed. */
  get holder(): Side | undefined {
    return this.#holder;
  }

  get claimant(): Side | undefined {
    return this.#claim?.by;
  }

  /** Whom it serves now. */
  get owner(): Side | undefined {
    return this.#claim ? undefined : this.#holder;
  }

  /** Whose banner flies over it. */
  get colours(): Side | undefined {
    return this.claimant ?? this.#holder;
  }

  /** The one of these that goes with how it is held. */
  pick<T>(choices: { readonly neutral: T; readonly claimed: BySide<T>; readonly held: BySide<T> }): T {
    const { claimant, holder } = this;
    return claimant ? choices.claimed[claimant] : holder ? choices.held[holder] : choices.neutral;
  }

  giveTo(side: Side | undefined): void {
    this.#claim?.timer.cancel();
    this.#claim = undefined;
    this.#holder = side;
    this.#show();
  }

  /** It takes the place of any other claim. `whenWon` runs once the stronghold is the side's. */
  claim(side: Side, ms: number, whenWon: () => void): void {
    this.#claim?.timer.cancel();
    const timer = this.match.after(ms, () => {
      this.giveTo(side);
      whenWon();
    });
    this.#claim = { by: side, timer };
    this.#show();
  }

  #show(): void {
    const { match, stronghold: { graveyard, states: { neutral, held, claimed } } } = this;
    if (neutral) match.setState(neutral, Number(!this.colours));
    for (const side of SIDES) {
      match.setState(held[side], Number(this.owner === side));
      if (claimed) match.setState(claimed[side], Number(this.claimant === side));
    }
    if (graveyard) match.ground.setGraveyard(graveyard, this.owner);
  }
}
