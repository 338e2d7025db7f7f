/** Each side's reinforcements. The side that runs out loses. */
import { otherSide, type Side, SIDE_TITLES, SIDES } from "../../../../data/client/sides.ts";
import { ALTERAC_VALLEY } from "../../../../data/client/strongholds.ts";
import type { Match } from "../match.ts";

const AT_FIRST = 600;
const WARNING_BELOW = 120;
const WARNING_SOUND = 8456;

export const Worth = { PLAYER: 1, TOWER: 75, CAPTAIN: 100 } as const;

export class Reinforcements {
  readonly #warned = new Set<Side>();

  constructor(private readonly match: Match) {
    for (const side of SIDES) {
      match.setState(ALTERAC_VALLEY.score[side], AT_FIRST);
      match.setState(ALTERAC_VALLEY.scoreShown[side], 0);
    }
  }

  show(): void {
    for (const side of SIDES) this.match.setState(ALTERAC_VALLEY.scoreShown[side], 1);
  }

  /** Returns how many the side then has. */
  add(side: Side, count: number): number {
    const state = ALTERAC_VALLEY.score[side], left = Math.max(0, this.match.state(state) + count);
    this.match.setState(state, left);
    return left;
  }

  lose(side: Side, count: number): void {
    const { match } = this, left = this.add(side, -count);
    if (left === 0) return match.end(otherSide(side));
    if (left >= WARNING_BELOW || this.#warned.has(side)) return;
    this.#warned.add(side);
    match.announce(`The ${SIDE_TITLES[side]} is down to ${left} reinforcements.`);
    match.playSound(WARNING_SOUND);
  }
}
