/** A mage slows the foe, and kills it before it can do much. */
import { all, buffs, does, hitsArea, instant, strikes } from "../fighting/spell_kinds.ts";
import { HEAL, INTERRUPT, isOutnumbered, SECOND_WIND, type Style } from "../fighting/style.ts";

export const MAGE: Style = {
  favours: ["intellect", "stamina"],
  upkeep: [buffs],
  standsOffWith: strikes,
  tactics: [
    HEAL,
    INTERRUPT,
    SECOND_WIND,
    { spells: all(hitsArea, instant), why: "several are attacking", when: isOutnumbered },
    {
      spells: all(strikes, does("mod_decrease_speed")),
      why: "to keep the foe away for longer",
      when: ({ distance }) => distance > 15,
    },
    {
      spells: all(strikes, instant),
      why: "it will finish the foe",
      when: ({ foeHealth }) => foeHealth < 0.2,
    },
    { spells: strikes, why: "it hits hardest" },
  ],
};
