import {
  AuraState,
  AuraType,
  Mechanic,
  Modifier,
  Power,
  SpellEffectType,
  Stat,
} from "../../client/spell_codes.ts";
import { ItemClass } from "../../content/items.ts";
import { Form, passiveTalent, type PlayerClass, TALENT_LEVEL } from "../builders/classes.ts";
import {
  ABILITY,
  ALL_SCHOOLS,
  around,
  aura,
  cooldown,
  damage,
  effect,
  ENEMY,
  energize,
  improving,
  inForm,
  lasting,
  lastingUntilRemoved,
  lingeringDamage,
  MINUTE,
  OUT_OF_COMBAT,
  rage,
  RAGE_POINT,
  SELF,
  SIGNATURE,
  spell,
  STRIKE,
  type Trait,
  triggering,
  weaponDamage,
} from "../builders/spells.ts";
import { CLASSES, ITEMS, RACES, SKILLS, SPELLS } from "../ids.ts";
import { GROWTH } from "../tables/levels.ts";

const SHIELD_SUBCLASS = 6;
const WITH_A_SHIELD: Trait = {
  equippedItemClass: ItemClass.ARMOR,
  equippedItemSubclassMask: 1 << SHIELD_SUBCLASS,
};

export const WARRIOR: PlayerClass = {
  id: CLASSES.warrior,
  name: "Warrior",
  powerType: Power.RAGE,
  spellFamily: 4,
  races: Object.values(RACES),
  growth: GROWTH.warrior,
  gear: [ITEMS.sword, ITEMS.shield, ITEMS.shirt, ITEMS.trousers, ITEMS.boots],
  skills: [SKILLS.swords, SKILLS.axes, SKILLS.maces, SKILLS.leather, SKILLS.mail, SKILLS.shield],
  spells: [
    spell(SPELLS.hewingBlow, "Hewing Blow", {
      says: "Strikes an enemy at once for your weapon's damage and 8 more. It causes much threat.",
      is: [STRIKE, rage(15), SIGNATURE],
      does: [weaponDamage(8)],
    }),
    spell(SPELLS.musterCry, "Muster Cry", {
      says: "A shout that adds 18 to your attack power for 2 minutes.",
      is: [ABILITY, rage(10), lasting(2 * MINUTE)],
      does: [aura(AuraType.MOD_ATTACK_POWER, SELF, 18)],
    }),
    spell(SPELLS.gash, "Gash", {
      says: "Makes an enemy bleed for 24 over 12 seconds.",
      level: 2,
      is: [STRIKE, rage(10), lasting(12), { mechanic: Mechanic.BLEED }],
      does: [lingeringDamage(6, 0.5)],
    }),
    spell(SPELLS.boldStance, "Bold Stance", {
      says:
        "A stance in which you deal 5% more damage, and can use Bull Rush. Changing stance empties your rage.",
      level: 4,
      is: [rage(0), cooldown(1), lastingUntilRemoved()],
      does: [
        aura(AuraType.MOD_SHAPESHIFT, SELF, 0, Form.BOLD),
        aura(AuraType.MOD_DAMAGE_PERCENT_DONE, SELF, 5, ALL_SCHOOLS),
      ],
    }),
    spell(SPELLS.bullRush, "Bull Rush", {
      says:
        "Opens a fight: you rush an enemy 8 to 25 yards off, stun it for 1 second and gain 12 rage. Needs Bold Stance.",
      level: 4,
      is: [rage(0), cooldown(15), inForm(Form.BOLD), OUT_OF_COMBAT, { minRange: 8, maxRange: 25 }],
      does: [
        effect(SpellEffectType.CHARGE, ENEMY),
        energize(Power.RAGE, 12 * RAGE_POINT),
        triggering(SPELLS.winded, ENEMY),
      ],
    }),
    spell(SPELLS.groundShaker, "Ground Shaker", {
      says:
        "Deals 14 damage to enemies within 8 yards, and slows their swings by 10% for 10 seconds. It causes much threat.",
      level: 6,
      is: [ABILITY, rage(20), cooldown(4), lasting(10)],
      does: [around(8, damage(14, 14, 1)), around(8, aura(AuraType.MOD_MELEE_HASTE, ENEMY, -10))],
    }),
    spell(SPELLS.rimShot, "Rim Shot", {
      says:
        "Hits an enemy with your shield for 8 damage, and interrupts its spell, whose school is locked for 5 seconds.",
      level: 6,
      is: [STRIKE, rage(10), cooldown(12), lasting(5), WITH_A_SHIELD],
      does: [effect(SpellEffectType.INTERRUPT_CAST, ENEMY), damage(8, 8)],
    }),
    spell(SPELLS.waryStance, "Wary Stance", {
      says:
        "A stance in which you take and deal 10% less damage, and can use Rude Remark. Changing stance empties your rage.",
      level: 8,
      is: [rage(0), cooldown(1), lastingUntilRemoved()],
      does: [
        aura(AuraType.MOD_SHAPESHIFT, SELF, 0, Form.WARY),
        aura(AuraType.MOD_DAMAGE_PERCENT_TAKEN, SELF, -10, ALL_SCHOOLS),
        aura(AuraType.MOD_DAMAGE_PERCENT_DONE, SELF, -10, ALL_SCHOOLS),
      ],
    }),
    spell(SPELLS.rudeRemark, "Rude Remark", {
      says: "Makes an enemy within 10 yards attack you, and nobody else for 3 seconds. Needs Wary Stance.",
      level: 8,
      is: [rage(0), cooldown(10), lasting(3), inForm(Form.WARY), { maxRange: 10 }],
      does: [effect(SpellEffectType.ATTACK_ME, ENEMY), aura(AuraType.MOD_TAUNT, ENEMY)],
    }),
    spell(SPELLS.lastWord, "Last Word", {
      says: "Deals 55 damage to an enemy that has less than a fifth of its health.",
      level: 10,
      is: [STRIKE, rage(15), { targetAuraState: AuraState.NEAR_DEATH }],
      does: [damage(55, 55)],
    }),
  ],
  threats: { [SPELLS.hewingBlow]: 80, [SPELLS.groundShaker]: 30 },
  triggered: [
    spell(SPELLS.winded, "Winded", {
      says: "Stunned for 1 second.",
      is: [lasting(1), { maxRange: 25, mechanic: Mechanic.STUN }],
      does: [aura(AuraType.MOD_STUN, ENEMY)],
    }),
  ],
  talents: {
    tab: "Soldiering",
    choices: [
      passiveTalent(
        SPELLS.economyOfEffort,
        "Economy of Effort",
        "Hewing Blow costs 3 less rage.",
        improving(AuraType.ADD_FLAT_MODIFIER, Modifier.COST, -3 * RAGE_POINT),
      ),
      passiveTalent(
        SPELLS.thickSkull,
        "Thick Skull",
        "Adds 5 stamina.",
        aura(AuraType.MOD_STAT, SELF, 5, Stat.STAMINA),
      ),
      spell(SPELLS.loseTemper, "Lose Temper", {
        says: "Gives you 20 rage at once.",
        level: TALENT_LEVEL,
        is: [rage(0), cooldown(MINUTE)],
        does: [energize(Power.RAGE, 20 * RAGE_POINT)],
      }),
    ],
  },
};
