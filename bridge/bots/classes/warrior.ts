/** A warrior charges in, and spends rage as it comes. */
import { all, buffs, does, has, hitsArea, strikes, wounds } from "../fighting/spell_kinds.ts";
import { INTERRUPT, isFresh, isOutnumbered, SECOND_WIND, type Style } from "../fighting/style.ts";

export const WARRIOR: Style = {
  role: "tank",
  favours: ["strength", "stamina"],
  weapon: "mainHand",
  upkeep: [all(does("mod_shapeshift"), ({ effects = [] }) => effects.every(({ amount }) => amount >= 0))],
  tactics: [
    { spells: does("charge"), why: "it opens the fight with rage" },
    INTERRUPT,
    SECOND_WIND,
    { spells: has("needs_dying_target"), why: "the foe is nearly dead" },
    { spells: buffs, why: "the shout has run out", when: isFresh },
    { spells: hitsArea, why: "several are attacking", when: isOutnumbered },
    { spells: wounds, why: "the foe will live to bleed", when: isFresh },
    { spells: all(strikes, (spell) => !does("interrupt_cast")(spell)), why: "there is rage for it" },
  ],
};
