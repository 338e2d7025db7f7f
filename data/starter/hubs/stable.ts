/** The stable in Middling, the warlock's demon, and the spells that pets cast. */
import { AuraType, Power, School, SpellEffectType, SpellTarget } from "../../client/spell_codes.ts";
import { CreatureType, NpcFlag } from "../../content/creatures.ts";
import type { ItemTemplate } from "../../content/items.ts";
import { beast, person, selling } from "../builders/creatures.ts";
import type { Hub } from "../builders/hubs.ts";
import { item } from "../builders/items.ts";
import { standing } from "../builders/spawns.ts";
import {
  aura,
  castIn,
  cooldown,
  damage,
  effect,
  ENEMY,
  every,
  lasting,
  magic,
  mana,
  PASSIVE,
  PHYSICAL_ONLY,
  SELF,
  spell,
  STRIKE,
  type Trait,
} from "../builders/spells.ts";
import { lesson } from "../builders/trades.ts";
import { HUNTERS_LEVEL } from "../classes/pet_spells.ts";
import { CLASSES, CREATURES, FACTIONS, ITEMS, MIDDLING_FACTION, SPELLS } from "../ids.ts";
import { offset, SITES } from "../land/sites.ts";
import { MODELS } from "../tables/models.ts";
import { BEAST_SKILL, Food } from "../tables/pets.ts";

const E = SpellEffectType;
const { MINION } = SpellTarget;
const THICK_HIDE_POINTS = 5;
const PET_TRAINER = 3;
const STABLE_SITE = offset(SITES.town, -22, -14);

const focus = (powerCost: number): Trait => ({ powerType: Power.FOCUS, powerCost });

export const STABLE: Hub = {
  creatures: [
    person(
      CREATURES.stableMaster,
      "Hattie Fetlock",
      "Stable Master",
      MODELS.dwarfWoman,
      "Board is paid in advance. If it has more than six legs, it sleeps outside.",
      selling(ITEMS.offcuts, ITEMS.windfalls),
      {
        npcFlags: NpcFlag.STABLE_MASTER,
        factionTemplate: MIDDLING_FACTION,
        trainer: {
          type: PET_TRAINER,
          class: CLASSES.hunter,
          greeting: "I teach you, and you teach the animal. One of you will get it.",
          lessons: [{ ...lesson(SPELLS.teachThickHide, 100), level: HUNTERS_LEVEL }],
        },
      },
    ),
    beast(CREATURES.pitClerk, "Pit Clerk", MODELS.gnawer, [1, 1], {
      type: CreatureType.DEMON,
      unitClass: CLASSES.mage,
      factionTemplate: FACTIONS.friendly,
      meleeDamage: [0.5, 1],
      mana: [50, 50],
    }),
  ],
  abilities: [{
    id: SPELLS.thickHide,
    skill: BEAST_SKILL,
    spell: SPELLS.thickHide,
    raceMask: 0,
    classMask: 0,
    requiredValue: 0,
    supersededBy: 0,
    acquireMethod: 0,
    greyAt: 0,
    yellowAt: 0,
    trainingPoints: THICK_HIDE_POINTS,
  }],
  spawns: [standing(CREATURES.stableMaster, STABLE_SITE, SITES.town)],
  items: [
    petFood(ITEMS.offcuts, "Anonymous Offcuts", Food.MEAT),
    petFood(ITEMS.windfalls, "Bruised Windfalls", Food.FRUIT),
  ],
  spells: [
    spell(SPELLS.chewing, "Chewing", {
      says: "Grows happier for 20 seconds.",
      is: [lasting(20)],
      does: [every(2, aura(AuraType.PERIODIC_ENERGIZE, MINION, 0, Power.HAPPINESS))],
    }),
    spell(SPELLS.nip, "Nip", {
      says: "Bites an enemy for 6 to 8 damage.",
      is: [STRIKE, focus(35), cooldown(6)],
      does: [damage(6, 8, 0.5)],
    }),
    spell(SPELLS.hackles, "Hackles", {
      says: "Draws an enemy's anger.",
      is: [STRIKE, focus(15), cooldown(5)],
      does: [{ ...effect(E.THREAT, ENEMY, 20), pointsPerLevel: 5 }],
    }),
    spell(SPELLS.thickHide, "Thick Hide", {
      says: "Adds 100 armor.",
      is: [PASSIVE],
      does: [aura(AuraType.MOD_RESISTANCE, SELF, 100, PHYSICAL_ONLY)],
    }),
    spell(SPELLS.teachThickHide, "Teach Thick Hide", {
      says:
        `Your beast learns Thick Hide, for 100 more armor. It takes ${THICK_HIDE_POINTS} training points.`,
      level: HUNTERS_LEVEL,
      does: [{ ...effect(E.LEARN_PET_SPELL, MINION), triggerSpell: SPELLS.thickHide }],
    }),
    spell(SPELLS.hotMemo, "Hot Memo", {
      says: "Throws a burning note at an enemy for 4 to 6 fire damage.",
      is: [magic(School.FIRE, 30), mana(10), castIn(2)],
      does: [damage(4, 6, 0.8)],
    }),
  ],
};

function petFood(entry: number, name: string, foodType: number): ItemTemplate {
  return item(entry, name, 2, {
    foodType,
    itemLevel: 5,
    stackSize: 20,
    description: "For a hunter's beast.",
  });
}
