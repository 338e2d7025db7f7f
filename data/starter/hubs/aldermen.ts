/** The standing stones, and the dead who are behind with their rates: levels 6 to 8. */
import { AuraType, School, SpellEffectType, SpellTarget } from "../../client/spell_codes.ts";
import { CreatureType } from "../../content/creatures.ts";
import { InventoryType, ItemStatType } from "../../content/items.ts";
import {
  atVictim,
  belowHealth,
  castsAtVictim,
  inFightEvery,
  onAggro,
  onDeath,
  says,
  summons,
  yells,
} from "../builders/behaviour.ts";
import { caster, foe, named, person } from "../builders/creatures.ts";
import { graveyard, type Hub } from "../builders/hubs.ts";
import {
  apparel,
  casting,
  CLOTH,
  GARMENT,
  junk,
  LEATHER,
  MAIL,
  prize,
  questItem,
} from "../builders/items.ts";
import { drop, questDrop } from "../builders/loot.ts";
import { fixture } from "../builders/objects.ts";
import { oneEach, type Quest, quest } from "../builders/quests.ts";
import { herd, standing } from "../builders/spawns.ts";
import {
  aura,
  Dispel,
  effect,
  ENEMY,
  lasting,
  lingeringDamage,
  magic,
  mana,
  spell,
} from "../builders/spells.ts";
import { CREATURES, ITEMS, OBJECTS, QUESTS, SPELLS } from "../ids.ts";
import { offset, type Site, SITES } from "../land/sites.ts";
import { where } from "../places.ts";
import { MODELS } from "../tables/models.ts";
import { chanceFind } from "./goods.ts";

const STUDY: Site = offset(SITES.hilltop, 22, 22);
const QUEUE: Site = offset(SITES.hilltop, -25, -35);
const COUNTING_HOUSE: Site = { x: -185, y: -435 };
const UNDEAD = { type: CreatureType.UNDEAD } as const;

const QUEST_ROWS: readonly Quest[] = [
  quest(QUESTS.braziers, "Calling the Meeting to Order", {
    from: CREATURES.antiquary,
    level: 6,
    minLevel: 5,
    experience: 600,
    details:
      "The Aldermen cannot sit until their braziers are lit. They cannot sit afterwards either, being stones, " +
      `but it is the form of the thing. The four braziers stand between the stones, on top of this hill ${
        where(SITES.hilltop)
      }.`,
    objectives: `Use 4 Council Braziers among the standing stones ${where(SITES.hilltop)}.`,
    offerRewardText: "We have a quorum. I shall take their silence for consent.",
    requiredKills: [{ creature: -OBJECTS.brazier, count: 4, text: "Council Brazier lit" }],
  }),
  quest(QUESTS.stamps, "Paid in Full", {
    from: CREATURES.antiquary,
    level: 7,
    experience: 700,
    details:
      "Some of the dead only want a receipt. They have queued for a century, just south-east of the stones " +
      `${where(QUEUE)}. Go up to five of them and use this stamp. Do not push in.`,
    objectives: `Use the Rubber Stamp on 5 Patient Shades ${where(QUEUE)}.`,
    requestItemsText: "Firmly, and in the box provided.",
    offerRewardText:
      "They have gone to the back of the queue, for the pleasure of it. Have the Aldermen's ring; they lack fingers.",
    previousQuest: QUESTS.braziers,
    sourceItem: { item: ITEMS.stamp, count: 1 },
    requiredKills: [{
      creature: CREATURES.patientShade,
      count: 5,
      spell: SPELLS.stamp,
      text: "Patient Shade stamped",
    }],
    rewardItems: oneEach(ITEMS.signet),
  }),
  quest(QUESTS.ratepayers, "Death and Taxes", {
    from: CREATURES.antiquary,
    level: 7,
    experience: 900,
    details:
      "It was thought that a person could be sure of only two things, and that one would end the other. A clerk " +
      `found otherwise. The Restless Ratepayers roam the Arrears, 160 yards east of the stones ${
        where(SITES.arrears)
      }, ` +
      "and attack on sight. The council has resolved to write off ten.",
    objectives: `Kill 10 Restless Ratepayers in the Arrears ${where(SITES.arrears)}.`,
    offerRewardText: "Ten accounts closed. They left their boots, as people do.",
    previousQuest: QUESTS.braziers,
    nextInChain: QUESTS.assessor,
    requiredKills: [{ creature: CREATURES.ratepayer, count: 10 }],
    rewardChoices: oneEach(ITEMS.barrowBoots, ITEMS.barrowShoes, ITEMS.barrowSlippers),
  }),
  quest(QUESTS.assessor, "The Last Assessment", {
    from: CREATURES.antiquary,
    level: 8,
    minLevel: 7,
    experience: 1000,
    details:
      `That clerk is still at it, at the far side of the Arrears, under the eastern rim ${
        where(COUNTING_HOUSE)
      }. ` +
      "Bring me his book. When he is losing he sends for a bailiff, so keep something in hand.",
    objectives: `Loot the Great Assessment from The Assessor, east of the Arrears ${where(COUNTING_HOUSE)}.`,
    requestItemsText: "Do not read it. You will only find that you owe something.",
    offerRewardText: "He forgot to carry a one. All this, for a one.",
    previousQuest: QUESTS.ratepayers,
    requiredItems: oneEach(ITEMS.assessment),
    rewardItems: [{ item: ITEMS.strongPotion, count: 3 }],
  }),
  quest(QUESTS.stonesToHalt, "Late Delivery", {
    from: CREATURES.antiquary,
    to: CREATURES.carter,
    level: 7,
    minLevel: 6,
    experience: 200,
    details:
      `I ordered ink in the spring. The carter has got as far as Carter's Halt, 220 yards north-east ${
        where(SITES.halt)
      }, ` +
      "and seems to have taken the name to heart. See what is the matter.",
    offerRewardText: "His ink? The Tollmen have his ink. They are writing tickets with it.",
    previousQuest: QUESTS.ratepayers,
    breadcrumbFor: QUESTS.parcels,
  }),
];

export const ALDERMEN: Hub = {
  quests: QUEST_ROWS,
  creatures: [
    person(
      CREATURES.antiquary,
      "Doctor Ptolemy Fenn",
      "Clerk to the Aldermen",
      MODELS.man,
      "The Aldermen have not made a bad decision in four thousand years.",
    ),
    person(
      CREATURES.patientShade,
      "Patient Shade",
      "",
      MODELS.skeleton,
      "I was told that someone would be with me shortly.",
      UNDEAD,
    ),
    foe(CREATURES.ratepayer, "Restless Ratepayer", MODELS.skeleton, [6, 7], UNDEAD, {
      loot: [drop(ITEMS.oldCoin, 50), drop(ITEMS.pie, 15), ...chanceFind(6)],
      reflexes: [
        onAggro(25, says("I wish to make a complaint!")),
        inFightEvery([18, 26], castsAtVictim(SPELLS.graveChill)),
      ],
    }),
    foe(
      CREATURES.assessor,
      "The Assessor",
      MODELS.skeleton,
      [7, 7],
      UNDEAD,
      named(7),
      caster(7, atVictim(SPELLS.lateFee, [14, 18])),
      {
        loot: [questDrop(ITEMS.assessment, 100), drop(ITEMS.oldCoin, 100, 4), ...chanceFind(48)],
        reflexes: [
          belowHealth(40, yells("Bailiff! Seize that person's everything!"), summons(CREATURES.bailiff)),
          onDeath(says("Keep... the receipt...")),
        ],
      },
    ),
    foe(CREATURES.bailiff, "Brittle Bailiff", MODELS.skeleton, [3, 3], UNDEAD),
  ],
  spawns: [
    standing(CREATURES.antiquary, STUDY, SITES.town),
    ...[-2, -1, 0, 1, 2].map((place) =>
      standing(CREATURES.patientShade, offset(QUEUE, 3 * place, 3 * place), SITES.hilltop)
    ),
    ...herd(CREATURES.ratepayer, 14, SITES.arrears, 72, 3),
    standing(CREATURES.assessor, COUNTING_HOUSE, SITES.arrears),
  ],
  objects: [
    fixture(
      OBJECTS.brazier,
      "Council Brazier",
      "BRAZIER",
      [[9, 9], [9, -9], [-9, -9], [-9, 9]].map(([north, west]) => offset(SITES.hilltop, north, west)),
      QUESTS.braziers,
      20,
    ),
  ],
  graveyards: [graveyard(9004, "The Aldermen's Plot", offset(SITES.hilltop, 55, -45))],
  spells: [
    spell(SPELLS.stamp, "Stamp", {
      says: "Marks a Patient Shade as paid.",
      is: [{ maxRange: 10 }],
      does: [effect(SpellEffectType.DUMMY, SpellTarget.ANY_UNIT)],
    }),
    spell(SPELLS.graveChill, "Cold Shoulder", {
      says: "Slows swings by 15% for 8 seconds.",
      is: [magic(School.FROST, 10), lasting(8), { dispel: Dispel.MAGIC }],
      does: [aura(AuraType.MOD_MELEE_HASTE, ENEMY, -15)],
    }),
    spell(SPELLS.lateFee, "Late Fee", {
      says: "Deals 16 shadow damage over 12 seconds.",
      is: [magic(School.SHADOW, 30), mana(30), lasting(12), { dispel: Dispel.CURSE }],
      does: [lingeringDamage(4)],
    }),
  ],
  items: [
    junk(ITEMS.oldCoin, "Withdrawn Coin", 12),
    questItem(ITEMS.stamp, "Rubber Stamp", "DIAP", casting(SPELLS.stamp, 2)),
    questItem(ITEMS.assessment, "Great Assessment", "Volume one of one, continued overleaf."),
    apparel(
      ITEMS.signet,
      "Alderman's Signet",
      10,
      GARMENT,
      InventoryType.FINGER,
      prize(ItemStatType.STAMINA, 3),
    ),
    apparel(
      ITEMS.barrowBoots,
      "Dead Man's Boots",
      10,
      MAIL,
      InventoryType.FEET,
      prize(ItemStatType.STRENGTH, 3),
    ),
    apparel(
      ITEMS.barrowShoes,
      "Dead Man's Shoes",
      10,
      LEATHER,
      InventoryType.FEET,
      prize(ItemStatType.AGILITY, 3),
    ),
    apparel(
      ITEMS.barrowSlippers,
      "Dead Man's Slippers",
      10,
      CLOTH,
      InventoryType.FEET,
      prize(ItemStatType.INTELLECT, 3),
    ),
  ],
};
