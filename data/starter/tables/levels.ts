/** Vanilla's figures for levels 1 to 10, as CMaNGOS has them. */
import type { LevelStats } from "../../content/players.ts";

export const EXPERIENCE_FOR_LEVEL: readonly number[] = [400, 900, 1400, 2100, 2800, 3600, 4500, 5400, 6500];

export const HUMAN_WARRIOR_LEVELS: readonly LevelStats[] = [
  level([23, 20, 22, 20, 21], 20, 0),
  level([24, 21, 23, 20, 21], 29, 0),
  level([25, 21, 24, 20, 22], 38, 0),
  level([26, 22, 25, 20, 22], 47, 0),
  level([28, 23, 26, 20, 22], 56, 0),
  level([29, 24, 27, 21, 22], 65, 0),
  level([30, 24, 28, 21, 23], 74, 0),
  level([31, 25, 29, 21, 23], 83, 0),
  level([32, 26, 30, 21, 23], 92, 0),
  level([33, 26, 31, 21, 24], 101, 0),
];

export const HUMAN_MAGE_LEVELS: readonly LevelStats[] = [
  level([20, 20, 20, 23, 22], 31, 100),
  level([20, 20, 20, 24, 24], 37, 170),
  level([20, 20, 21, 25, 25], 42, 181),
  level([20, 21, 21, 27, 26], 57, 178),
  level([20, 21, 21, 28, 28], 72, 191),
  level([21, 21, 21, 29, 29], 87, 205),
  level([21, 21, 22, 30, 30], 92, 220),
  level([21, 21, 22, 31, 31], 107, 221),
  level([21, 21, 22, 33, 32], 122, 238),
  level([21, 22, 23, 34, 34], 127, 256),
];

function level(stats: readonly number[], baseHealth: number, baseMana: number): LevelStats {
  return { stats, baseHealth, baseMana };
}
