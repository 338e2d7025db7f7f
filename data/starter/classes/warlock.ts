import {
  AuraType,
  HEALTH_AS_POWER,
  Mechanic,
  Modifier,
  Power,
  School,
  Stat,
} from "../../client/spell_codes.ts";
import { passiveTalent, type PlayerClass, TALENT_LEVEL } from "../builders/classes.ts";
import {
  ALL_SCHOOLS,
  aura,
  castIn,
  CHANNELLED,
  cooldown,
  damage,
  Dispel,
  ENEMY,
  energize,
  every,
  improving,
  lasting,
  lingeringDamage,
  magic,
  mana,
  MINUTE,
  PHYSICAL_ONLY,
  SELF,
  SIGNATURE,
  spell,
  type Trait,
} from "../builders/spells.ts";
import { CLASSES, ITEMS, RACES, SKILLS, SPELLS } from "../ids.ts";
import { GROWTH } from "../tables/levels.ts";
import { DEMON_SUMMONING } from "./pet_spells.ts";

const HEX: readonly Trait[] = [magic(School.SHADOW, 30), { dispel: Dispel.CURSE }];

export const WARLOCK: PlayerClass = {
  id: CLASSES.warlock,
  name: "Warlock",
  powerType: Power.MANA,
  spellFamily: 5,
  races: [RACES.human, RACES.orc, RACES.undead, RACES.gnome],
  growth: GROWTH.warlock,
  gear: [ITEMS.shiv, ITEMS.robe, ITEMS.trousers, ITEMS.slippers],
  skills: [SKILLS.staves, SKILLS.swords],
  spells: [
    spell(SPELLS.gloomBolt, "Gloom Bolt", {
      says: "Throws gloom at an enemy for 16 to 20 shadow damage.",
      is: [magic(School.SHADOW, 30), mana(20), castIn(2)],
      does: [damage(16, 20, 2.5)],
    }),
    spell(SPELLS.borrowedSkin, "Borrowed Skin", {
      says: "Adds 50 armor for 30 minutes. Do not ask whose it was.",
      is: [magic(School.SHADOW), mana(30), lasting(30 * MINUTE)],
      does: [aura(AuraType.MOD_RESISTANCE, SELF, 50, PHYSICAL_ONLY)],
    }),
    spell(SPELLS.slowBurn, "Slow Burn", {
      says: "Deals 10 fire damage at once, and 20 over 15 seconds.",
      level: 2,
      is: [magic(School.FIRE, 30), mana(25), castIn(1.5), lasting(15)],
      does: [damage(10, 10, 1), lingeringDamage(4, 0.5)],
    }),
    spell(SPELLS.hexOfInterest, "Hex of Interest", {
      says: "Charges an enemy 42 shadow damage over 18 seconds. It can bear one hex of yours.",
      level: 4,
      is: [...HEX, mana(25), lasting(18), SIGNATURE],
      does: [lingeringDamage(7, 0.5)],
    }),
    spell(SPELLS.smallPrint, "Small Print", {
      says: "Trades 30 of your health for 40 mana.",
      level: 4,
      is: [magic(School.SHADOW), { powerType: HEALTH_AS_POWER, powerCost: 30 }],
      does: [energize(Power.MANA, 40)],
    }),
    spell(SPELLS.hexOfButterfingers, "Hex of Butterfingers", {
      says: "An enemy deals 20% less physical damage for 1 minute. It can bear one hex of yours.",
      level: 6,
      is: [...HEX, mana(20), lasting(MINUTE)],
      does: [aura(AuraType.MOD_DAMAGE_PERCENT_DONE, ENEMY, -20, PHYSICAL_ONLY)],
    }),
    spell(SPELLS.borrowLife, "Borrow Life", {
      says: "While you channel it, moves 45 health from an enemy to you over 5 seconds.",
      level: 6,
      is: [magic(School.SHADOW, 20), mana(45), CHANNELLED, lasting(5)],
      does: [{ ...every(1, aura(AuraType.PERIODIC_LEECH, ENEMY, 9)), pointsPerLevel: 0.5, multipleValue: 1 }],
    }),
    spell(SPELLS.heebieJeebies, "Heebie-Jeebies", {
      says: "An enemy runs away for 8 seconds.",
      level: 8,
      is: [magic(School.SHADOW, 20), mana(35), castIn(1.5), lasting(8), { mechanic: Mechanic.FEAR }],
      does: [aura(AuraType.MOD_FEAR, ENEMY)],
    }),
  ],
  petSpells: DEMON_SUMMONING,
  rivals: [SPELLS.hexOfInterest, SPELLS.hexOfButterfingers],
  talents: {
    tab: "Terms and Conditions",
    choices: [
      passiveTalent(
        SPELLS.compoundInterest,
        "Compound Interest",
        "Hex of Interest lasts 6 seconds longer.",
        improving(AuraType.ADD_FLAT_MODIFIER, Modifier.DURATION, 6000),
      ),
      passiveTalent(
        SPELLS.ironConstitution,
        "Iron Constitution",
        "Adds 5 stamina.",
        aura(AuraType.MOD_STAT, SELF, 5, Stat.STAMINA),
      ),
      spell(SPELLS.loophole, "Loophole", {
        says: "Shields you from the next 80 damage, for up to 30 seconds.",
        level: TALENT_LEVEL,
        is: [magic(School.SHADOW), mana(30), cooldown(MINUTE), lasting(30)],
        does: [aura(AuraType.SCHOOL_ABSORB, SELF, 80, ALL_SCHOOLS)],
      }),
    ],
  },
};
