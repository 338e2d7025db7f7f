/** The carter, and the Tollmen who charge for a road that nobody has built: levels 7 to 9. */
import { AuraType, Mechanic, School } from "../../client/spell_codes.ts";
import { NpcFlag } from "../../content/creatures.ts";
import { InventoryType, ItemStatType } from "../../content/items.ts";
import type { LootRow } from "../../content/loot.ts";
import { QuestFlag } from "../../content/quests.ts";
import {
  after,
  atVictim,
  belowHealth,
  callsForHelp,
  castsAtVictim,
  completeWithin,
  emotes,
  FLEES,
  inFightEvery,
  LEAVE,
  onAggro,
  says,
  setOut,
  speak,
  type Stop,
  summonAt,
  yells,
} from "../builders/behaviour.ts";
import { caster, foe, named, person, selling } from "../builders/creatures.ts";
import { graveyard, type Hub } from "../builders/hubs.ts";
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
  SHIELD,
  STAFF,
  SWORD,
  weapon,
} from "../builders/items.ts";
import { drop } from "../builders/loot.ts";
import { chest, poster, questChest } from "../builders/objects.ts";
import { oneEach, type Quest, quest } from "../builders/quests.ts";
import { herd, patrolling, ring, standing } from "../builders/spawns.ts";
import { aura, castIn, damage, ENEMY, lasting, magic, mana, spell, STRIKE } from "../builders/spells.ts";
import { CREATURES, FACTIONS, ITEMS, OBJECTS, QUESTS, SPELLS } from "../ids.ts";
import { offset, type Site, SITES } from "../land/sites.ts";
import { where } from "../places.ts";
import { MODELS } from "../tables/models.ts";
import { chanceFind, ROAD_WARES } from "./goods.ts";

const HEAD_OFFICE: Site = { x: 255, y: -405 };
const LOCK_UP: Site = { x: 100, y: -430 };
const AMBUSH: Site = { x: 60, y: -360 };
const JOURNEYS_END: Site = offset(SITES.halt, 8, -10);
const ESCORT_YARDS = 50;
const TOLLMEN = { factionTemplate: FACTIONS.tollmen } as const;
const TAKINGS: readonly LootRow[] = [
  drop(ITEMS.oddSock, 40),
  drop(ITEMS.pie, 20),
  drop(ITEMS.cider, 20),
  ...chanceFind(6),
];

const WAY_HOME: readonly Stop[] = [
  { x: 80, y: -400 },
  {
    ...AMBUSH,
    waitSeconds: 25,
    onArrival: [
      speak(says("I make it ninety more yards, and one man behind that rock.")),
      after(2, summonAt(CREATURES.ambusher, offset(AMBUSH, 8, 0))),
    ],
  },
  { x: 45, y: -315 },
  {
    ...JOURNEYS_END,
    onArrival: [
      completeWithin(ESCORT_YARDS, QUESTS.escort),
      speak(says("Ninety-one. I am losing my touch.")),
      after(5, LEAVE),
    ],
  },
];

const QUEST_ROWS: readonly Quest[] = [
  quest(QUESTS.parcels, "Held for Inspection", {
    from: CREATURES.carter,
    level: 8,
    experience: 900,
    details:
      "The Tollmen took my whole load as a fee for using the road. I said, what road? They said that is what the fee " +
      `is for.$B$BThe crates are lying about their camp, 170 yards north-east ${
        where(SITES.tollgate)
      }. Get me five parcels back.`,
    objectives: `Gather 5 Undelivered Parcels from Impounded Crates at the Tollgate ${
      where(SITES.tollgate)
    }.`,
    requestItemsText: "Any five. People are glad of whatever comes.",
    offerRewardText: "This one has stopped ticking. Good. Have a pot lid.",
    requiredItems: [{ item: ITEMS.parcel, count: 5 }],
    rewardChoices: [...oneEach(ITEMS.carterShield), { item: ITEMS.strongPotion, count: 3 }],
  }),
  quest(QUESTS.tollmen, "Exact Change", {
    from: CREATURES.carter,
    level: 8,
    minLevel: 7,
    experience: 1100,
    details:
      `I should like to pay the Tollmen what I owe them, and I should like you to deliver it ${
        where(SITES.tollgate)
      }. ` +
      "The collectors shout for help when they are hurt, so draw them away from the rest. The auditors throw spells, and one walks a beat on the western side.",
    objectives: `Kill 7 Tollman Collectors and 3 Tollman Auditors at the Tollgate ${where(SITES.tollgate)}.`,
    offerRewardText: "Paid with interest. Nobody has signed for these; try one on.",
    requiredKills: [{ creature: CREATURES.collector, count: 7 }, { creature: CREATURES.auditor, count: 3 }],
    rewardChoices: oneEach(ITEMS.tollHauberk, ITEMS.tollJerkin, ITEMS.tollRobe),
  }),
  quest(QUESTS.escort, "The Shortest Way Home", {
    from: CREATURES.surveyor,
    to: CREATURES.carter,
    level: 8,
    minLevel: 7,
    experience: 1100,
    details:
      "They caught me measuring where the road would be, if there were one, and charged me by the yard. Walk me to " +
      `Carter's Halt, 180 yards south-west ${
        where(JOURNEYS_END)
      }. I go slowly, as I am counting. Expect trouble half way.`,
    objectives: `Escort Linus Chainman to Carter's Halt ${
      where(JOURNEYS_END)
    }, and be within ${ESCORT_YARDS} yards of him when he arrives.`,
    endText: "Escort Linus Chainman",
    offerRewardText: "That is my passenger! I thought the cart felt light.",
    flags: QuestFlag.STAY_ALIVE,
    onAccept: [speak(says("One. Two. Do not talk to me. Three.")), ...setOut(WAY_HOME)],
  }),
  quest(QUESTS.wanted, "Wanted: Magnus Levy", {
    from: -OBJECTS.poster,
    to: CREATURES.carter,
    level: 9,
    minLevel: 8,
    experience: 1300,
    details:
      "WANTED, for highway robbery without a highway: MAGNUS LEVY. Last seen 105 yards north-east of the Tollgate " +
      `${
        where(HEAD_OFFICE)
      }, with two clerks who go wherever he goes and fight when he does. They are feeble: deal with them first. Apply to the carter.`,
    objectives: `Kill Magnus Levy north-east of the Tollgate ${where(HEAD_OFFICE)}.`,
    offerRewardText: "The road is free! Now we only need a road. Take your pick.",
    requiredKills: [{ creature: CREATURES.levy, count: 1 }],
    rewardChoices: oneEach(ITEMS.levySword, ITEMS.levyMace, ITEMS.levyDagger, ITEMS.levyStaff, ITEMS.levyBow),
  }),
  quest(QUESTS.haltToCave, "Care of the Hole", {
    from: CREATURES.carter,
    to: CREATURES.prospector,
    level: 8,
    minLevel: 7,
    experience: 250,
    details:
      `Tell Ysolde Plumb that her lamp oil is coming, in a sense. She camps by the cave in the south-eastern rim, 355 yards south ${
        where(SITES.outpost)
      }. ` +
      "Go by way of the standing stones, and you will miss the dead.",
    offerRewardText: "No oil? Then it will have to be mushrooms.",
    previousQuest: QUESTS.tollmen,
    breadcrumbFor: QUESTS.glowcaps,
  }),
];

export const CARTERS_HALT: Hub = {
  quests: QUEST_ROWS,
  creatures: [
    person(
      CREATURES.carter,
      "Bess Axletree",
      "Carter",
      MODELS.taurenWoman,
      `I sell what is left, and mend what I can. If you pass the lock-up east of here ${
        where(LOCK_UP)
      }, they have a surveyor in it.`,
      selling(...ROAD_WARES),
      { npcFlags: NpcFlag.REPAIRER },
    ),
    person(
      CREATURES.surveyor,
      "Linus Chainman",
      "Surveyor",
      MODELS.gnomeMan,
      "This cell is four yards by three. Or it would be, if they had built it.",
    ),
    foe(CREATURES.collector, "Tollman Collector", MODELS.thug, [7, 8], TOLLMEN, {
      loot: TAKINGS,
      reflexes: [
        onAggro(30, says("That will be fourpence.")),
        belowHealth(30, says("Non-payer! Non-payer!"), callsForHelp(15)),
      ],
    }),
    foe(
      CREATURES.auditor,
      "Tollman Auditor",
      MODELS.wizard,
      [7, 7],
      TOLLMEN,
      caster(7, atVictim(SPELLS.audit, [7, 10])),
      {
        meleeDamage: [5, 8],
        loot: TAKINGS,
        reflexes: [belowHealth(15, emotes("%s remembers an appointment elsewhere!"), FLEES)],
      },
    ),
    foe(CREATURES.levy, "Magnus Levy", MODELS.thug, [8, 8], TOLLMEN, named(8, "Tollmaster"), {
      loot: [drop(ITEMS.oldCoin, 100, 5), ...chanceFind(96)],
      reflexes: [
        onAggro(100, yells("You are standing on my road!")),
        inFightEvery([12, 16], castsAtVictim(SPELLS.shakedown)),
      ],
    }),
    foe(CREATURES.clerk, "Junior Clerk", MODELS.thug, [2, 2], TOLLMEN),
    foe(CREATURES.ambusher, "Tollman Debt Chaser", MODELS.thug, [7, 7], TOLLMEN, {
      loot: TAKINGS,
      reflexes: [onAggro(100, yells("There is a charge for leaving!"))],
    }),
  ],
  spawns: [
    standing(CREATURES.carter, SITES.halt, SITES.tollgate),
    { ...standing(CREATURES.surveyor, LOCK_UP, SITES.halt), respawnSeconds: [15, 15] },
    ...herd(CREATURES.collector, 9, SITES.tollgate, 60, 3),
    ...[offset(SITES.tollgate, 0, 80), offset(SITES.tollgate, 80, 15), offset(SITES.tollgate, 5, -82)].map((
      site,
    ) => standing(CREATURES.auditor, site, SITES.tollgate)),
    patrolling(
      CREATURES.auditor,
      [[-60, 60], [-30, 105], [30, 105], [-30, 105]].map(([north, west]) => ({
        ...offset(SITES.tollgate, north, west),
        waitSeconds: 5,
      })),
    ),
    {
      ...standing(CREATURES.levy, HEAD_OFFICE, SITES.tollgate),
      followers: [offset(HEAD_OFFICE, 4, 1), offset(HEAD_OFFICE, -1, -4)].map((site) =>
        standing(CREATURES.clerk, site, SITES.tollgate)
      ),
    },
  ],
  objects: [
    poster(OBJECTS.poster, "Wanted Poster", offset(SITES.halt, 0, 6)),
    questChest(OBJECTS.parcel, "Impounded Crate", "CRATE", ring(8, SITES.tollgate, 45), ITEMS.parcel),
    {
      ...chest(
        OBJECTS.strongbox,
        "Petty Cash",
        "CHEST",
        [offset(HEAD_OFFICE, 7, -7)],
        drop(ITEMS.manaPotion, 100),
        ...chanceFind(96),
      ),
      lootMoney: [60, 120],
      respawnSeconds: 600,
    },
  ],
  graveyards: [graveyard(9005, "The Last Stop", offset(SITES.halt, -20, -15))],
  spells: [
    spell(SPELLS.audit, "Searching Question", {
      says: "Deals 13 to 17 arcane damage.",
      is: [magic(School.ARCANE, 30), mana(30), castIn(2)],
      does: [damage(13, 17)],
    }),
    spell(SPELLS.shakedown, "Shakedown", {
      says: "A blow that stuns for 1 second.",
      is: [STRIKE, lasting(1), { mechanic: Mechanic.STUN }],
      does: [damage(6, 6), aura(AuraType.MOD_STUN, ENEMY)],
    }),
  ],
  items: [
    questItem(ITEMS.parcel, "Undelivered Parcel", "This way up, it says, on all six sides."),
    apparel(
      ITEMS.carterShield,
      "Stockpot Lid",
      11,
      SHIELD,
      InventoryType.SHIELD,
      prize(ItemStatType.STAMINA, 2),
    ),
    apparel(
      ITEMS.tollHauberk,
      "Second-Class Mail",
      11,
      MAIL,
      InventoryType.CHEST,
      prize(ItemStatType.STAMINA, 4),
    ),
    apparel(
      ITEMS.tollJerkin,
      "Misaddressed Jerkin",
      11,
      LEATHER,
      InventoryType.CHEST,
      prize(ItemStatType.STAMINA, 4),
    ),
    apparel(
      ITEMS.tollRobe,
      "Robe on Approval",
      11,
      CLOTH,
      InventoryType.ROBE,
      prize(ItemStatType.STAMINA, 4),
    ),
    weapon(ITEMS.levySword, "Right of Way", 12, SWORD, prize(ItemStatType.STRENGTH, 3)),
    weapon(ITEMS.levyMace, "Flat Rate", 12, MACE, prize(ItemStatType.STAMINA, 3)),
    weapon(ITEMS.levyDagger, "Short Cut", 12, DAGGER, prize(ItemStatType.AGILITY, 3)),
    weapon(ITEMS.levyStaff, "Turnpike", 12, STAFF, prize(ItemStatType.INTELLECT, 6)),
    weapon(ITEMS.levyBow, "Long Way Round", 12, BOW, prize(ItemStatType.AGILITY, 3)),
  ],
};
