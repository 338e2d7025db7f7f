/** Where the Alliance starts: levels 1 to 4. */
import { NpcFlag } from "../../content/creatures.ts";
import { InventoryType, type ItemAmount, ItemStatType } from "../../content/items.ts";
import { onAggro, says } from "../builders/behaviour.ts";
import { beast, Family, foe, person, selling } from "../builders/creatures.ts";
import { graveyard, type Hub } from "../builders/hubs.ts";
import {
  BOW,
  CLOTH,
  DAGGER,
  hitting,
  item,
  MACE,
  prize,
  questItem,
  STAFF,
  SWORD,
  weapon,
  worn,
} from "../builders/items.ts";
import { drop, questDrop } from "../builders/loot.ts";
import { oneEach, type Quest, quest } from "../builders/quests.ts";
import { herd, standing } from "../builders/spawns.ts";
import { CREATURES, FACTIONS, ITEMS, QUESTS } from "../ids.ts";
import { SITES } from "../land/sites.ts";
import { where } from "../places.ts";
import { MODELS } from "../tables/models.ts";
import { ALLIANCE_RACES } from "../tables/players.ts";
import { HIDE } from "./gathering.ts";
import { CAMP_WARES } from "./goods.ts";

const OF_THE_CAMP = { factionTemplate: FACTIONS.townsfolk } as const;
const FIRST_PRIZE = { itemLevel: 5 } as const;

/** Both camps give these for their last fight. */
export const CAMP_ARMS: readonly ItemAmount[] = oneEach(ITEMS.wallBow, ITEMS.wallMace, ITEMS.wallDirk);

const QUEST_ROWS: readonly Quest[] = [
  quest(QUESTS.kill, "Shoats in the Turnips", {
    from: CREATURES.warden,
    requiredRaces: ALLIANCE_RACES,
    level: 2,
    experience: 170,
    details: "You look as if you could use a day's work, $N. A litter of Bristly Shoats has got into our " +
      "turnips, and we have nothing else to winter on.$B$BTurnip Meadow lies 60 yards east of me " +
      `${where(SITES.meadow)}. The shoats will not start a fight, so take them one at a time. Kill four, ` +
      "and keep the hides: Bram Oddny, here in camp, pays for them.",
    objectives: `Kill 4 Bristly Shoats in Turnip Meadow ${where(SITES.meadow)}.`,
    requestItemsText: "I can still hear chewing, $N.",
    offerRewardText: "Quiet at last. We shall be sick of turnips by spring, and glad of it. This is yours.",
    nextInChain: QUESTS.talk,
    requiredKills: [{ creature: CREATURES.shoat, count: 4 }],
    rewardItems: oneEach(ITEMS.potion),
    rewardMoney: 45,
  }),
  quest(QUESTS.talk, "Word from the Wall", {
    from: CREATURES.warden,
    requiredRaces: ALLIANCE_RACES,
    to: CREATURES.scout,
    level: 2,
    experience: 80,
    details:
      "My scout, Corwin Sedge, was due back yesterday with his survey of the valley.$B$BHe keeps watch " +
      "on our side of the Old Wall, near its western tower: 115 yards north of here and 45 to the west " +
      `${where(SITES.lookout)}. The way is safe. Ask what is keeping him.`,
    offerRewardText: "Osric sent you? I am well enough. It is the survey that is missing, and I dare not " +
      "go home without it.",
    previousQuest: QUESTS.kill,
    nextInChain: QUESTS.collect,
    rewardMoney: 15,
  }),
  quest(QUESTS.collect, "The Scattered Survey", {
    from: CREATURES.scout,
    requiredRaces: ALLIANCE_RACES,
    level: 3,
    experience: 360,
    details:
      "The Mudwicks took my satchel while I slept, and now each of them has a page to wrap his lunch " +
      "in.$B$BThe wall has no gate, so go round its western tower. The Diggings lie 90 yards north of the " +
      `wall's middle ${where(SITES.diggings)}. The Mudwick Grubbers there attack whoever comes within 20 ` +
      "yards: fight them singly, and rest in between. Their overseers, further north, hit harder. Search the " +
      "bodies. With three pages I can draw the rest from memory.",
    objectives: `Loot 3 Muddy Survey Pages from Mudwick Grubbers in the Diggings ${
      where(SITES.diggings)
    }, north of the Old Wall.`,
    requestItemsText: "Three pages, $N. Never mind the gravy.",
    offerRewardText:
      "The brook, the knoll, the whole north rim! You have saved me a month of walking. Take " +
      "whichever of these suits a $C best.",
    previousQuest: QUESTS.talk,
    requiredItems: [{ item: ITEMS.surveyPage, count: 3 }],
    rewardChoices: oneEach(ITEMS.rewardSword, ITEMS.rewardStaff, ITEMS.rewardBoots),
    rewardMoney: 75,
  }),
  quest(QUESTS.overseers, "Middle Management", {
    from: CREATURES.scout,
    requiredRaces: ALLIANCE_RACES,
    level: 4,
    experience: 400,
    details:
      "I have watched the Mudwicks for a week. The grubbers dig, and the overseers hold meetings about it. " +
      `The meetings are 100 yards north of the Diggings ${
        where(SITES.deepDiggings)
      }. Reduce the attendance by four.`,
    objectives: `Kill 4 Mudwick Overseers north of the Diggings ${where(SITES.deepDiggings)}.`,
    offerRewardText: "The digging has got faster. I had not thought of that. Still, a promise is a promise.",
    previousQuest: QUESTS.collect,
    requiredKills: [{ creature: CREATURES.overseer, count: 4 }],
    rewardChoices: CAMP_ARMS,
  }),
  quest(QUESTS.tansyToTown, "Fair to Middling", {
    from: CREATURES.scout,
    requiredRaces: ALLIANCE_RACES,
    to: CREATURES.reeve,
    level: 3,
    experience: 150,
    details:
      "You have outgrown us, $N. The town of Middling has an inn, a bank, and someone who can teach a $C " +
      `new tricks. It lies 300 yards south of here ${
        where(SITES.town)
      }, and the way is safe. The Horde goes ` +
      "there too, so be civil. Report to the reeve.",
    offerRewardText: "From Tansy Camp? Yes, I can smell the turnips.",
    previousQuest: QUESTS.overseers,
    breadcrumbFor: QUESTS.residence,
  }),
];

export const TANSY_CAMP: Hub = {
  quests: QUEST_ROWS,
  creatures: [
    person(
      CREATURES.warden,
      "Osric Tansy",
      "Camp Warden",
      MODELS.officer,
      "Welcome to Harrowdell, $N. Nothing near this camp will start a fight with you, save " +
        `Old Gnarlpaw on his knoll far to the west ${
          where(SITES.den)
        }. Leave him be. Trainers are in Middling, to the south ${where(SITES.town)}.`,
      OF_THE_CAMP,
    ),
    person(
      CREATURES.trader,
      "Bram Oddny",
      "Provisions",
      MODELS.merchant,
      "Bread, water and a few sharp things. I buy hides too, however scuffed.",
      OF_THE_CAMP,
      selling(...CAMP_WARES),
      { npcFlags: NpcFlag.REPAIRER },
    ),
    person(
      CREATURES.scout,
      "Corwin Sedge",
      "Wall Scout",
      MODELS.guard,
      "Keep your voice down. The Mudwicks are digging north of the wall, and there are wolves in the hills " +
        "to either side of them.",
      OF_THE_CAMP,
    ),
    beast(CREATURES.shoat, "Bristly Shoat", MODELS.smallBoar, [1, 1], {
      family: Family.BOAR,
      hide: HIDE,
      loot: [drop(ITEMS.hide, 100), drop(ITEMS.meat, 35)],
    }),
    foe(CREATURES.grubber, "Mudwick Grubber", MODELS.smallDigger, [2, 2], {
      loot: [questDrop(ITEMS.surveyPage, 80), drop(ITEMS.bread, 25), drop(ITEMS.water, 25)],
    }),
    foe(CREATURES.overseer, "Mudwick Overseer", MODELS.digger, [3, 3], {
      lootMoney: [4, 10],
      loot: [questDrop(ITEMS.surveyPage, 100), drop(ITEMS.potion, 25), drop(ITEMS.dagger, 8)],
      reflexes: [onAggro(30, says("You are not on the agenda!"))],
    }),
  ],
  spawns: [
    standing(CREATURES.warden, SITES.warden, SITES.start),
    standing(CREATURES.trader, SITES.trader, SITES.start),
    standing(CREATURES.scout, SITES.lookout, SITES.camp),
    ...herd(CREATURES.shoat, 14, SITES.meadow, 26, 4),
    ...herd(CREATURES.grubber, 9, SITES.diggings, 52, 3),
    ...herd(CREATURES.overseer, 6, SITES.deepDiggings, 48, 3),
  ],
  graveyards: [graveyard(9001, "Tansy Barrows", SITES.graveyard)],
  items: [
    questItem(ITEMS.surveyPage, "Muddy Survey Page", "Half a map of the valley, and a whole thumbprint."),
    item(
      ITEMS.rewardSword,
      "Wallwatch Blade",
      30,
      hitting(SWORD, 5, 9),
      prize(ItemStatType.STRENGTH, 2),
      FIRST_PRIZE,
    ),
    item(
      ITEMS.rewardStaff,
      "Surveyor's Rod",
      30,
      hitting(STAFF, 8, 13),
      prize(ItemStatType.INTELLECT, 2),
      FIRST_PRIZE,
    ),
    item(
      ITEMS.rewardBoots,
      "Far-Walker's Shoes",
      20,
      worn(CLOTH, InventoryType.FEET, 9),
      prize(ItemStatType.STAMINA, 2),
      FIRST_PRIZE,
      { displayId: 9915 },
    ),
    weapon(ITEMS.wallBow, "Lookout's Bow", 5, BOW, prize(ItemStatType.AGILITY, 1)),
    weapon(ITEMS.wallMace, "Point of Order", 5, MACE, prize(ItemStatType.STAMINA, 1)),
    weapon(ITEMS.wallDirk, "Minute Taker", 5, DAGGER, prize(ItemStatType.AGILITY, 1)),
  ],
};
