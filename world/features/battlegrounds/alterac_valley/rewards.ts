/** What a side earns in the valley. Honor is counted in kills. */
import type { Side } from "../../../../data/client/sides.ts";
import type { Match } from "../match.ts";

type Pair = readonly [usual: number, holiday: number];

const FACTIONS = { alliance: 730, horde: 729 };

const REWARDS = {
  generalSlain: { kills: [4, 4], reputation: [350, 525] },
  captainSlain: { kills: [3, 3], reputation: [125, 185] },
  towerBurnt: { kills: [3, 3], reputation: [12, 18] },
  // The rest are given at the end.
  towerStanding: { kills: [2, 2], reputation: [12, 18] },
  captainAlive: { kills: [2, 2], reputation: [125, 175] },
  postHeld: { kills: [0, 0], reputation: [12, 18] },
  mineHeld: { kills: [0, 0], reputation: [24, 36] },
  playedOut: { kills: [0, 4], reputation: [0, 0] },
} satisfies Record<string, { kills: Pair; reputation: Pair }>;

export function reward(match: Match, side: Side, deed: keyof typeof REWARDS, times: number = 1): void {
  const { kills, reputation } = REWARDS[deed], day = Number(match.isHoliday);
  match.giveHonor(side, times * kills[day]);
  giveStanding(match, side, times * reputation[day]);
}

export function giveStanding(match: Match, side: Side, reputation: number): void {
  match.giveReputation(side, FACTIONS[side], reputation);
}
