/** What the people of Middling want done: levels 3 to 6. */
import { InventoryType, ItemStatType } from "../../content/items.ts";
import { QuestSpecialFlag } from "../../content/quests.ts";
import type { Hub } from "../builders/hubs.ts";
import { apparel, CLOTH, LEATHER, MAIL, prize, questItem } from "../builders/items.ts";
import { fixture, questChest } from "../builders/objects.ts";
import { delivering, oneEach, type Quest, quest } from "../builders/quests.ts";
import { scattered } from "../builders/spawns.ts";
import { CREATURES, ITEMS, OBJECTS, QUESTS } from "../ids.ts";
import { offset, type Site, SITES } from "../land/sites.ts";
import { where } from "../places.ts";

const { HANDS, CLOAK } = InventoryType;

const LEDGER = offset(SITES.town, 0, 5);
const THISTLE_PATCH: Site = { x: -120, y: 190 };
const ELECTION = 50206;

const QUEST_ROWS: readonly Quest[] = [
  quest(QUESTS.residence, "Proof of Existence", {
    from: CREATURES.reeve,
    level: 3,
    minLevel: 2,
    experience: 250,
    details:
      "I can see you, $N, but I cannot take my own word for it. Nobody exists in Middling until they have " +
      `signed the Visitors' Ledger. It is five yards to my west ${
        where(LEDGER)
      }.$B$BAfterwards, see your trainer in ` +
      "the yard north of the square. There is something new to learn at every second level.",
    objectives: `Use the Visitors' Ledger ${where(LEDGER)}.`,
    offerRewardText: "There you are! How long have you been standing there?",
    nextInChain: QUESTS.lodgings,
    requiredKills: [{ creature: -OBJECTS.ledger, count: 1, text: "Visitors' Ledger signed" }],
  }),
  quest(QUESTS.lodgings, "No Fixed Abode", {
    from: CREATURES.reeve,
    to: CREATURES.innkeeper,
    level: 3,
    experience: 150,
    details:
      `Now that you exist, you are a vagrant. See Dorcas at the Tolerable Arms, south of the square ${
        where(SITES.inn)
      }. ` +
      "The door is on the north side. Ask her to make the inn your home, and she will give you a hearthstone.",
    offerRewardText: "We are not the best inn in the valley, only the one. Sit anywhere that holds.",
    previousQuest: QUESTS.residence,
    rewardItems: oneEach(ITEMS.pouch),
  }),
  quest(QUESTS.plumes, "Pillow Talk", {
    from: CREATURES.innkeeper,
    level: 4,
    experience: 400,
    details:
      "A guest has opened his pillow and found gravel. I said it was very fine gravel.$B$BThe Reed Striders " +
      `120 yards east of the inn ${
        where(SITES.reeds)
      } have the softest plumes, and will not start a fight. Six will stuff a corner.`,
    objectives: `Loot 6 Strider Plumes from Reed Striders east of Middling ${where(SITES.reeds)}.`,
    requestItemsText: "He is asking about the mattress now.",
    offerRewardText: "Luxury! I shall have to put the prices up.",
    previousQuest: QUESTS.lodgings,
    requiredItems: [{ item: ITEMS.plume, count: 6 }],
    rewardItems: [{ item: ITEMS.pie, count: 5 }, { item: ITEMS.cider, count: 5 }],
  }),
  quest(QUESTS.thistles, "A Prickly Remedy", {
    from: CREATURES.apothecary,
    level: 4,
    experience: 450,
    details:
      "My tonic for sore hands is made of thistles, and picking thistles gives people sore hands. It is a " +
      `very steady business. The patch is 130 yards north-west of the square ${
        where(THISTLE_PATCH)
      }. Bring me five heads.`,
    objectives: `Gather 5 Thistle Heads from Stout Thistles north-west of Middling ${where(THISTLE_PATCH)}.`,
    requestItemsText: "How are the hands?",
    offerRewardText: "Splendid. These are on the house. The first ones always are.",
    requiredItems: [{ item: ITEMS.thistleHead, count: 5 }],
    rewardItems: [{ item: ITEMS.potion, count: 3 }],
  }),
  quest(QUESTS.tuskers, "Disturbing the Peas", {
    from: CREATURES.constable,
    level: 5,
    experience: 550,
    details:
      "The Hill Tuskers have been through the allotments again. I have cautioned them twice. They live on the " +
      `hill 160 yards south-west of the square ${
        where(SITES.tuskerHill)
      }, and fight only when struck. The sentence is eight of them.`,
    objectives: `Kill 8 Hill Tuskers on the hill south-west of Middling ${where(SITES.tuskerHill)}.`,
    offerRewardText: "Justice is served, with apple sauce. Take something from lost property.",
    requiredKills: [{ creature: CREATURES.tusker, count: 8 }],
    rewardChoices: oneEach(ITEMS.tuskGauntlets, ITEMS.tuskGloves, ITEMS.tuskMitts),
  }),
  vote(
    QUESTS.voteTurnips,
    "Vote for Turnips",
    CREATURES.turnipCandidate,
    "The turnip is solid, honest and mostly underground, like the best of us.",
  ),
  vote(
    QUESTS.voteLeeks,
    "Vote for Leeks",
    CREATURES.leekCandidate,
    "The leek stands tall and has many layers. Can my opponent say as much?",
  ),
  quest(QUESTS.hides, "Bags of Room", {
    from: CREATURES.bagmaker,
    level: 5,
    experience: 100,
    rewardMoney: 60,
    specialFlags: QuestSpecialFlag.REPEATABLE,
    details:
      "I pay twice what the others do for Scuffed Hides, six at a time, as often as you like. Tuskers have " +
      `them ${
        where(SITES.tuskerHill)
      }, and so do shoats and wolves. I turn the scuffs inward and call it lining.`,
    objectives: `Loot 6 Scuffed Hides from Hill Tuskers ${
      where(SITES.tuskerHill)
    }. You can do this again and again.`,
    requestItemsText: "Six, and no bristles in the count.",
    offerRewardText: "Lovely. Dreadful, but lovely. Bring more.",
    requiredItems: [{ item: ITEMS.hide, count: 6 }],
  }),
  quest(QUESTS.soup, "While It Is Hot", {
    from: CREATURES.innkeeper,
    to: CREATURES.fisher,
    level: 5,
    experience: 450,
    details:
      "My aunt fishes the lake and forgets to eat. This soup stays hot for two minutes, and after that it is " +
      `mortar. Her jetty is 105 yards south-east of the inn ${where(SITES.jetty)}. Run!`,
    objectives: "Carry the Bowl of Hot Soup to Lake Lackaday within 2 minutes.",
    requestItemsText: "Is that for me, or are you just warming your hands?",
    offerRewardText: "Fish. She has sent me fish soup.",
    previousQuest: QUESTS.plumes,
    limitSeconds: 120,
    ...delivering(ITEMS.soup),
  }),
  quest(QUESTS.wolves, "Some Way from the Door", {
    from: CREATURES.constable,
    level: 6,
    experience: 800,
    minLevel: 5,
    details:
      "It is my duty to keep the wolf from the door. The nearest is 500 yards off, in the hills to the north " +
      `${
        where(SITES.westWolves)
      }, and I should like a wider margin. They attack on sight. Pass east of the bear's ` +
      `knoll ${where(SITES.den)}, and well east.`,
    objectives: `Kill 6 Rimside Wolves in the north-western hills ${where(SITES.westWolves)}.`,
    offerRewardText: "I shall tell the door. Here, this was evidence.",
    previousQuest: QUESTS.tuskers,
    requiredKills: [{ creature: CREATURES.wolf, count: 6 }],
    rewardItems: oneEach(ITEMS.wolfCloak),
  }),
  quest(QUESTS.townToStones, "A Matter for the Aldermen", {
    from: CREATURES.reeve,
    to: CREATURES.antiquary,
    level: 6,
    minLevel: 5,
    experience: 200,
    details:
      "The town's dead have risen, and they have questions about their rates. That is a matter for the " +
      `Aldermen, who are four standing stones on the hill 250 yards east ${
        where(SITES.hilltop)
      }. We have had worse. ` +
      "Doctor Fenn speaks for them.",
    offerRewardText: "The reeve has sent help? In only three years?",
    previousQuest: QUESTS.lodgings,
    breadcrumbFor: QUESTS.braziers,
  }),
];

export const MIDDLING_QUESTS: Hub = {
  quests: QUEST_ROWS,
  objects: [
    fixture(OBJECTS.ledger, "Visitors' Ledger", "POSTER", [LEDGER], QUESTS.residence, 1),
    questChest(OBJECTS.thistle, "Stout Thistle", "PLANT", scattered(9, THISTLE_PATCH, 35), ITEMS.thistleHead),
  ],
  items: [
    questItem(ITEMS.plume, "Strider Plume", "Softer than gravel."),
    questItem(ITEMS.thistleHead, "Thistle Head", "Ouch."),
    questItem(ITEMS.soup, "Bowl of Hot Soup", "Setting."),
    questItem(ITEMS.ballot, "Ballot Paper", "Filled in for your convenience."),
    apparel(ITEMS.tuskGauntlets, "Unclaimed Gauntlets", 8, MAIL, HANDS, prize(ItemStatType.STRENGTH, 2)),
    apparel(ITEMS.tuskGloves, "Poacher's Gloves", 8, LEATHER, HANDS, prize(ItemStatType.AGILITY, 2)),
    apparel(ITEMS.tuskMitts, "Mittens on a String", 8, CLOTH, HANDS, prize(ItemStatType.INTELLECT, 2)),
    apparel(ITEMS.wolfCloak, "Exhibit A", 10, CLOTH, CLOAK, prize(ItemStatType.STAMINA, 2)),
  ],
};

/** Taking one shuts out the other. */
function vote(id: number, title: string, candidate: number, speech: string): Quest {
  return quest(id, title, {
    from: candidate,
    to: CREATURES.reeve,
    level: 4,
    experience: 300,
    details:
      `Middling is choosing its official vegetable, $N. ${speech} Take this ballot to the reeve. You can vote for one side only.`,
    objectives: "Carry the Ballot Paper across the square.",
    requestItemsText: "One visitor, one vote.",
    offerRewardText: "That makes it a tie again. Forty years running!",
    previousQuest: QUESTS.residence,
    exclusiveGroup: ELECTION,
    ...delivering(ITEMS.ballot),
  });
}
