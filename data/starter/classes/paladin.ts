import {
  AuraType,
  Mechanic,
  Modifier,
  Power,
  ProcFlag,
  School,
  SpellEffectType,
  SpellTarget,
  Stat,
} from "../../client/spell_codes.ts";
import { passiveTalent, type PlayerClass, TALENT_LEVEL } from "../builders/classes.ts";
import {
  ALL_SCHOOLS,
  aura,
  castIn,
  cooldown,
  damage,
  effect,
  ENEMY,
  every,
  forParty,
  FRIEND,
  healing,
  improving,
  lasting,
  lastingUntilRemoved,
  lingeringDamage,
  magic,
  mana,
  MINUTE,
  onTheGround,
  PHYSICAL_ONLY,
  SELF,
  SIGNATURE,
  spell,
  type Trait,
} from "../builders/spells.ts";
import { CLASSES, ITEMS, RACES, SKILLS, SPELLS } from "../ids.ts";
import { GROWTH } from "../tables/levels.ts";

const SEAL: readonly Trait[] = [magic(School.HOLY), lasting(MINUTE), {
  procFlags: ProcFlag.MELEE_SWING,
  procChance: 100,
}];

export const PALADIN: PlayerClass = {
  id: CLASSES.paladin,
  name: "Paladin",
  powerType: Power.MANA,
  spellFamily: 10,
  races: [RACES.human, RACES.dwarf],
  growth: GROWTH.paladin,
  gear: [ITEMS.mallet, ITEMS.shield, ITEMS.shirt, ITEMS.trousers, ITEMS.boots],
  skills: [SKILLS.swords, SKILLS.axes, SKILLS.maces, SKILLS.leather, SKILLS.mail, SKILLS.shield],
  spells: [
    spell(SPELLS.sealOfDiligence, "Seal of Diligence", {
      says: "For 1 minute, each swing that lands deals 3 holy damage more. You can bear one seal.",
      is: [...SEAL, mana(20)],
      does: [{ ...aura(AuraType.PROC_TRIGGER_DAMAGE, SELF, 3), pointsPerLevel: 0.5 }],
    }),
    spell(SPELLS.kindWord, "Kind Word", {
      says: "Heals you or a friend for 36 to 44.",
      is: [magic(School.HOLY, 40), mana(35), castIn(2.5), SIGNATURE],
      does: [healing(36, 44, 6)],
    }),
    spell(SPELLS.stalwartAir, "Stalwart Air", {
      says: "Adds 55 armor to you and to your party within 30 yards, until you cancel it.",
      level: 2,
      is: [magic(School.HOLY), lastingUntilRemoved()],
      does: [forParty(30, aura(AuraType.MOD_RESISTANCE, SELF, 55, PHYSICAL_ONLY))],
    }),
    spell(SPELLS.elbowGrease, "Blessing of Elbow Grease", {
      says: "Adds 20 to your or a friend's attack power for 5 minutes.",
      level: 4,
      is: [magic(School.HOLY, 30), mana(20), lasting(5 * MINUTE)],
      does: [aura(AuraType.MOD_ATTACK_POWER, FRIEND, 20)],
    }),
    spell(SPELLS.verdict, "Verdict", {
      says: "Finds against an enemy within 10 yards, for 18 to 22 holy damage.",
      level: 4,
      is: [magic(School.HOLY, 10), mana(15), cooldown(10)],
      does: [damage(18, 22, 2)],
    }),
    spell(SPELLS.gavel, "Gavel", {
      says: "Stuns an enemy within 10 yards for 3 seconds.",
      level: 6,
      is: [magic(School.HOLY, 10), mana(30), cooldown(MINUTE), lasting(3), { mechanic: Mechanic.STUN }],
      does: [aura(AuraType.MOD_STUN, ENEMY)],
    }),
    spell(SPELLS.sealOfSolace, "Seal of Solace", {
      says: "For 1 minute, each swing that lands heals you for 6. You can bear one seal.",
      level: 8,
      is: [...SEAL, mana(35)],
      does: [{ ...aura(AuraType.PROC_TRIGGER_SPELL, SELF), triggerSpell: SPELLS.solace }],
    }),
    spell(SPELLS.sweptFloor, "Swept Floor", {
      says: "Hallows the ground within 8 yards of you: enemies on it take 32 holy damage over 8 seconds.",
      level: 8,
      is: [magic(School.HOLY), mana(60), cooldown(8), lasting(8)],
      does: [onTheGround(SpellTarget.CASTER_AS_DESTINATION, 8, every(2, lingeringDamage(8)))],
    }),
    spell(SPELLS.clericalImmunity, "Clerical Immunity", {
      says: "Nothing can harm you for 6 seconds.",
      level: 10,
      is: [magic(School.HOLY), mana(25), cooldown(5 * MINUTE), lasting(6)],
      does: [aura(AuraType.SCHOOL_IMMUNITY, SELF, 0, ALL_SCHOOLS)],
    }),
  ],
  triggered: [
    spell(SPELLS.solace, "Solace", {
      says: "Heals you for 6.",
      is: [{ school: School.HOLY }],
      does: [effect(SpellEffectType.HEAL, SELF, 6)],
    }),
  ],
  rivals: [SPELLS.sealOfDiligence, SPELLS.sealOfSolace],
  talents: {
    tab: "Good Works",
    choices: [
      passiveTalent(
        SPELLS.bedsideManner,
        "Bedside Manner",
        "Kind Word takes half a second less to cast.",
        improving(AuraType.ADD_FLAT_MODIFIER, Modifier.CAST_TIME, -500),
      ),
      passiveTalent(
        SPELLS.heavyLifting,
        "Heavy Lifting",
        "Adds 5 strength.",
        aura(AuraType.MOD_STAT, SELF, 5, Stat.STRENGTH),
      ),
      spell(SPELLS.sternLook, "Stern Look", {
        says: "Slows an enemy within 20 yards by 40% for 8 seconds.",
        level: TALENT_LEVEL,
        is: [magic(School.HOLY, 20), mana(20), cooldown(20), lasting(8), { mechanic: Mechanic.SNARE }],
        does: [aura(AuraType.MOD_DECREASE_SPEED, ENEMY, -40)],
      }),
    ],
  },
};
