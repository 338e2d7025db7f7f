import type { Rates } from "../../world/kernel/ports.ts";
import type { Settings } from "../settings/schema.ts";

const QUALITIES = ["poor", "normal", "uncommon", "rare", "epic", "legendary", "artifact"] as const;

export function planRates(rates: Settings["rates"]): Rates {
  const { experience, drop, money } = rates;
  return {
    killExperience: experience * rates.experience_kill,
    questExperience: experience * rates.experience_quest,
    explorationExperience: experience * rates.experience_explore,
    money,
    drops: QUALITIES.map((quality) => drop * rates[`drop_${quality}`]),
    referencedDrops: drop * rates.drop_referenced,
    questDrops: drop * rates.drop_quest,
  };
}
