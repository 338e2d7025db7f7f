/** How resistance turns magic aside. */
import type { Random } from "../../../lib/random.ts";

const SKILL_FLOOR = 100;
const MAX_PERCENT = 75;
const PERCENT_PER_LEVEL = 2;
const STEP_PERCENT = 5;
/** For each five percent resisted on average: the chances that none, a quarter, half, three quarters or all is. */
const SPREADS = [
  [100, 0, 0, 0, 0],
  [84, 12, 4, 0, 0],
  [69, 23, 7, 1, 0],
  [54, 33, 11, 2, 0],
  [37, 48, 13, 2, 0],
  [25, 55, 16, 3, 1],
  [20, 49, 24, 6, 1],
  [15, 42, 32, 10, 1],
  [11, 34, 40, 14, 1],
  [7, 26, 48, 18, 1],
  [2, 21, 54, 21, 2],
  [1, 18, 48, 26, 7],
  [1, 14, 40, 34, 11],
  [1, 10, 32, 42, 15],
  [1, 6, 24, 49, 20],
  [1, 3, 16, 55, 25],
];

/** The share of magic that is resisted on average, in percent. `levelLead` counts only for a creature against damage. */
export function resistPercent(resistance: number, attackerLevel: number, levelLead: number = 0): number {
  const share = Math.max(0, resistance) / Math.max(SKILL_FLOOR, 5 * attackerLevel);
  return Math.min(MAX_PERCENT, MAX_PERCENT * share + PERCENT_PER_LEVEL * Math.max(0, levelLead));
}

/** The share of one hit that is resisted. A hit that has landed is never resisted whole. */
export function rollResistedShare(percent: number, random: Random): number {
  if (percent <= 0) return 0;
  const below = Math.floor(percent / STEP_PERCENT),
    spread = SPREADS[below + Number(random.float() < percent / STEP_PERCENT - below)];
  let roll = random.float(0, 100);
  return Math.min(spread.findIndex((chance) => (roll -= chance) < 0), 3) / 4;
}
