import {
  AuraInterrupt,
  AuraType,
  DamageClass,
  Mechanic,
  Modifier,
  Power,
  SpellAttribute,
  SpellAttributeEx,
  SpellEffectType,
  Stat,
} from "../../client/spell_codes.ts";
import type { SpellEffect } from "../../client/tables.ts";
import { passiveTalent, type PlayerClass, TALENT_LEVEL } from "../builders/classes.ts";
import {
  aura,
  BROKEN_BY_DAMAGE,
  cooldown,
  damage,
  effect,
  ENEMY,
  energize,
  energy,
  FINISHER,
  improving,
  lasting,
  lastingUntilRemoved,
  lingeringDamage,
  MINUTE,
  OUT_OF_COMBAT,
  SELF,
  SIGNATURE,
  spell,
  STRIKE,
  type Trait,
  weaponDamage,
} from "../builders/spells.ts";
import { CLASSES, ITEMS, RACES, SKILLS, SPELLS } from "../ids.ts";
import { GROWTH } from "../tables/levels.ts";

const REFUNDED: Trait = { attributesEx: SpellAttributeEx.REFUNDED_ON_MISS };

function comboPoints(count: number): SpellEffect {
  return effect(SpellEffectType.ADD_COMBO_POINTS, ENEMY, count);
}

export const ROGUE: PlayerClass = {
  id: CLASSES.rogue,
  name: "Rogue",
  powerType: Power.ENERGY,
  spellFamily: 8,
  races: Object.values(RACES).filter((race) => race !== RACES.tauren),
  growth: GROWTH.rogue,
  gear: [ITEMS.shiv, ITEMS.vest, ITEMS.trousers, ITEMS.boots],
  skills: [SKILLS.swords, SKILLS.maces, SKILLS.leather],
  spells: [
    spell(SPELLS.cheapJab, "Cheap Jab", {
      says: "Strikes at once for your weapon's damage and 4 more, and gives a combo point.",
      is: [STRIKE, energy(45), REFUNDED, SIGNATURE],
      does: [{ ...weaponDamage(4), pointsPerLevel: 0.5 }, comboPoints(1)],
    }),
    spell(SPELLS.settleUp, "Settle Up", {
      says: "A finishing move that deals 4 damage, and 8 more for each combo point.",
      is: [STRIKE, energy(35), FINISHER],
      does: [{ ...damage(4, 4, 1), pointsPerComboPoint: 8 }],
    }),
    spell(SPELLS.skulk, "Skulk", {
      says: "Hides you, and slows you by 30%, until you attack or are hurt. Not in a fight.",
      level: 2,
      is: [energy(0), cooldown(10), OUT_OF_COMBAT, lastingUntilRemoved(), {
        attributesEx: SpellAttributeEx.KEEPS_STEALTH,
        auraInterruptFlags: AuraInterrupt.DAMAGE | AuraInterrupt.CASTING | AuraInterrupt.ATTACKING,
      }],
      does: [
        { ...aura(AuraType.MOD_STEALTH, SELF, 10), pointsPerLevel: 5 },
        aura(AuraType.MOD_DECREASE_SPEED, SELF, -30),
      ],
    }),
    spell(SPELLS.unkindHello, "Unkind Hello", {
      says: "From hiding, strikes for your weapon's damage and 20 more, and gives 2 combo points.",
      level: 4,
      is: [STRIKE, energy(60), REFUNDED, { attributes: SpellAttribute.ONLY_STEALTHED }],
      does: [{ ...weaponDamage(20), pointsPerLevel: 2 }, comboPoints(2)],
    }),
    spell(SPELLS.thumbInTheEye, "Thumb in the Eye", {
      says: "Dazes an enemy for 4 seconds or until it is hurt, and gives a combo point. You stop swinging.",
      level: 6,
      is: [STRIKE, energy(45), cooldown(10), lasting(4), BROKEN_BY_DAMAGE, {
        mechanic: Mechanic.KNOCKOUT,
        attributes: SpellAttribute.STOPS_AUTO_ATTACK,
      }],
      does: [comboPoints(1), aura(AuraType.MOD_STUN, ENEMY)],
    }),
    spell(SPELLS.quickWork, "Quick Work", {
      says: "A finishing move that speeds your swings by 25% for 6 seconds, and 3 more for each combo point.",
      level: 6,
      is: [STRIKE, energy(25), FINISHER, lasting(6, 21), { damageClass: DamageClass.NONE }],
      does: [effect(SpellEffectType.DUMMY, ENEMY), aura(AuraType.MOD_MELEE_HASTE, SELF, 25)],
    }),
    spell(SPELLS.slowLeak, "Slow Leak", {
      says:
        "A finishing move that makes an enemy bleed for 12 over 12 seconds, and 12 more for each combo point.",
      level: 8,
      is: [STRIKE, energy(25), FINISHER, lasting(12), { mechanic: Mechanic.BLEED }],
      does: [{ ...lingeringDamage(3), pointsPerComboPoint: 3 }],
    }),
    spell(SPELLS.notThere, "Not There", {
      says: "Adds 50% to your chance to dodge for 15 seconds.",
      level: 8,
      is: [energy(0), cooldown(3 * MINUTE), lasting(15)],
      does: [aura(AuraType.MOD_DODGE_PERCENT, SELF, 50)],
    }),
    spell(SPELLS.legIt, "Leg It", {
      says: "You run 50% faster for 15 seconds.",
      level: 10,
      is: [energy(0), cooldown(3 * MINUTE), lasting(15), { attributesEx: SpellAttributeEx.KEEPS_STEALTH }],
      does: [aura(AuraType.MOD_INCREASE_SPEED, SELF, 50)],
    }),
  ],
  talents: {
    tab: "Sharp Practice",
    choices: [
      passiveTalent(
        SPELLS.cheaperJab,
        "Cheaper Jab",
        "Cheap Jab costs 5 less energy.",
        improving(AuraType.ADD_FLAT_MODIFIER, Modifier.COST, -5),
      ),
      passiveTalent(
        SPELLS.nimbleFingers,
        "Nimble Fingers",
        "Adds 5 agility.",
        aura(AuraType.MOD_STAT, SELF, 5, Stat.AGILITY),
      ),
      spell(SPELLS.stolenMoment, "Stolen Moment", {
        says: "Gives you 60 energy at once.",
        level: TALENT_LEVEL,
        is: [energy(0), cooldown(2 * MINUTE)],
        does: [energize(Power.ENERGY, 60)],
      }),
    ],
  },
};
