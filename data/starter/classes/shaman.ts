import {
  AuraType,
  Modifier,
  Power,
  ProcFlag,
  School,
  SpellEffectType,
  Stat,
} from "../../client/spell_codes.ts";
import type { SpellEffect } from "../../client/tables.ts";
import { CreatureType } from "../../content/creatures.ts";
import { passiveTalent, type PlayerClass } from "../builders/classes.ts";
import { beast, type Creature } from "../builders/creatures.ts";
import {
  aura,
  castIn,
  cooldown,
  damage,
  effect,
  ENEMY,
  every,
  forParty,
  healing,
  improving,
  lasting,
  lastingUntilRemoved,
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
import { CLASSES, CREATURES, ITEMS, RACES, SKILLS, SPELLS } from "../ids.ts";
import { GROWTH } from "../tables/levels.ts";
import { MODELS } from "../tables/models.ts";

const CLAP: Trait = { category: 19, categoryCooldownMs: 6000 };
const TOTEM_HEALTH = 5;

export const SHAMAN: PlayerClass = {
  id: CLASSES.shaman,
  name: "Shaman",
  powerType: Power.MANA,
  spellFamily: 11,
  races: [RACES.orc, RACES.tauren, RACES.troll],
  growth: GROWTH.shaman,
  gear: [ITEMS.mallet, ITEMS.shield, ITEMS.vest, ITEMS.trousers, ITEMS.boots],
  skills: [SKILLS.maces, SKILLS.axes, SKILLS.staves, SKILLS.leather, SKILLS.shield],
  spells: [
    spell(SPELLS.skySplinter, "Sky Splinter", {
      says: "Throws lightning at an enemy for 13 to 17 nature damage.",
      is: [magic(School.NATURE, 30), mana(15), castIn(1.5), SIGNATURE],
      does: [damage(13, 17, 2)],
    }),
    spell(SPELLS.springWater, "Spring Water", {
      says: "Heals you or a friend for 34 to 44.",
      is: [magic(School.NATURE, 40), mana(25), castIn(1.5)],
      does: [healing(34, 44, 5)],
    }),
    spell(SPELLS.gravelClap, "Gravel Clap", {
      says:
        "Deals 17 to 19 nature damage at once, and interrupts a spell. Claps share a cooldown of 6 seconds.",
      level: 2,
      is: [magic(School.NATURE, 20), mana(25), CLAP, lasting(2)],
      does: [effect(SpellEffectType.INTERRUPT_CAST, ENEMY), damage(17, 19, 1.5)],
    }),
    spell(SPELLS.cracklingCoat, "Crackling Coat", {
      says: "The next 3 swings that hit you each cost their owner 13 nature damage. Lasts 10 minutes.",
      level: 4,
      is: [magic(School.NATURE), mana(30), lasting(10 * MINUTE), {
        procFlags: ProcFlag.MELEE_SWING << 1,
        procChance: 100,
        procCharges: 3,
      }],
      does: [{ ...aura(AuraType.PROC_TRIGGER_DAMAGE, SELF, 13), pointsPerLevel: 1 }],
    }),
    spell(SPELLS.flintTotem, "Flint Totem", {
      says: "Plants an earth totem for 2 minutes, which adds 80 armor to your party within 20 yards.",
      level: 4,
      is: [magic(School.NATURE), mana(25), lasting(2 * MINUTE)],
      does: [planting(SpellEffectType.SUMMON_TOTEM_SLOT2, CREATURES.flintTotem)],
    }),
    spell(SPELLS.cinderTotem, "Cinder Totem", {
      says:
        "Plants a fire totem for 30 seconds, which spits at an enemy within 20 yards for 7 fire damage every 2 seconds.",
      level: 6,
      is: [magic(School.FIRE), mana(25), lasting(30)],
      does: [planting(SpellEffectType.SUMMON_TOTEM_SLOT1, CREATURES.cinderTotem)],
    }),
    spell(SPELLS.kettleTotem, "Kettle Totem", {
      says:
        "Plants a water totem for 1 minute, which heals your party within 20 yards for 5 every 2 seconds.",
      level: 8,
      is: [magic(School.FROST), mana(35), lasting(MINUTE)],
      does: [planting(SpellEffectType.SUMMON_TOTEM_SLOT3, CREATURES.kettleTotem)],
    }),
    spell(SPELLS.emberClap, "Ember Clap", {
      says: "Deals 20 fire damage at once, and 28 over 12 seconds. Claps share a cooldown of 6 seconds.",
      level: 8,
      is: [magic(School.FIRE, 20), mana(40), CLAP, lasting(12)],
      does: [damage(20, 20, 1), lingeringDamage(7)],
    }),
    spell(SPELLS.gossipingLightning, "Gossiping Lightning", {
      says: "Deals 44 nature damage to an enemy, and is passed on to 2 more, each time at half the strength.",
      level: 10,
      is: [magic(School.NATURE, 30), mana(55), castIn(2), cooldown(6)],
      does: [{ ...damage(44, 44), chainTargets: 3, damageMultiplier: 0.5 }],
    }),
  ],
  triggered: [
    spell(SPELLS.flintSkin, "Flint Skin", {
      says: "Adds 80 armor.",
      is: [lastingUntilRemoved()],
      does: [forParty(20, aura(AuraType.MOD_RESISTANCE, SELF, 80, PHYSICAL_ONLY))],
    }),
    spell(SPELLS.cinderSpit, "Cinder Spit", {
      says: "Deals 7 fire damage.",
      is: [magic(School.FIRE, 20), castIn(2)],
      does: [damage(7, 7)],
    }),
    spell(SPELLS.kettleSteam, "Kettle Steam", {
      says: "Heals for 5 every 2 seconds.",
      is: [lastingUntilRemoved()],
      does: [forParty(20, every(2, aura(AuraType.PERIODIC_HEAL, SELF, 5)))],
    }),
  ],
  creatures: [
    totem(CREATURES.flintTotem, "Flint Totem", SPELLS.flintSkin),
    totem(CREATURES.cinderTotem, "Cinder Totem", SPELLS.cinderSpit),
    totem(CREATURES.kettleTotem, "Kettle Totem", SPELLS.kettleSteam),
  ],
  talents: {
    tab: "Weather Lore",
    choices: [
      passiveTalent(
        SPELLS.shortFuse,
        "Short Fuse",
        "Sky Splinter takes half a second less to cast.",
        improving(AuraType.ADD_FLAT_MODIFIER, Modifier.CAST_TIME, -500),
      ),
      passiveTalent(
        SPELLS.oldStories,
        "Old Stories",
        "Adds 5 intellect.",
        aura(AuraType.MOD_STAT, SELF, 5, Stat.INTELLECT),
      ),
      passiveTalent(
        SPELLS.weathered,
        "Weathered",
        "Adds 60 armor.",
        aura(AuraType.MOD_RESISTANCE, SELF, 60, PHYSICAL_ONLY),
      ),
    ],
  },
};

function planting(slot: number, entry: number): SpellEffect {
  return { ...effect(slot, SELF, TOTEM_HEALTH), miscValue: entry };
}

function totem(entry: number, name: string, work: number): Creature {
  return beast(entry, name, MODELS.totem, [1, 1], {
    type: CreatureType.ELEMENTAL,
    experienceMultiplier: 0,
    totemSpell: work,
  });
}
