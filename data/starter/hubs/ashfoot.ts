/** Where the Horde starts: levels 1 to 4. */
import { NpcFlag } from "../../content/creatures.ts";
import { InventoryType, ItemStatType } from "../../content/items.ts";
import { Team } from "../../content/players.ts";
import { onAggro, says } from "../builders/behaviour.ts";
import { beast, foe, person, selling } from "../builders/creatures.ts";
import { graveyard, type Hub } from "../builders/hubs.ts";
import { apparel, CLOTH, prize, questItem, STAFF, SWORD, weapon } from "../builders/items.ts";
import { drop, questDrop } from "../builders/loot.ts";
import { oneEach, type Quest, quest } from "../builders/quests.ts";
import { herd, standing } from "../builders/spawns.ts";
import { CREATURES, FACTIONS, ITEMS, QUESTS } from "../ids.ts";
import { offset, SITES } from "../land/sites.ts";
import { where } from "../places.ts";
import { MODELS } from "../tables/models.ts";
import { HORDE_RACES } from "../tables/players.ts";
import { CAMP_WARES } from "./goods.ts";
import { CAMP_ARMS } from "./tansy_camp.ts";

const OF_THE_CLAN = { factionTemplate: FACTIONS.clansfolk } as const;

const QUEST_ROWS: readonly Quest[] = [
  quest(QUESTS.beetles, "Something in the Bedrolls", {
    from: CREATURES.matron,
    requiredRaces: HORDE_RACES,
    level: 2,
    experience: 170,
    details:
      "We crossed a desert and two mountains to get here, $N, and feared nothing. Then I found a Cinder Beetle " +
      `in my bedroll.$B$BThey breed on the flats 60 yards west of me ${
        where(SITES.cinderFlats)
      }. They will not ` +
      "start a fight, so take them one at a time. Kill four. Zeb buys the shells; I do not ask why.",
    objectives: `Kill 4 Cinder Beetles west of the camp ${where(SITES.cinderFlats)}.`,
    requestItemsText: "Something just moved. Was that you?",
    offerRewardText: "A great victory. It will not be sung of. Do you understand me?",
    nextInChain: QUESTS.watcher,
    requiredKills: [{ creature: CREATURES.cinderBeetle, count: 4 }],
    rewardItems: oneEach(ITEMS.potion),
  }),
  quest(QUESTS.watcher, "A Long Silence", {
    from: CREATURES.matron,
    requiredRaces: HORDE_RACES,
    to: CREATURES.watcher,
    level: 2,
    experience: 80,
    details:
      "I sent Hollow Tam to put up a watch tent, and have heard nothing since. He is a quiet man, being dead, " +
      `but this is overdoing it. His post is 125 yards north of here ${
        where(SITES.watchPost)
      }. The way is safe.`,
    offerRewardText: "The tent? You are standing on it.",
    previousQuest: QUESTS.beetles,
    nextInChain: QUESTS.tentPegs,
  }),
  quest(QUESTS.tentPegs, "Taken Down a Peg", {
    from: CREATURES.watcher,
    requiredRaces: HORDE_RACES,
    level: 3,
    experience: 360,
    details: "The Gnawers stole my tent pegs to pick their teeth with.$B$BTheir warren is 95 yards north " +
      `${
        where(SITES.warren)
      }. They attack whoever comes within 20 yards: fight them singly, rest in between, and ` +
      "search the bodies. Three pegs will do. It is a triangular tent.",
    objectives: `Loot 3 Chewed Tent Pegs from Warren Gnawers in the Warren ${where(SITES.warren)}.`,
    requestItemsText: "No hurry. It is only rain.",
    offerRewardText: "Shorter than they were, but so am I. Take one of these.",
    previousQuest: QUESTS.watcher,
    requiredItems: [{ item: ITEMS.tentPeg, count: 3 }],
    rewardChoices: oneEach(ITEMS.ashCleaver, ITEMS.ashStaff, ITEMS.ashSandals),
  }),
  quest(QUESTS.bullies, "Bigger Teeth", {
    from: CREATURES.watcher,
    requiredRaces: HORDE_RACES,
    level: 4,
    experience: 400,
    details:
      "Now the big ones are looking at my tent pole. They lounge 110 yards beyond the Warren, to the north " +
      `${where(SITES.deepWarren)}. Kill four, and the rest may take up knitting.`,
    objectives: `Kill 4 Gnawer Bullies north of the Warren ${where(SITES.deepWarren)}.`,
    offerRewardText: "I shall rest in peace tonight. That is a joke. I have very few.",
    previousQuest: QUESTS.tentPegs,
    requiredKills: [{ creature: CREATURES.gnawerBully, count: 4 }],
    rewardChoices: CAMP_ARMS,
  }),
  quest(QUESTS.ashfootToTown, "Best Behaviour", {
    from: CREATURES.watcher,
    requiredRaces: HORDE_RACES,
    to: CREATURES.reeve,
    level: 3,
    experience: 150,
    details:
      "The town of Middling has an inn, a bank, and someone who can teach a $C new tricks. It takes anyone's " +
      `money, even the Alliance's. It lies 370 yards south-east of here ${
        where(SITES.town)
      }. Keep clear of the ` +
      `bear on the knoll ${where(SITES.den)}, report to the reeve, and wipe your feet.`,
    offerRewardText: "From Ashfoot? Welcome. Axes are to be carried, not waved.",
    previousQuest: QUESTS.bullies,
    breadcrumbFor: QUESTS.residence,
  }),
];

export const ASHFOOT: Hub = {
  quests: QUEST_ROWS,
  creatures: [
    person(
      CREATURES.matron,
      "Urga Ashfoot",
      "Clan Matron",
      MODELS.orcWoman,
      "Stand up straight, $N. Nothing near this camp will start a fight with you, save the bear on the knoll " +
        `to the north-east ${where(SITES.den)}. Leave him be. Trainers are in Middling, to the east ${
          where(SITES.town)
        }.`,
      OF_THE_CLAN,
    ),
    person(
      CREATURES.sutler,
      "Zeb the Sutler",
      "Provisions",
      MODELS.trollMan,
      "Everything here fell off a wagon. It was my wagon. I am a poor driver.",
      OF_THE_CLAN,
      selling(...CAMP_WARES, ITEMS.arrow),
      { npcFlags: NpcFlag.REPAIRER },
    ),
    person(
      CREATURES.watcher,
      "Hollow Tam",
      "Watcher",
      MODELS.undeadMan,
      "I never blink. It is why they gave me the job.",
      OF_THE_CLAN,
    ),
    beast(CREATURES.cinderBeetle, "Cinder Beetle", MODELS.crab, [1, 1], {
      scale: 0.5,
      loot: [drop(ITEMS.shell, 100), drop(ITEMS.meat, 35)],
    }),
    foe(CREATURES.gnawer, "Warren Gnawer", MODELS.gnawer, [2, 2], {
      loot: [questDrop(ITEMS.tentPeg, 80), drop(ITEMS.bread, 25), drop(ITEMS.water, 25)],
    }),
    foe(CREATURES.gnawerBully, "Gnawer Bully", MODELS.gnawer, [3, 3], {
      scale: 1.25,
      loot: [questDrop(ITEMS.tentPeg, 100), drop(ITEMS.potion, 25), drop(ITEMS.dagger, 8)],
      reflexes: [onAggro(30, says("Is it wood? It looks like wood."))],
    }),
  ],
  spawns: [
    standing(CREATURES.matron, SITES.ashfoot, SITES.hordeStart),
    standing(CREATURES.sutler, offset(SITES.hordeStart, 2, -14), SITES.hordeStart),
    standing(CREATURES.watcher, SITES.watchPost, SITES.warren),
    ...herd(CREATURES.cinderBeetle, 14, SITES.cinderFlats, 26, 4),
    ...herd(CREATURES.gnawer, 9, SITES.warren, 52, 3),
    ...herd(CREATURES.gnawerBully, 6, SITES.deepWarren, 48, 3),
  ],
  graveyards: [{ ...graveyard(9002, "Ashfoot Cairns", offset(SITES.ashfoot, 45, -10)), team: Team.HORDE }],
  items: [
    questItem(ITEMS.tentPeg, "Chewed Tent Peg", "Still damp."),
    weapon(ITEMS.ashCleaver, "Ashfoot Cleaver", 5, SWORD, prize(ItemStatType.STRENGTH, 2)),
    weapon(ITEMS.ashStaff, "Spare Tent Pole", 5, STAFF, prize(ItemStatType.INTELLECT, 2)),
    apparel(ITEMS.ashSandals, "Cinder Sandals", 6, CLOTH, InventoryType.FEET, prize(ItemStatType.STAMINA, 2)),
  ],
};
