/** A druid casts and heals, and turns into a beast when its mana is spent. */
import { all, buffs, does, strikes, wounds } from "../fighting/spell_kinds.ts";
import { HEAL, isFresh, type Style } from "../fighting/style.ts";

export const DRUID: Style = {
  role: "healer",
  favours: ["intellect", "stamina"],
  weapon: "mainHand",
  upkeep: [buffs],
  standsOffWith: strikes,
  tactics: [
    HEAL,
    {
      spells: does("periodic_heal"),
      why: "blows are landing",
      when: (now) => now.health < 0.6 && isFresh(now),
    },
    { spells: wounds, why: "the foe will live to burn", when: (now) => now.foe.inCombat && isFresh(now) },
    {
      spells: all(does("mod_shapeshift"), does("mod_resistance")),
      why: "the foe is upon us, and mana is running out",
      when: (now) => now.mana < 0.55 && now.distance < 8 && (isFresh(now) || now.attackers > 1),
    },
    {
      spells: strikes,
      why: "there is power to spare",
      when: ({ mana, distance }) => mana > 0.25 || distance > 10,
    },
  ],
};
