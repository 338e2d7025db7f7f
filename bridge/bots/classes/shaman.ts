/** A shaman opens with lightning, and fights on with mace, shocks and totems. */
import { all, buffs, does, instant, plantsTotem, strikes, wounds } from "../fighting/spell_kinds.ts";
import {
  hasManaToSpare,
  HEAL,
  INTERRUPT,
  isFresh,
  isOutnumbered,
  type Situation,
  type Style,
} from "../fighting/style.ts";

const TOTEM_YARDS = 20;
const plantsFireTotem = does("summon_totem_slot1");

export const SHAMAN: Style = {
  role: "healer",
  favours: ["strength", "intellect", "stamina"],
  weapon: "mainHand",
  upkeep: [buffs],
  standsOffWith: strikes,
  tactics: [
    HEAL,
    INTERRUPT,
    { spells: strikes, why: "the foe is still far off", when: ({ distance }) => distance > 10 },
    { spells: plantsFireTotem, why: "the fight will be a long one", when: wantsTotem },
    { spells: plantsTotem, why: "the fight will be a long one", when: wantsTotem },
    { spells: wounds, why: "the foe will live to burn", when: (now) => isFresh(now) && hasManaToSpare(now) },
    { spells: all(strikes, instant), why: "there is mana to spare", when: hasManaToSpare },
  ],
};

function wantsTotem(now: Situation): boolean {
  const { bot, foe } = now, isHard = isOutnumbered(now) || foe.elite || foe.level > bot.self.level;
  if (!isHard || !foe.inCombat || !isFresh(now) || !hasManaToSpare(now)) return false;
  return bot.creatures(({ ownerGuid, alive, pos }) =>
    alive && ownerGuid === bot.self.guid && bot.distanceTo(pos) < TOTEM_YARDS
  ).length === 0;
}
