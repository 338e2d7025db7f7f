import {
  type CreatureModel,
  CreatureRank,
  type CreatureTemplate,
  CreatureType,
  NpcFlag,
  type Range,
} from "../../content/creatures.ts";
import { CLASSES, CREATURES, FACTIONS } from "../ids.ts";

type Traits = Partial<CreatureTemplate>;

const MALE = 0, FEMALE = 1, NEITHER = 2;
const WOLF = 1, BEAR = 4, BOAR = 5, STRIDER = 12;
/** The unit flags that keep players and creatures from attacking it. */
const UNATTACKABLE = 0x300;

const MODELS = {
  man: model(49, 0.306, 1.5, MALE),
  woman: model(50, 0.208, 1.5, FEMALE),
  officer: model(1859, 0.306, 1.5, MALE),
  guard: model(2072, 0.306, 1.5, MALE),
  merchant: model(3277, 0.306, 1.5, MALE),
  spirit: model(5233, 0.5, 1.5, NEITHER),
  smallBoar: model(8869, 0.71, 0.61, NEITHER),
  boar: model(389, 0.88, 0.75, NEITHER),
  smallDigger: model(10913, 0.46, 0.88, NEITHER),
  digger: model(365, 0.56, 1.06, NEITHER),
  bear: model(707, 0.61, 1.5, NEITHER),
  hare: model(328, 0.24, 1, NEITHER),
  strider: model(1219, 0.47, 1.05, NEITHER),
  wolf: model(604, 1.09, 0.91, NEITHER),
};

export const MODEL_ROWS: readonly CreatureModel[] = Object.values(MODELS);

export const CREATURE_ROWS: readonly CreatureTemplate[] = [
  person(CREATURES.warden, "Osric Tansy", "Camp Warden", MODELS.officer, NpcFlag.QUEST_GIVER),
  person(CREATURES.trader, "Bram Oddny", "Provisions", MODELS.merchant, NpcFlag.VENDOR | NpcFlag.REPAIRER),
  person(CREATURES.scout, "Corwin Sedge", "Wall Scout", MODELS.guard, NpcFlag.QUEST_GIVER),
  {
    ...person(
      CREATURES.spiritHealer,
      "The Barrow Keeper",
      "Spirit Healer",
      MODELS.spirit,
      NpcFlag.SPIRIT_HEALER,
    ),
    factionTemplate: FACTIONS.friendly,
  },

  creature(CREATURES.hare, "Dell Hare", MODELS.hare, {
    ...fighter([1, 1], [3, 3], [1, 1]),
    type: CreatureType.CRITTER,
    factionTemplate: FACTIONS.critter,
    experienceMultiplier: 0,
    lootId: 0,
  }),
  creature(CREATURES.shoat, "Bristly Shoat", MODELS.smallBoar, {
    ...fighter([1, 1], [40, 40], [1, 2]),
    family: BOAR,
  }),
  creature(CREATURES.strider, "Reed Strider", MODELS.strider, {
    ...fighter([2, 3], [54, 68], [2, 4]),
    family: STRIDER,
  }),
  creature(CREATURES.tusker, "Hill Tusker", MODELS.boar, {
    ...fighter([4, 5], [84, 100], [5, 8]),
    family: BOAR,
  }),

  creature(CREATURES.grubber, "Mudwick Grubber", MODELS.smallDigger, {
    ...fighter([2, 2], [52, 52], [2, 3]),
    type: CreatureType.HUMANOID,
    factionTemplate: FACTIONS.hostile,
    lootMoney: [2, 6],
  }),
  creature(CREATURES.overseer, "Mudwick Overseer", MODELS.digger, {
    ...fighter([3, 3], [68, 68], [3, 5]),
    type: CreatureType.HUMANOID,
    factionTemplate: FACTIONS.hostile,
    lootMoney: [4, 10],
  }),
  creature(CREATURES.wolf, "Rimside Wolf", MODELS.wolf, {
    ...fighter([5, 6], [100, 118], [6, 10]),
    family: WOLF,
    factionTemplate: FACTIONS.hostile,
  }),
  creature(CREATURES.bear, "Old Gnarlpaw", MODELS.bear, {
    ...fighter([8, 8], [480, 480], [18, 24]),
    family: BEAR,
    rank: CreatureRank.ELITE,
    factionTemplate: FACTIONS.hostile,
  }),
];

function model(
  displayId: number,
  boundingRadius: number,
  combatReach: number,
  gender: number,
): CreatureModel {
  return { displayId, boundingRadius, combatReach, gender };
}

/** A neutral beast whose loot id is its entry, unless its traits say otherwise. */
function creature(entry: number, name: string, look: CreatureModel, traits: Traits): CreatureTemplate {
  return {
    entry,
    name,
    subName: "",
    level: [1, 1],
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
    health: [1, 1],
    mana: [0, 0],
    meleeDamage: [1, 1],
    attackTimeMs: 2000,
    armor: 0,
    experienceMultiplier: 1,
    lootId: entry,
    lootMoney: [0, 0],
    gossipMenu: 0,
    equipment: [],
    scriptName: "",
    ...traits,
  };
}

function fighter(level: Range, health: Range, meleeDamage: Range): Traits {
  return { level, health, meleeDamage, armor: 15 * level[0] };
}

/** A friend, whose greeting has its entry for an id. */
function person(
  entry: number,
  name: string,
  subName: string,
  look: CreatureModel,
  service: number,
): CreatureTemplate {
  return creature(entry, name, look, {
    ...fighter([10, 10], [200, 200], [12, 16]),
    subName,
    type: CreatureType.HUMANOID,
    factionTemplate: FACTIONS.townsfolk,
    npcFlags: NpcFlag.GOSSIP | service,
    unitFlags: UNATTACKABLE,
    lootId: 0,
    gossipMenu: entry,
  });
}
