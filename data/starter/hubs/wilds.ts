/** What lives between the hubs. */
import { CreatureRank, NpcFlag } from "../../content/creatures.ts";
import { beast, CRITTER, Family, HOSTILE, person } from "../builders/creatures.ts";
import type { Hub } from "../builders/hubs.ts";
import { drop, questDrop } from "../builders/loot.ts";
import { herd, standing } from "../builders/spawns.ts";
import { CREATURES, ITEMS } from "../ids.ts";
import { offset, SITES } from "../land/sites.ts";
import { MODELS } from "../tables/models.ts";
import { HIDE } from "./gathering.ts";
import { chanceFind } from "./goods.ts";

export const WILDS: Hub = {
  creatures: [
    person(
      CREATURES.spiritHealer,
      "The Barrow Keeper",
      "Spirit Healer",
      MODELS.spirit,
      "Walk back to where you fell and take up your body, or I can return you to life here, at a price.",
      { npcFlags: NpcFlag.SPIRIT_HEALER },
    ),
    beast(CREATURES.hare, "Dell Hare", MODELS.hare, [1, 1], CRITTER),
    beast(CREATURES.sheep, "Puzzled Sheep", MODELS.sheep, [1, 1], CRITTER),
    beast(CREATURES.strider, "Reed Strider", MODELS.strider, [2, 3], {
      family: Family.STRIDER,
      meleeDamage: [2, 4],
      loot: [drop(ITEMS.meat, 80, 2), questDrop(ITEMS.plume, 75)],
    }),
    beast(CREATURES.tusker, "Hill Tusker", MODELS.boar, [4, 5], {
      family: Family.BOAR,
      hide: HIDE,
      meleeDamage: [5, 8],
      loot: [drop(ITEMS.hide, 90, 2), drop(ITEMS.meat, 50), ...chanceFind(3)],
    }),
    beast(CREATURES.wolf, "Rimside Wolf", MODELS.wolf, [5, 6], HOSTILE, {
      family: Family.WOLF,
      hide: HIDE,
      loot: [drop(ITEMS.hide, 90, 3), ...chanceFind(6)],
    }),
    beast(CREATURES.bear, "Old Gnarlpaw", MODELS.bear, [8, 8], HOSTILE, {
      family: Family.BEAR,
      hide: HIDE,
      rank: CreatureRank.ELITE,
      health: [480, 480],
      meleeDamage: [18, 24],
      loot: [drop(ITEMS.hide, 100, 5), drop(ITEMS.pouch, 100)],
    }),
  ],
  spawns: [
    { ...standing(CREATURES.bear, SITES.den, SITES.camp), wanderDistance: 4, respawnSeconds: [300, 300] },
    ...herd(CREATURES.wolf, 8, SITES.westWolves, 70, 8),
    ...herd(CREATURES.wolf, 8, SITES.eastWolves, 70, 8),
    ...herd(CREATURES.hare, 5, { x: 35, y: 50 }, 35, 8),
    ...herd(CREATURES.hare, 5, { x: -130, y: 290 }, 50, 8),
    ...herd(CREATURES.hare, 5, { x: 170, y: -170 }, 50, 8),
    ...herd(CREATURES.sheep, 4, offset(SITES.town, 10, 75), 15, 6),
    ...herd(CREATURES.strider, 12, SITES.reeds, 50, 10),
    ...herd(CREATURES.strider, 10, { x: 30, y: -170 }, 55, 10),
    ...herd(CREATURES.strider, 8, { x: -80, y: 170 }, 55, 10),
    ...herd(CREATURES.tusker, 14, SITES.tuskerHill, 70, 10),
    ...herd(CREATURES.tusker, 6, { x: -300, y: 330 }, 45, 10),
  ],
};
