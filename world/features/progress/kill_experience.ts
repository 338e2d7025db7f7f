/** What a kill is worth. */
import { CreatureRank, type CreatureTemplate, CreatureType } from "../../../data/content/creatures.ts";

const BASE_EXPERIENCE = 45;
const EXPERIENCE_PER_LEVEL = 5;
const ELITE_MULTIPLIER = 2;
const ELITE_RANKS: readonly number[] = [CreatureRank.ELITE, CreatureRank.RARE_ELITE, CreatureRank.BOSS];
const BONUS_PER_LEVEL_ABOVE = 0.05;
const MAX_LEVELS_ABOVE = 4;
/** For each five levels of the player's, how many levels lower a creature may be and still count. */
const GREEN_RANGES = [4, 4, 5, 5, 6, 6, 7, 7, 8, 9, 10, 11, 12];
/** The levels at which the gap that would bring a kill's worth to nothing widens, and that gap. */
const ZERO_GAPS = [
  [60, 17],
  [55, 16],
  [50, 15],
  [45, 14],
  [40, 13],
  [30, 12],
  [20, 11],
  [16, 9],
  [12, 8],
  [10, 7],
  [8, 6],
  [0, 5],
];

export function killExperience(
  playerLevel: number,
  creatureLevel: number,
  template: Pick<CreatureTemplate, "type" | "rank" | "experienceMultiplier">,
  rate: number = 1,
): number {
  const gap = playerLevel - creatureLevel;
  if (
    template.type === CreatureType.CRITTER ||
    gap > greenRange(playerLevel)
  ) return 0;
  const zeroGap = ZERO_GAPS.find(([level]) => playerLevel >= level)![1];
  const share = gap > 0 ? 1 - gap / zeroGap : 1 + BONUS_PER_LEVEL_ABOVE * Math.min(-gap, MAX_LEVELS_ABOVE);
  const multiplier = template.experienceMultiplier *
    (ELITE_RANKS.includes(template.rank) ? ELITE_MULTIPLIER : 1);
  return roundHalfToEven((BASE_EXPERIENCE + EXPERIENCE_PER_LEVEL * playerLevel) * share * multiplier * rate);
}

export function greenRange(playerLevel: number): number {
  return GREEN_RANGES[Math.floor(playerLevel / 5)] ?? GREEN_RANGES.at(-1);
}

function roundHalfToEven(value: number): number {
  return value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}
