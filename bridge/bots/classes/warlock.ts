/** A warlock curses, lets the curses work, and trades health and mana for each other. */
import { all, buffs, does, strikes, wounds } from "../fighting/spell_kinds.ts";
import { isFresh, isLosing, SECOND_WIND, type Style } from "../fighting/style.ts";

export const WARLOCK: Style = {
  favours: ["stamina", "intellect"],
  upkeep: [buffs],
  standsOffWith: strikes,
  tactics: [
    { spells: strikes, why: "it opens the fight", when: ({ foe }) => !foe.inCombat },
    { spells: wounds, why: "the foe will live to feel it", when: isFresh },
    { spells: does("mod_fear"), why: "to gain time", when: (now) => isLosing(now) && isFresh(now) },
    { spells: does("periodic_leech"), why: "health is low", when: ({ health }) => health < 0.55 },
    SECOND_WIND,
    {
      spells: all(does("energize"), ({ powerType }) => powerType === "health"),
      why: "there is more health than mana",
      when: ({ health, mana }) => health > 0.75 && mana < 0.25,
    },
    { spells: strikes, why: "it hits hardest" },
  ],
};
