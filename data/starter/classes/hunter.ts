import {
  AuraInterrupt,
  AuraType,
  Mechanic,
  Modifier,
  Power,
  School,
  SpellAttributeEx,
  SpellAttributeEx2,
  SpellAttributeEx3,
  Stat,
} from "../../client/spell_codes.ts";
import { passiveTalent, type PlayerClass } from "../builders/classes.ts";
import {
  aura,
  cooldown,
  damage,
  Dispel,
  ENEMY,
  improving,
  lasting,
  lastingUntilRemoved,
  lingeringDamage,
  magic,
  mana,
  MINUTE,
  NEXT_SWING,
  SELF,
  SHOT,
  SIGNATURE,
  spell,
  type Trait,
  weaponDamage,
} from "../builders/spells.ts";
import { CLASSES, ITEMS, RACES, SKILLS, SPELLS } from "../ids.ts";
import { GROWTH } from "../tables/levels.ts";
import { BEAST_HANDLING } from "./pet_spells.ts";

const MANNER: readonly Trait[] = [magic(School.NATURE), mana(20), lastingUntilRemoved()];

export const HUNTER: PlayerClass = {
  id: CLASSES.hunter,
  name: "Hunter",
  powerType: Power.MANA,
  spellFamily: 9,
  races: [RACES.orc, RACES.dwarf, RACES.nightElf, RACES.tauren, RACES.troll],
  growth: GROWTH.hunter,
  gear: [ITEMS.hatchet, ITEMS.bow, ITEMS.quiver, ITEMS.vest, ITEMS.trousers, ITEMS.boots],
  supplies: [{ item: ITEMS.arrow, count: 200 }],
  skills: [SKILLS.bows, SKILLS.axes, SKILLS.swords, SKILLS.leather],
  spells: [
    spell(SPELLS.autoShot, "Auto Shot", {
      says:
        "Shoots your bow at an enemy 8 to 35 yards off, again and again while you stand still. Each shot takes an arrow.",
      is: [SHOT, { attributesEx2: SpellAttributeEx2.AUTO_REPEAT, globalCooldownMs: 0 }],
      does: [weaponDamage(0)],
    }),
    spell(SPELLS.hookStrike, "Hook Strike", {
      says: "Your next swing deals 7 damage more.",
      is: [NEXT_SWING, mana(12), cooldown(6)],
      does: [{ ...weaponDamage(7), pointsPerLevel: 1 }],
    }),
    spell(SPELLS.nettleSting, "Nettle Sting", {
      says: "A shot that poisons an enemy for 25 nature damage over 15 seconds.",
      level: 2,
      is: [SHOT, mana(15), lasting(15), { school: School.NATURE, dispel: Dispel.POISON }],
      does: [lingeringDamage(5, 0.5)],
    }),
    spell(SPELLS.quarryMark, "Quarry Mark", {
      says: "Marks an enemy for 2 minutes, without alarming it. Shots at it have 20 more attack power.",
      level: 4,
      is: [magic(School.ARCANE, 60), mana(15), lasting(2 * MINUTE), {
        attributesEx: SpellAttributeEx.NO_THREAT,
        attributesEx3: SpellAttributeEx3.ALWAYS_HITS,
      }],
      does: [aura(AuraType.MOD_STALKED, ENEMY), aura(AuraType.RANGED_ATTACK_POWER_ATTACKER_BONUS, ENEMY, 20)],
    }),
    spell(SPELLS.mannerOfTheHare, "Manner of the Hare", {
      says: "Adds 8% to your chance to dodge. You can have one manner.",
      level: 4,
      is: MANNER,
      does: [aura(AuraType.MOD_DODGE_PERCENT, SELF, 8)],
    }),
    spell(SPELLS.glimmerShot, "Glimmer Shot", {
      says: "A quick shot for 18 arcane damage.",
      level: 6,
      is: [SHOT, mana(25), cooldown(6), SIGNATURE, { school: School.ARCANE }],
      does: [damage(18, 18, 2)],
    }),
    spell(SPELLS.bootlaceShot, "Bootlace Shot", {
      says: "A shot that slows an enemy by half for 4 seconds.",
      level: 6,
      is: [SHOT, mana(15), cooldown(12), lasting(4), { mechanic: Mechanic.SNARE }],
      does: [aura(AuraType.MOD_DECREASE_SPEED, ENEMY, -50)],
    }),
    spell(SPELLS.mannerOfTheKestrel, "Manner of the Kestrel", {
      says: "Adds 25 to your ranged attack power. You can have one manner.",
      level: 8,
      is: MANNER,
      does: [aura(AuraType.MOD_RANGED_ATTACK_POWER, SELF, 25)],
    }),
    spell(SPELLS.playDead, "Play Dead", {
      says: "You fall down, and your enemies lose interest. It lasts 1 minute, or until you move or act.",
      level: 10,
      is: [mana(40), cooldown(30), lasting(MINUTE), {
        auraInterruptFlags: AuraInterrupt.MOVEMENT | AuraInterrupt.CASTING | AuraInterrupt.ATTACKING,
      }],
      does: [aura(AuraType.FEIGN_DEATH, SELF)],
    }),
  ],
  petSpells: BEAST_HANDLING,
  rivals: [SPELLS.mannerOfTheHare, SPELLS.mannerOfTheKestrel],
  talents: {
    tab: "Fieldcraft",
    choices: [
      passiveTalent(
        SPELLS.thriftyFletching,
        "Thrifty Fletching",
        "Glimmer Shot costs 10 less mana.",
        improving(AuraType.ADD_FLAT_MODIFIER, Modifier.COST, -10),
      ),
      passiveTalent(
        SPELLS.lightFeet,
        "Light Feet",
        "Adds 5 agility.",
        aura(AuraType.MOD_STAT, SELF, 5, Stat.AGILITY),
      ),
      passiveTalent(
        SPELLS.longWalks,
        "Long Walks",
        "You run 8% faster.",
        aura(AuraType.MOD_SPEED_ALWAYS, SELF, 8),
      ),
    ],
  },
};
