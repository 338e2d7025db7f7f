import { AuraType, Mechanic, Modifier, Power, School, Stat } from "../../client/spell_codes.ts";
import { Form, passiveTalent, type PlayerClass } from "../builders/classes.ts";
import {
  ABILITY,
  aura,
  castIn,
  damage,
  ENEMY,
  energy,
  FRIEND,
  healing,
  improving,
  inForm,
  lasting,
  lastingUntilRemoved,
  lingeringDamage,
  lingeringHealing,
  magic,
  mana,
  MINUTE,
  NEXT_SWING,
  PHYSICAL_ONLY,
  rage,
  SELF,
  SIGNATURE,
  spell,
  STRIKE,
  type Trait,
  weaponDamage,
} from "../builders/spells.ts";
import { CLASSES, ITEMS, RACES, SKILLS, SPELLS } from "../ids.ts";
import { GROWTH } from "../tables/levels.ts";

const SHAPE: readonly Trait[] = [ABILITY, mana(40), lastingUntilRemoved()];

export const DRUID: PlayerClass = {
  id: CLASSES.druid,
  name: "Druid",
  powerType: Power.MANA,
  spellFamily: 7,
  races: [RACES.nightElf, RACES.tauren],
  growth: GROWTH.druid,
  gear: [ITEMS.staff, ITEMS.vest, ITEMS.trousers, ITEMS.slippers],
  skills: [SKILLS.staves, SKILLS.maces, SKILLS.leather],
  spells: [
    spell(SPELLS.brambleLash, "Bramble Lash", {
      says: "Whips an enemy for 13 to 17 nature damage.",
      is: [magic(School.NATURE, 30), mana(15), castIn(1.5), SIGNATURE],
      does: [damage(13, 17, 2)],
    }),
    spell(SPELLS.greenTouch, "Green Touch", {
      says: "Heals you or a friend for 38 to 50.",
      is: [magic(School.NATURE, 40), mana(25), castIn(2)],
      does: [healing(38, 50, 6)],
    }),
    spell(SPELLS.burrCoat, "Burr Coat", {
      says: "For 10 minutes, whoever strikes you or a friend takes 3 nature damage.",
      level: 2,
      is: [magic(School.NATURE, 30), mana(25), lasting(10 * MINUTE)],
      does: [aura(AuraType.DAMAGE_SHIELD, FRIEND, 3)],
    }),
    spell(SPELLS.moonburn, "Moonburn", {
      says: "Deals 10 arcane damage at once, and 15 over 9 seconds.",
      level: 4,
      is: [magic(School.ARCANE, 30), mana(25), lasting(9)],
      does: [damage(10, 10, 1), lingeringDamage(5, 0.5)],
    }),
    spell(SPELLS.risingSap, "Rising Sap", {
      says: "Heals you or a friend for 48 over 12 seconds.",
      level: 4,
      is: [magic(School.NATURE, 40), mana(25), lasting(12)],
      does: [lingeringHealing(12, 1)],
    }),
    spell(SPELLS.bindweed, "Bindweed", {
      says: "Roots an enemy for 9 seconds.",
      level: 6,
      is: [magic(School.NATURE, 30), mana(35), castIn(1.5), lasting(9), { mechanic: Mechanic.ROOT }],
      does: [aura(AuraType.MOD_ROOT, ENEMY)],
    }),
    spell(SPELLS.bearShape, "Bear Shape", {
      says:
        "You become a bear, with rage, 250 more armor and 30 more attack power. Cancel it to cast spells again.",
      level: 8,
      is: SHAPE,
      does: [
        aura(AuraType.MOD_SHAPESHIFT, SELF, 0, Form.BEAR),
        aura(AuraType.MOD_RESISTANCE, SELF, 250, PHYSICAL_ONLY),
        aura(AuraType.MOD_ATTACK_POWER, SELF, 30),
      ],
    }),
    spell(SPELLS.cuff, "Cuff", {
      says: "Your next swing deals 16 damage more. Needs Bear Shape.",
      level: 8,
      is: [NEXT_SWING, rage(15), inForm(Form.BEAR)],
      does: [weaponDamage(16)],
    }),
    spell(SPELLS.catShape, "Cat Shape", {
      says: "You become a cat, with energy and 20% more speed. Cancel it to cast spells again.",
      level: 10,
      is: SHAPE,
      does: [aura(AuraType.MOD_SHAPESHIFT, SELF, 0, Form.CAT), aura(AuraType.MOD_INCREASE_SPEED, SELF, 20)],
    }),
    spell(SPELLS.scratch, "Scratch", {
      says: "Claws an enemy at once for your paw's damage and 14 more. Needs Cat Shape.",
      level: 10,
      is: [STRIKE, energy(40), inForm(Form.CAT)],
      does: [weaponDamage(14)],
    }),
  ],
  talents: {
    tab: "Hedgecraft",
    choices: [
      passiveTalent(
        SPELLS.longThorns,
        "Long Thorns",
        "Bramble Lash deals 20% more damage.",
        improving(AuraType.ADD_PCT_MODIFIER, Modifier.DAMAGE, 20),
      ),
      passiveTalent(
        SPELLS.barkAndBite,
        "Bark and Bite",
        "Adds 15 attack power.",
        aura(AuraType.MOD_ATTACK_POWER, SELF, 15),
      ),
      passiveTalent(
        SPELLS.deepRoots,
        "Deep Roots",
        "Adds 5 stamina.",
        aura(AuraType.MOD_STAT, SELF, 5, Stat.STAMINA),
      ),
    ],
  },
};
