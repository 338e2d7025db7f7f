/** The operator's multipliers, applied where CMaNGOS applies its own. */
import type { Rates } from "../kernel/ports.ts";
import { World } from "../kernel/world.ts";
import { MAX_MONEY } from "./inventory/plan.ts";

const USUAL: Rates = {
  killExperience: 1,
  questExperience: 1,
  explorationExperience: 1,
  money: 1,
  drops: [],
  referencedDrops: 1,
  questDrops: 1,
};

export function ratesOf({ settings }: World): Rates {
  return settings.rates ?? USUAL;
}

/** For loot and for quests' rewards. What a quest costs stays as it is. */
export function atMoneyRate(world: World, copper: number): number {
  return copper > 0 ? Math.min(MAX_MONEY, atRate(copper, ratesOf(world).money)) : copper;
}

/** In 32-bit floats, where 100 times 1.15 is 115 and not a hair below. */
export function atRate(amount: number, rate: number): number {
  return rate === 1 ? amount : Math.floor(Math.fround(amount * rate));
}
