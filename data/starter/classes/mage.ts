import {
  AuraType,
  Mechanic,
  Modifier,
  Power,
  School,
  SpellEffectType,
  SpellTarget,
  Stat,
} from "../../client/spell_codes.ts";
import { CreatureType } from "../../content/creatures.ts";
import { passiveTalent, type PlayerClass, TALENT_LEVEL } from "../builders/classes.ts";
import {
  ABILITY,
  around,
  aura,
  BROKEN_BY_DAMAGE,
  castIn,
  CHANNELLED,
  cooldown,
  damage,
  effect,
  ENEMY,
  energize,
  every,
  healing,
  improving,
  lasting,
  lingeringDamage,
  magic,
  mana,
  MINUTE,
  onTheGround,
  PHYSICAL_ONLY,
  SELF,
  SIGNATURE,
  spell,
} from "../builders/spells.ts";
import { CLASSES, CREATURES, ITEMS, RACES, SKILLS, SPELLS } from "../ids.ts";
import { GROWTH } from "../tables/levels.ts";

const BEASTS_AND_PEOPLE = 1 << CreatureType.BEAST - 1 | 1 << CreatureType.HUMANOID - 1;

export const MAGE: PlayerClass = {
  id: CLASSES.mage,
  name: "Mage",
  powerType: Power.MANA,
  spellFamily: 3,
  races: [RACES.human, RACES.undead, RACES.gnome, RACES.troll],
  growth: GROWTH.mage,
  gear: [ITEMS.staff, ITEMS.robe, ITEMS.trousers, ITEMS.slippers],
  skills: [SKILLS.staves],
  spells: [
    spell(SPELLS.rimeWard, "Rime Ward", {
      says: "Coats you in frost, which adds 40 armor for 10 minutes.",
      is: [magic(School.FROST), mana(30), lasting(10 * MINUTE)],
      does: [aura(AuraType.MOD_RESISTANCE, SELF, 40, PHYSICAL_ONLY)],
    }),
    spell(SPELLS.cinderDart, "Cinder Dart", {
      says: "Throws a cinder at an enemy for 15 to 21 fire damage.",
      is: [magic(School.FIRE, 30), mana(20), castIn(1.5), SIGNATURE],
      does: [damage(15, 21, 2)],
    }),
    spell(SPELLS.sparkSnap, "Spark Snap", {
      says: "Stings an enemy at once for 9 to 13 arcane damage.",
      is: [magic(School.ARCANE, 20), mana(15), cooldown(8)],
      does: [damage(9, 13, 1)],
    }),
    spell(SPELLS.knitFlesh, "Knit Flesh", {
      says: "Heals you or a friend for 28 to 36.",
      is: [magic(School.ARCANE, 30), mana(35), castIn(2)],
      does: [healing(28, 36, 4)],
    }),
    spell(SPELLS.conjureTea, "Conjure Tea", {
      says: "Makes 2 cups of tea, which restore mana.",
      level: 2,
      is: [magic(School.ARCANE), mana(50), castIn(3)],
      does: [{ ...effect(SpellEffectType.CREATE_ITEM, SELF, 2), itemType: ITEMS.tea }],
    }),
    spell(SPELLS.sleetBolt, "Sleet Bolt", {
      says: "Deals 17 to 21 frost damage, and slows an enemy by 40% for 5 seconds.",
      level: 4,
      is: [magic(School.FROST, 30), mana(25), castIn(1.5), lasting(5)],
      does: [damage(17, 21, 2), {
        ...aura(AuraType.MOD_DECREASE_SPEED, ENEMY, -40),
        mechanic: Mechanic.SNARE,
      }],
    }),
    spell(SPELLS.thistledown, "Thistledown", {
      says: "You fall slowly for 30 seconds. It uses up a Pinch of Goose Down.",
      level: 4,
      is: [magic(School.ARCANE), mana(20), lasting(30), { reagents: [{ item: ITEMS.gooseDown, count: 1 }] }],
      does: [aura(AuraType.FEATHER_FALL, SELF)],
    }),
    spell(SPELLS.coldFeet, "Cold Feet", {
      says: "Deals 12 frost damage to enemies within 10 yards, and roots them for 6 seconds.",
      level: 6,
      is: [magic(School.FROST), mana(45), cooldown(25), lasting(6)],
      does: [
        around(10, damage(12, 12, 1)),
        around(10, { ...aura(AuraType.MOD_ROOT, ENEMY), mechanic: Mechanic.ROOT }),
      ],
    }),
    spell(SPELLS.woolgather, "Woolgather", {
      says: "Turns a beast or a person into a sheep for 20 seconds, or until it is hurt.",
      level: 8,
      is: [magic(School.ARCANE, 30), mana(50), castIn(1.5), lasting(20), BROKEN_BY_DAMAGE, {
        mechanic: Mechanic.POLYMORPH,
        targetCreatureTypes: BEASTS_AND_PEOPLE,
      }],
      does: [aura(AuraType.MOD_CONFUSE, ENEMY), aura(AuraType.TRANSFORM, ENEMY, 0, CREATURES.sheep)],
    }),
    spell(SPELLS.hailstorm, "Hailstorm", {
      says:
        "While you channel it, hail falls within 8 yards of where an enemy stood: 60 frost damage over 6 seconds.",
      level: 8,
      is: [magic(School.FROST, 30), mana(90), CHANNELLED, lasting(6)],
      does: [onTheGround(SpellTarget.ENEMY_AS_DESTINATION, 8, every(1, lingeringDamage(10)))],
    }),
    spell(SPELLS.sidestep, "Sidestep", {
      says: "Puts you 20 yards further on, unless something is in the way.",
      level: 10,
      is: [magic(School.ARCANE), mana(40), cooldown(15)],
      does: [{ ...effect(SpellEffectType.LEAP, SELF), targetB: SpellTarget.LEAP_AHEAD, radius: 20 }],
    }),
  ],
  talents: {
    tab: "Further Reading",
    choices: [
      passiveTalent(
        SPELLS.hotterCinders,
        "Hotter Cinders",
        "Cinder Dart deals 20% more damage.",
        improving(AuraType.ADD_PCT_MODIFIER, Modifier.DAMAGE, 20),
      ),
      passiveTalent(
        SPELLS.wellRead,
        "Well Read",
        "Adds 5 intellect.",
        aura(AuraType.MOD_STAT, SELF, 5, Stat.INTELLECT),
      ),
      spell(SPELLS.brainwave, "Brainwave", {
        says: "Gives you 100 mana at once.",
        level: TALENT_LEVEL,
        is: [ABILITY, cooldown(3 * MINUTE)],
        does: [energize(Power.MANA, 100)],
      }),
    ],
  },
};
