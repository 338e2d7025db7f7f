/** A rogue creeps up, builds combo points, and spends them. */
import { all, does, has, strikes } from "../fighting/spell_kinds.ts";
import { INTERRUPT, isLosing, isOutnumbered, SECOND_WIND, type Style } from "../fighting/style.ts";

const finishes = all(has("finisher"), does("school_damage"));

export const ROGUE: Style = {
  favours: ["agility", "stamina"],
  weapon: "mainHand",
  upkeep: [],
  tactics: [
    {
      spells: does("mod_stealth"),
      why: "to strike from hiding",
      when: ({ bot, distance }) => distance < 30 && bot.state.spells().some(has("needs_stealth")),
    },
    { spells: has("needs_stealth"), why: "the foe has not seen us" },
    {
      spells: does("mod_dodge_percent"),
      why: "the fight is going badly",
      when: (now) => isLosing(now) || isOutnumbered(now),
    },
    INTERRUPT,
    SECOND_WIND,
    {
      spells: finishes,
      why: "the combo points are worth spending",
      when: ({ bot, foeHealth }) => (bot.self.combo?.points ?? 0) >= (foeHealth < 0.35 ? 2 : 4),
    },
    { spells: all(strikes, does("add_combo_points")), why: "it builds a combo point" },
  ],
};
