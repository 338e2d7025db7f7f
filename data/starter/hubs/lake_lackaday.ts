/** The lake, its fisher and the Slopkin: levels 5 to 7. */
import { School } from "../../client/spell_codes.ts";
import { InventoryType, ItemStatType } from "../../content/items.ts";
import { atHurtFriend, atVictim, belowHealth, emotes, FLEES, onAggro, yells } from "../builders/behaviour.ts";
import { beast, caster, Family, foe, named, person } from "../builders/creatures.ts";
import { type Hub, trigger } from "../builders/hubs.ts";
import {
  apparel,
  BOW,
  CLOTH,
  DAGGER,
  LEATHER,
  MACE,
  MAIL,
  prize,
  questItem,
  STAFF,
  SWORD,
  weapon,
} from "../builders/items.ts";
import { drop } from "../builders/loot.ts";
import { questChest } from "../builders/objects.ts";
import { delivering, oneEach, type Quest, quest } from "../builders/quests.ts";
import { herd, ring, standing } from "../builders/spawns.ts";
import { castIn, damage, healing, magic, mana, spell } from "../builders/spells.ts";
import { CREATURES, FACTIONS, ITEMS, OBJECTS, QUESTS, SPELLS, TRIGGERS } from "../ids.ts";
import { offset, type Site, SITES } from "../land/sites.ts";
import { where } from "../places.ts";
import { MODELS } from "../tables/models.ts";
import { chanceFind } from "./goods.ts";

const BURBLES_PUDDLE: Site = { x: -465, y: 35 };
const POTS: readonly Site[] = ring(10, SITES.island, 54);
const SLOPKIN = { factionTemplate: FACTIONS.slopkin } as const;

const QUEST_ROWS: readonly Quest[] = [
  quest(QUESTS.slopkin, "Wet Neighbours", {
    from: CREATURES.fisher,
    level: 6,
    experience: 650,
    details:
      "The Slopkin gargle all night and put my fish off their food. They squat on the south-western shore, 145 " +
      `yards from my jetty ${
        where(SITES.slopShore)
      }. They attack on sight, and run when they are nearly done for, ` +
      "so fight them well away from their friends.",
    objectives: `Kill 8 Slopkin Waders on the south-western shore ${where(SITES.slopShore)}.`,
    offerRewardText: "Hear that? Nothing. Now I can catch it in peace.",
    requiredKills: [{ creature: CREATURES.slopkin, count: 8 }],
    rewardChoices: oneEach(ITEMS.waders, ITEMS.oilskins, ITEMS.fishingTrousers),
  }),
  quest(QUESTS.crabPots, "Pot Luck", {
    from: CREATURES.fisher,
    level: 6,
    experience: 650,
    details:
      "I tied my crab pots to a buoy, and the buoy to nothing. They lie on the lake bed in a ring, 54 yards from " +
      `the island and three yards down. The nearest is just off my jetty ${
        where(POTS[0])
      }. Come up for air now and then; most people do.`,
    objectives: `Gather 5 Indignant Crabs from Sunken Crab Pots on the lake bed ${where(POTS[0])}.`,
    requestItemsText: "You are dripping on my lake.",
    offerRewardText: "Five crabs and all ten fingers. You have a gift.",
    requiredItems: [{ item: ITEMS.crabPot, count: 5 }],
  }),
  quest(QUESTS.island, "Terra Fairly Firma", {
    from: CREATURES.fisher,
    level: 5,
    experience: 500,
    details:
      `Sixty years I have looked at that island, and wondered what is on it. It is 80 yards out ${
        where(SITES.island)
      }, ` +
      "across deep water. Swim over and stand on top, would you?",
    objectives: `Explore the top of the island in Lake Lackaday ${where(SITES.island)}.`,
    endText: "Stand on the island",
    offerRewardText: "Nothing at all? Oh, good. I should have hated to have missed something.",
    explore: TRIGGERS.island,
  }),
  quest(QUESTS.bottle, "Final Demand", {
    from: 0,
    to: CREATURES.banker,
    level: 6,
    experience: 500,
    details:
      "The note in the bottle says: 'Marooned on the island. Send boat. Also cancel my standing order.' It is " +
      `addressed to the bank in Middling ${where(SITES.town)}, and dated ninety years ago.`,
    objectives: "Carry the Corked Bottle to the bank in Middling.",
    requestItemsText: "Deposits of glass go round the back.",
    offerRewardText: "Ah. That explains the overdraft.",
    rewardItems: oneEach(ITEMS.satchel),
    ...delivering(ITEMS.bottle),
  }),
  quest(QUESTS.burble, "The Damp Squire", {
    from: CREATURES.fisher,
    level: 7,
    minLevel: 6,
    experience: 850,
    details:
      `It is Burble who leads the singing. He holds court on the south shore, beyond the island ${
        where(BURBLES_PUDDLE)
      }. ` +
      "He throws mud, and mends himself when he is hurt, so interrupt him if you can. Look in his pockets: he keeps all that washes up.",
    objectives: `Kill Burble the Damp on the south shore ${where(BURBLES_PUDDLE)}.`,
    offerRewardText: "Gone to a drier place. Have something from the shed.",
    previousQuest: QUESTS.slopkin,
    requiredKills: [{ creature: CREATURES.burble, count: 1 }],
    rewardChoices: oneEach(
      ITEMS.gaff,
      ITEMS.priestOfFish,
      ITEMS.guttingKnife,
      ITEMS.boathook,
      ITEMS.driftwoodBow,
    ),
  }),
];

export const LAKE_LACKADAY: Hub = {
  quests: QUEST_ROWS,
  creatures: [
    person(
      CREATURES.fisher,
      "Nan Gudgeon",
      "Fisher",
      MODELS.dwarfWoman,
      "Sixty years on this lake, and I have had a bite twice. Once it was a fish.",
    ),
    beast(CREATURES.shoreCrab, "Sidelong Crab", MODELS.crab, [5, 6], {
      family: Family.CRAB,
      loot: [drop(ITEMS.shell, 90, 2), drop(ITEMS.meat, 50)],
    }),
    foe(CREATURES.slopkin, "Slopkin Wader", MODELS.fishFolk, [5, 6], SLOPKIN, {
      loot: [drop(ITEMS.oddSock, 50), drop(ITEMS.cider, 20), drop(ITEMS.bottle, 10), ...chanceFind(6)],
      reflexes: [belowHealth(15, emotes("%s squelches off in a panic!"), FLEES)],
    }),
    foe(
      CREATURES.burble,
      "Burble the Damp",
      MODELS.fishFolk,
      [6, 6],
      SLOPKIN,
      named(6),
      caster(6, atVictim(SPELLS.mudball, [8, 12]), atHurtFriend(SPELLS.slopMend, [20, 25])),
      {
        scale: 1.25,
        loot: [drop(ITEMS.bottle, 100), ...chanceFind(48)],
        reflexes: [onAggro(100, yells("Who dares be dry in my presence?"))],
      },
    ),
  ],
  spawns: [
    standing(CREATURES.fisher, SITES.jetty, SITES.island),
    standing(CREATURES.burble, BURBLES_PUDDLE, SITES.island),
    ...herd(CREATURES.slopkin, 10, offset(SITES.slopShore, -5, 10), 58, 3),
    ...herd(CREATURES.shoreCrab, 8, offset(SITES.island, 15, -110), 32, 6),
  ],
  objects: [questChest(OBJECTS.crabPot, "Sunken Crab Pot", "CRATE", POTS, ITEMS.crabPot)],
  triggers: [trigger(TRIGGERS.island, SITES.island, 10)],
  spells: [
    spell(SPELLS.mudball, "Mudball", {
      says: "Deals 10 to 14 nature damage.",
      is: [magic(School.NATURE, 30), mana(25), castIn(2)],
      does: [damage(10, 14)],
    }),
    spell(SPELLS.slopMend, "Mud Pack", {
      says: "Heals for 30 to 40.",
      is: [magic(School.NATURE, 30), mana(50), castIn(2.5)],
      does: [healing(30, 40)],
    }),
  ],
  items: [
    questItem(ITEMS.crabPot, "Indignant Crab", "Hold it by the back."),
    questItem(ITEMS.bottle, "Corked Bottle", "There is a note inside.", {
      startsQuest: QUESTS.bottle,
      maxCount: 1,
      stackSize: 1,
    }),
    apparel(
      ITEMS.waders,
      "Ill-Advised Mail Waders",
      9,
      MAIL,
      InventoryType.LEGS,
      prize(ItemStatType.STAMINA, 3),
    ),
    apparel(
      ITEMS.oilskins,
      "Oilskin Breeches",
      9,
      LEATHER,
      InventoryType.LEGS,
      prize(ItemStatType.STAMINA, 3),
    ),
    apparel(
      ITEMS.fishingTrousers,
      "Lucky Fishing Trousers",
      9,
      CLOTH,
      InventoryType.LEGS,
      prize(ItemStatType.STAMINA, 3),
    ),
    weapon(ITEMS.gaff, "Pike Opener", 9, SWORD, prize(ItemStatType.STRENGTH, 2)),
    weapon(ITEMS.priestOfFish, "Fish Persuader", 9, MACE, prize(ItemStatType.STAMINA, 2)),
    weapon(ITEMS.guttingKnife, "Unused Gutting Knife", 9, DAGGER, prize(ItemStatType.AGILITY, 2)),
    weapon(ITEMS.boathook, "Boathook", 9, STAFF, prize(ItemStatType.INTELLECT, 4)),
    weapon(ITEMS.driftwoodBow, "Driftwood Bow", 9, BOW, prize(ItemStatType.AGILITY, 2)),
  ],
};
