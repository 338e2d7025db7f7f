/** Hunters' beasts and the warlock's demon: their spells, their figures, and the stable in Middling. */
import {
  AuraType,
  Power,
  School,
  SpellAttributeEx,
  SpellAttributeEx3,
  SpellEffectType,
  SpellTarget,
} from "../client/spell_codes.ts";
import type { ClientTables, Spell } from "../client/tables.ts";
import { byId } from "../client/tables_file.ts";
import { CreatureType, NpcFlag } from "../content/creatures.ts";
import type { ItemTemplate } from "../content/items.ts";
import { ANY_BEAST, type PetLevel, type PetTables, TAMEABLE } from "../content/pets.ts";
import { beast, type Creature, Family, person, selling } from "./builders/creatures.ts";
import type { Hub } from "./builders/hubs.ts";
import { item } from "./builders/items.ts";
import { standing } from "./builders/spawns.ts";
import {
  ABILITY,
  aura,
  castIn,
  CHANNELLED,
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
} from "./builders/spells.ts";
import { CLASSES, CREATURES, FACTIONS, ITEMS, MIDDLING_FACTION, SPELLS } from "./ids.ts";
import { offset, SITES } from "./land/sites.ts";
import { MODELS } from "./tables/models.ts";

const E = SpellEffectType;
const { MINION } = SpellTarget;
const Food = { MEAT: 1, FRUIT: 6 } as const;
/** Retail's line for what any beast can learn. */
const BEAST_SKILL = 270;
const THICK_HIDE_POINTS = 5;
const PET_TRAINER = 3;
const CAST_ON_ITEM = 0x10;
const HIGHEST_LEVEL = 10;
const HUNTERS_LEVEL = 10;
const STABLE_SITE = offset(SITES.town, -22, -14);

const DIETS: readonly (readonly [family: number, name: string, ...foods: number[]])[] = [
  [Family.WOLF, "Wolf", Food.MEAT],
  [Family.SPIDER, "Spider", Food.MEAT],
  [Family.BEAR, "Bear", Food.MEAT, Food.FRUIT],
  [Family.BOAR, "Boar", Food.MEAT, Food.FRUIT],
  [Family.CRAB, "Crab", Food.FRUIT],
  [Family.STRIDER, "Strider", Food.FRUIT],
];

const focus = (powerCost: number): Trait => ({ powerType: Power.FOCUS, powerCost });

/** The hunter's trainer sells these. */
export const BEAST_HANDLING: readonly Spell[] = [
  spell(SPELLS.winOver, "Win Over", {
    says: "Tames a wild beast of your level or less. It will need feeding.",
    level: HUNTERS_LEVEL,
    is: [ABILITY, mana(30), castIn(6), { maxRange: 30, attributesEx3: SpellAttributeEx3.ALWAYS_HITS }],
    does: [effect(E.TAMECREATURE, ENEMY)],
  }),
  spell(SPELLS.whistle, "Whistle", {
    says: "Calls your beast to your side.",
    level: HUNTERS_LEVEL,
    is: [ABILITY],
    does: [effect(E.SUMMON_PET, SELF)],
  }),
  spell(SPELLS.shoo, "Shoo", {
    says: "Sends your beast away until you whistle.",
    level: HUNTERS_LEVEL,
    is: [ABILITY, castIn(2), { maxRange: 10 }],
    does: [effect(E.DISMISS_PET, MINION)],
  }),
  spell(SPELLS.upYouGet, "Up You Get", {
    says: "Brings your dead beast back with 15% of its health.",
    level: HUNTERS_LEVEL,
    is: [ABILITY, mana(80), castIn(6)],
    does: [effect(E.SUMMON_DEAD_PET, SELF, 15)],
  }),
  spell(SPELLS.titbit, "Titbit", {
    says: "Feeds your beast an item that suits its diet. A happy beast hits harder and grows loyal.",
    level: HUNTERS_LEVEL,
    is: [ABILITY, { targets: CAST_ON_ITEM }],
    does: [{ ...effect(E.FEED_PET, SELF), triggerSpell: SPELLS.chewing }],
  }),
  spell(SPELLS.thereThere, "There, There", {
    says: "While you channel it, heals your beast for 100 over 5 seconds.",
    level: HUNTERS_LEVEL,
    is: [magic(School.NATURE, 20), mana(40), CHANNELLED, lasting(5)],
    does: [every(1, aura(AuraType.PERIODIC_HEAL, MINION, 20))],
  }),
];

/** The warlock's trainer sells this. */
export const DEMON_SUMMONING: readonly Spell[] = [
  spell(SPELLS.engageClerk, "Engage Clerk", {
    says: "Summons a Pit Clerk, who throws fire at your enemies and stays until it is dismissed.",
    level: 4,
    is: [magic(School.SHADOW), mana(60), castIn(6), { attributesEx: SpellAttributeEx.DISMISSES_PET }],
    does: [{ ...effect(E.SUMMON_PET, SELF), miscValue: CREATURES.pitClerk }],
  }),
];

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
          lessons: [{
            spell: SPELLS.teachThickHide,
            cost: 100,
            level: HUNTERS_LEVEL,
            skill: 0,
            skillValue: 0,
            requiredSpells: [],
            condition: 0,
          }],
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

export function petClientTables(): Pick<ClientTables, "creatureFamilies" | "stablePrices"> {
  return {
    creatureFamilies: byId(DIETS.map(([id, name, ...foods]) => ({
      id,
      name,
      minScale: 0,
      minScaleLevel: 0,
      maxScale: 0,
      maxScaleLevel: 0,
      skills: [BEAST_SKILL],
      foodMask: foods.reduce((mask, food) => mask | 1 << food - 1, 0),
    }))),
    stablePrices: byId([{ id: 1, price: 100 }, { id: 2, price: 1000 }]),
  };
}

export function petTables(creatures: readonly Creature[]): PetTables {
  const tameable = creatures.filter(({ typeFlags }) => typeFlags === TAMEABLE);
  const parts = (isEnding: boolean, ...texts: string[]): { text: string; isEnding: boolean }[] =>
    texts.map((text) => ({ text, isEnding }));
  return {
    petLevels: new Map([
      [ANY_BEAST, byLevel((level) => ({ health: 30 + 17 * level, mana: 0, armor: 25 * level }))],
      [
        CREATURES.pitClerk,
        byLevel((level) => ({ health: 25 + 10 * level, mana: 40 + 12 * level, armor: 10 * level })),
      ],
    ]),
    petFirstSpells: new Map([
      ...tameable.map(({ entry }): [number, number[]] => [entry, [SPELLS.nip, SPELLS.hackles]]),
      [CREATURES.pitClerk, [SPELLS.hotMemo]],
    ]),
    petNameParts: new Map([
      [CREATURES.pitClerk, [
        ...parts(false, "Blot", "Quib", "Smudg", "Dock"),
        ...parts(true, "wick", "et", "ins", "ory"),
      ]],
    ]),
    petAuras: new Map(),
  };
}

function byLevel(figures: (level: number) => Pick<PetLevel, "health" | "mana" | "armor">): PetLevel[] {
  return Array.from({ length: HIGHEST_LEVEL }, (_, index) => {
    const level = index + 1;
    return { level, ...figures(level), stats: Array(5).fill(20 + level) };
  });
}

function petFood(entry: number, name: string, foodType: number): ItemTemplate {
  return item(entry, name, 2, {
    foodType,
    itemLevel: 5,
    stackSize: 20,
    description: "For a hunter's beast.",
  });
}
