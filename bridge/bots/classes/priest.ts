/** A priest shields itself, wears the foe down from afar, and heals. */
import { buffs, does, strikes, wounds } from "../fighting/spell_kinds.ts";
import { HEAL, isFresh, isLosing, isOutnumbered, SECOND_WIND, type Style } from "../fighting/style.ts";

export const PRIEST: Style = {
  role: "healer",
  favours: ["intellect", "spirit", "stamina"],
  upkeep: [buffs],
  standsOffWith: strikes,
  tactics: [
    {
      spells: does("mod_fear"),
      why: "too many are too near",
      when: (now) => isLosing(now) && isOutnumbered(now),
    },
    {
      spells: does("school_absorb"),
      why: "blows are landing",
      when: (now) => now.health < 0.7 && (isFresh(now) || isOutnumbered(now)),
    },
    HEAL,
    SECOND_WIND,
    { spells: wounds, why: "the foe will live to feel it", when: (now) => now.foe.inCombat && isFresh(now) },
    {
      spells: strikes,
      why: "there is mana to spare",
      when: ({ mana, distance }) => mana > 0.2 || distance > 10,
    },
  ],
};
