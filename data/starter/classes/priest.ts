import {
  AuraType,
  Mechanic,
  Modifier,
  Power,
  School,
  SpellEffectType,
  Stat,
} from "../../client/spell_codes.ts";
import { passiveTalent, type PlayerClass, TALENT_LEVEL } from "../builders/classes.ts";
import {
  ABILITY,
  ALL_SCHOOLS,
  around,
  aura,
  castIn,
  cooldown,
  damage,
  Dispel,
  effect,
  ENEMY,
  energize,
  FRIEND,
  healing,
  improving,
  lasting,
  lingeringDamage,
  lingeringHealing,
  magic,
  mana,
  MINUTE,
  SELF,
  SIGNATURE,
  spell,
} from "../builders/spells.ts";
import { CLASSES, ITEMS, RACES, SKILLS, SPELLS } from "../ids.ts";
import { GROWTH } from "../tables/levels.ts";

const ANY_DISPEL = 7;

export const PRIEST: PlayerClass = {
  id: CLASSES.priest,
  name: "Priest",
  powerType: Power.MANA,
  spellFamily: 6,
  races: [RACES.human, RACES.dwarf, RACES.nightElf, RACES.undead, RACES.troll],
  growth: GROWTH.priest,
  gear: [ITEMS.mallet, ITEMS.robe, ITEMS.trousers, ITEMS.slippers],
  skills: [SKILLS.maces, SKILLS.staves],
  spells: [
    spell(SPELLS.rebuke, "Rebuke", {
      says: "Tells an enemy off for 14 to 18 holy damage.",
      is: [magic(School.HOLY, 30), mana(20), castIn(1.5), SIGNATURE],
      does: [damage(14, 18, 2)],
    }),
    spell(SPELLS.comfort, "Comfort", {
      says: "Heals you or a friend for 44 to 54.",
      is: [magic(School.HOLY, 40), mana(30), castIn(1.5)],
      does: [healing(44, 54, 6)],
    }),
    spell(SPELLS.stiffUpperLip, "Stiff Upper Lip", {
      says: "Adds 4 to your or a friend's stamina for 30 minutes.",
      level: 2,
      is: [magic(School.HOLY, 30), mana(40), lasting(30 * MINUTE)],
      does: [aura(AuraType.MOD_STAT, FRIEND, 4, Stat.STAMINA)],
    }),
    spell(SPELLS.naggingDoubt, "Nagging Doubt", {
      says: "Gnaws at an enemy for 36 shadow damage over 18 seconds.",
      level: 4,
      is: [magic(School.SHADOW, 30), mana(25), lasting(18), { dispel: Dispel.MAGIC }],
      does: [lingeringDamage(6, 0.5)],
    }),
    spell(SPELLS.benefitOfTheDoubt, "Benefit of the Doubt", {
      says: "Shields you or a friend from the next 50 damage, for up to 30 seconds.",
      level: 6,
      is: [magic(School.HOLY, 40), mana(45), cooldown(15), lasting(30)],
      does: [{ ...aura(AuraType.SCHOOL_ABSORB, FRIEND, 50, ALL_SCHOOLS), pointsPerLevel: 5 }],
    }),
    spell(SPELLS.slowMend, "Slow Mend", {
      says: "Heals you or a friend for 70 over 15 seconds.",
      level: 6,
      is: [magic(School.HOLY, 40), mana(30), lasting(15)],
      does: [lingeringHealing(14, 1)],
    }),
    spell(SPELLS.dreadfulSermon, "Dreadful Sermon", {
      says: "Up to 3 enemies within 8 yards run away for 6 seconds.",
      level: 8,
      is: [magic(School.SHADOW), mana(50), cooldown(30), lasting(6), {
        mechanic: Mechanic.FEAR,
        maxTargets: 3,
      }],
      does: [around(8, aura(AuraType.MOD_FEAR, ENEMY))],
    }),
    spell(SPELLS.absolve, "Absolve", {
      says: "Lifts one harmful spell, curse or poison from you or a friend.",
      level: 8,
      is: [magic(School.HOLY, 30), mana(25)],
      does: [{ ...effect(SpellEffectType.DISPEL, FRIEND, 1), miscValue: ANY_DISPEL }],
    }),
  ],
  talents: {
    tab: "Pastoral Care",
    choices: [
      passiveTalent(
        SPELLS.sharpTongue,
        "Sharp Tongue",
        "Rebuke deals 20% more damage.",
        improving(AuraType.ADD_PCT_MODIFIER, Modifier.DAMAGE, 20),
      ),
      passiveTalent(
        SPELLS.quietMind,
        "Quiet Mind",
        "Adds 8 spirit.",
        aura(AuraType.MOD_STAT, SELF, 8, Stat.SPIRIT),
      ),
      spell(SPELLS.countBlessings, "Count Blessings", {
        says: "Gives you 100 mana at once.",
        level: TALENT_LEVEL,
        is: [ABILITY, cooldown(3 * MINUTE)],
        does: [energize(Power.MANA, 100)],
      }),
    ],
  },
};
