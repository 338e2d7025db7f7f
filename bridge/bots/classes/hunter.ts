/** A hunter shoots from afar, and takes up the axe when the foe arrives. */
import { all, buffs, does, has, strikes, wounds } from "../fighting/spell_kinds.ts";
import { isFresh, type Style } from "../fighting/style.ts";

export const HUNTER: Style = {
  favours: ["agility", "stamina"],
  weapon: "ranged",
  upkeep: [buffs],
  standsOffWith: has("auto_repeat"),
  tactics: [
    {
      spells: does("mod_stalked"),
      why: "it does not alarm the foe",
      when: ({ foe, distance }) => !foe.inCombat && distance < 35,
    },
    { spells: has("auto_repeat"), why: "the foe is in range" },
    { spells: wounds, why: "the foe will live to feel it", when: isFresh },
    {
      spells: all(does("mod_decrease_speed"), has("needs_ranged_weapon")),
      why: "to get more shots in",
      when: ({ foe }) => foe.moving,
    },
    { spells: strikes, why: "it is ready" },
  ],
};
