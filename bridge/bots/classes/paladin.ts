/** A paladin swings under a seal, and keeps mana back for healing. */
import { all, buffs, does, hitsArea, strikes, stuns } from "../fighting/spell_kinds.ts";
import { hasManaToSpare, HEAL, isLosing, isOutnumbered, type Style } from "../fighting/style.ts";

export const PALADIN: Style = {
  role: "healer",
  favours: ["strength", "stamina"],
  weapon: "mainHand",
  upkeep: [all(buffs, does("mod_attack_power")), all(buffs, does("mod_resistance"))],
  tactics: [
    { spells: does("school_immunity"), why: "to heal in safety", when: ({ health }) => health < 0.2 },
    { spells: stuns, why: "to gain time", when: (now) => isLosing(now) || now.foe.casting },
    HEAL,
    { spells: does("proc_trigger_damage"), why: "no seal is up", when: ({ distance }) => distance < 12 },
    {
      spells: hitsArea,
      why: "several are attacking",
      when: (now) => isOutnumbered(now) && hasManaToSpare(now),
    },
    { spells: strikes, why: "there is mana to spare", when: hasManaToSpare },
  ],
};
