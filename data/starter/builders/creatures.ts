/** Words for writing creatures. */
import type { CreatureTraits, ListedSpell } from "../../content/behaviour.ts";
import {
  type CreatureModel,
  CreatureRank,
  type CreatureTemplate,
  CreatureType,
  type Trainer,
  type VendorRow,
} from "../../content/creatures.ts";
import type { LootRow } from "../../content/loot.ts";
import { TAMEABLE } from "../../content/pets.ts";
import type { Range } from "../../content/spawns.ts";
import { CLASSES, FACTIONS } from "../ids.ts";
import type { Reflex } from "./behaviour.ts";

/** A template, with all that other tables hold under its entry. */
export interface Creature extends CreatureTemplate {
  readonly greeting?: string;
  readonly wares?: readonly VendorRow[];
  readonly trainer?: Trainer;
  readonly loot?: readonly LootRow[];
  readonly hide?: readonly LootRow[];
  readonly reflexes?: readonly Reflex[];
  readonly spellList?: readonly ListedSpell[];
  readonly totemSpell?: number;
  readonly conduct?: Partial<CreatureTraits>;
  /** On a battleground, the event that its spawns belong to. */
  readonly battleEvent?: number;
}

type Traits = Partial<Creature>;

export const Family = { WOLF: 1, SPIDER: 3, BEAR: 4, BOAR: 5, CRAB: 8, STRIDER: 12 } as const;

/** The unit flags that keep players and creatures from attacking it. */
const UNATTACKABLE = 0x300;
/** Of an ordinary creature, by level from 1. */
const HEALTH = [40, 52, 68, 84, 100, 118, 135, 154, 174, 196];
const DAMAGE: readonly Range[] = [
  [1, 2],
  [2, 3],
  [3, 5],
  [5, 7],
  [6, 9],
  [7, 10],
  [8, 11],
  [9, 13],
  [10, 14],
  [12, 16],
];
const ARMOR_PER_LEVEL = 15;
const MANA_PER_LEVEL = 25;
const NAMED_HEALTH_SHARE = 1.5;

/** Neutral, unless its traits say otherwise. One with a family can be tamed, unless it is elite. */
export function beast(
  entry: number,
  name: string,
  look: CreatureModel,
  level: Range,
  ...traits: Traits[]
): Creature {
  const [lowest, highest] = level;
  const plain: Creature = {
    entry,
    name,
    subName: "",
    level,
    displayIds: [look.displayId],
    scale: 1,
    factionTemplate: FACTIONS.neutral,
    type: CreatureType.BEAST,
    family: 0,
    rank: CreatureRank.NORMAL,
    unitClass: CLASSES.warrior,
    npcFlags: 0,
    unitFlags: 0,
    walkSpeed: 1,
    runSpeed: 1,
    detection: 18,
    health: [HEALTH[lowest - 1], HEALTH[highest - 1]],
    mana: [0, 0],
    meleeDamage: [DAMAGE[lowest - 1][0], DAMAGE[highest - 1][1]],
    attackTimeMs: 2000,
    armor: ARMOR_PER_LEVEL * lowest,
    experienceMultiplier: 1,
    lootId: 0,
    lootMoney: [0, 0],
    gossipMenu: 0,
    equipment: [],
    scriptName: "",
  };
  const made: Creature = Object.assign(plain, ...traits);
  return made.family !== 0 && made.rank === CreatureRank.NORMAL ? { ...made, typeFlags: TAMEABLE } : made;
}

/** A hostile person, who carries coins. */
export function foe(
  entry: number,
  name: string,
  look: CreatureModel,
  level: Range,
  ...traits: Traits[]
): Creature {
  const lootMoney: Range = [level[0], 3 * level[1]];
  return beast(entry, name, look, level, { ...HOSTILE, type: CreatureType.HUMANOID, lootMoney }, ...traits);
}

export const HOSTILE: Traits = { factionTemplate: FACTIONS.hostile };
export const CRITTER: Traits = {
  type: CreatureType.CRITTER,
  factionTemplate: FACTIONS.critter,
  health: [3, 3],
  meleeDamage: [1, 1],
  experienceMultiplier: 0,
};

/** One of a kind, and tougher than others of its level. */
export function named(level: number, subName: string = ""): Traits {
  const health = Math.round(NAMED_HEALTH_SHARE * HEALTH[level - 1]);
  return { subName, health: [health, health] };
}

export function caster(level: number, ...spellList: ListedSpell[]): Traits {
  return { unitClass: CLASSES.mage, mana: [MANA_PER_LEVEL * level, MANA_PER_LEVEL * level], spellList };
}

/** A friend to all. It gets the flags for its wares, lessons and quests when the valley is put together. */
export function person(
  entry: number,
  name: string,
  subName: string,
  look: CreatureModel,
  greeting: string,
  ...traits: Traits[]
): Creature {
  const friend = {
    type: CreatureType.HUMANOID,
    factionTemplate: FACTIONS.friendly,
    unitFlags: UNATTACKABLE,
    health: [200, 200],
  } as const;
  return beast(entry, name, look, [10, 10], { ...friend, subName, greeting }, ...traits);
}

export function selling(...items: number[]): Traits {
  return { wares: items.map((item) => ({ item })) };
}
