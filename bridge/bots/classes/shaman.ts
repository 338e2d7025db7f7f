/** A shaman opens with lightning, and fights on with mace, shocks and totems. */
import { all, buffs, instant, plantsTotem, strikes, wounds } from "../fighting/spell_kinds.ts";
import { hasManaToSpare, HEAL, INTERRUPT, isFresh, isOutnumbered, type Style } from "../fighting/style.ts";

export const SHAMAN: Style = {
  favours: ["strength", "intellect", "stamina"],
  weapon: "mainHand",
  upkeep: [buffs],
  standsOffWith: strikes,
  tactics: [
    HEAL,
    INTERRUPT,
    {
      spells: plantsTotem,
      why: "the fight will be a long one",
      when: (now) =>
        (isOutnumbered(now) || (now.foe.elite && now.foe.inCombat)) && hasManaToSpare(now) &&
        now.bot.creatures(({ ownerGuid, alive }) => alive && ownerGuid === now.bot.self.guid).length === 0,
    },
    { spells: strikes, why: "the foe is still far off", when: ({ distance }) => distance > 10 },
    { spells: wounds, why: "the foe will live to burn", when: (now) => isFresh(now) && hasManaToSpare(now) },
    { spells: all(strikes, instant), why: "there is mana to spare", when: hasManaToSpare },
  ],
};
