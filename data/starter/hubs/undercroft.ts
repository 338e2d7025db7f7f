/** The cave, where Middling once kept its papers: levels 8 to 10. */
import { KeyType } from "../../client/game_objects.ts";
import {
  AuraType,
  Mechanic,
  MELEE_SPELL_RANGE,
  School,
  SpellEffectType,
  SpellTarget,
} from "../../client/spell_codes.ts";
import { CreatureType, NpcFlag } from "../../content/creatures.ts";
import { BagFamily, InventoryType, ItemClass, ItemStatType, Quality } from "../../content/items.ts";
import {
  after,
  atVictim,
  belowHealth,
  castsAtVictim,
  castsOnItself,
  emotes,
  inFightEvery,
  onAggro,
  onDeath,
  says,
  speak,
  summons,
  yells,
} from "../builders/behaviour.ts";
import { beast, Family, foe, HOSTILE, named, person, selling } from "../builders/creatures.ts";
import { graveyard, type Hub, trigger } from "../builders/hubs.ts";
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
import { lockedChest, lockedDoor, meetingStone, questChest } from "../builders/objects.ts";
import { delivering, oneEach, type Quest, quest } from "../builders/quests.ts";
import { herd, standing } from "../builders/spawns.ts";
import {
  aura,
  Dispel,
  effect,
  ENEMY,
  lasting,
  lingeringDamage,
  magic,
  SELF,
  spell,
  STRIKE,
} from "../builders/spells.ts";
import { AREAS, CREATURES, ITEMS, LOCKS, OBJECTS, QUESTS, SPELLS, TRIGGERS } from "../ids.ts";
import { CAVE, marked } from "../land/interiors.ts";
import { offset, type Site, SITES } from "../land/sites.ts";
import { where } from "../places.ts";
import { MODELS } from "../tables/models.ts";
import { chanceFind, ROAD_WARES } from "./goods.ts";

const [WARDENS_POST, DOOR, VAULT, DEEP_HALL, NEST] = [..."W+C!D"].map((mark) => marked(CAVE, mark)[0]);
const FIRST_HALL: Site = marked(CAVE, "s")[1];
const SCREE: Site = { x: -405, y: -205 };
/** They have lived in the dark too long to notice much. */
const SPIDER = { ...HOSTILE, family: Family.SPIDER, detection: 8 } as const;

const QUEST_ROWS: readonly Quest[] = [
  quest(QUESTS.glowcaps, "Light Refreshment", {
    from: CREATURES.prospector,
    level: 9,
    experience: 900,
    details:
      `The Undercroft opens 55 yards south-east of me ${
        where(SITES.caveMouth)
      }. Follow the tunnel south, and you will find ` +
      `Glowcaps along the walls of the halls ${
        where(FIRST_HALL)
      }. Six will light my lamp, and afterwards I can fry them.`,
    objectives: `Gather 6 Glowcap Heads from Glowcaps in the Undercroft ${where(FIRST_HALL)}.`,
    requestItemsText: "Is that you? It is very dark.",
    offerRewardText: "Oh, so that is what you look like. Well, never mind.",
    requiredItems: [{ item: ITEMS.glowcap, count: 6 }],
    rewardChoices: oneEach(ITEMS.lampHelm, ITEMS.lampHood, ITEMS.lampHat),
  }),
  quest(QUESTS.spinners, "Spring Cleaning", {
    from: CREATURES.prospector,
    level: 9,
    experience: 1100,
    details:
      `Nobody has dusted the Undercroft for eighty years, and the cobwebs have tenants ${
        where(FIRST_HALL)
      }. More of them sun ` +
      `themselves on the scree south-west of me ${
        where(SCREE)
      }. Their bite is poison, but they see no further than ten yards.`,
    objectives: `Kill 8 Cellar Spinners in the Undercroft ${where(FIRST_HALL)} or on the scree ${
      where(SCREE)
    }.`,
    offerRewardText: "Sixty-four legs. I call that a good day's work.",
    requiredKills: [{ creature: CREATURES.spinner, count: 8 }],
  }),
  quest(QUESTS.deepHall, "Getting to the Bottom of It", {
    from: CREATURES.prospector,
    level: 9,
    experience: 800,
    details:
      "Something down there sighs at night. From the first hall go east to the second, then south down the passage, " +
      `and look into the deep hall ${where(DEEP_HALL)}. Only look.`,
    objectives: `Explore the deep hall of the Undercroft ${where(DEEP_HALL)}.`,
    endText: "Look into the deep hall",
    offerRewardText: "How big? And wearing a what?",
    explore: TRIGGERS.deepHall,
    nextInChain: QUESTS.dowager,
  }),
  quest(QUESTS.dowager, "Not at Home to Callers", {
    from: CREATURES.prospector,
    level: 10,
    experience: 1500,
    details:
      `That is the Dowager, mother of them all. She is at the back of the deep hall ${
        where(NEST)
      }. She webs her guests to the floor, ` +
      "calls a hatchling when she is half beaten, and loses her temper at the end. Go in rested, with a potion to hand.",
    objectives: `Kill The Dowager in the deep hall of the Undercroft ${where(NEST)}.`,
    offerRewardText: "The end of an era, and of a great many flies.",
    previousQuest: QUESTS.deepHall,
    requiredKills: [{ creature: CREATURES.dowager, count: 1 }],
  }),
  quest(QUESTS.vault, "Under Lock and Key", {
    from: CREATURES.prospector,
    level: 10,
    experience: 1300,
    details:
      "Middling put its charter in the vault for safe keeping, and told the Doorwarden to let nobody in. It has been very " +
      `safe. He stands south of the first hall ${
        where(WARDENS_POST)
      }. Take his key, and use it on the door behind him ${where(DOOR)} and on the chest.`,
    objectives: `Loot the Vault Key from The Doorwarden ${where(WARDENS_POST)}. Use it on the Vault Door ${
      where(DOOR)
    }, and on the Charter Chest ${where(VAULT)} to get the Charter of Middling.`,
    requestItemsText: "Did you try turning it the other way?",
    offerRewardText: "The charter itself! And the key; I shall put that under the mat.",
    previousQuest: QUESTS.glowcaps,
    nextInChain: QUESTS.charter,
    requiredItems: oneEach(ITEMS.vaultKey, ITEMS.charter),
  }),
  quest(QUESTS.charter, "A Town on Paper", {
    from: CREATURES.prospector,
    to: CREATURES.reeve,
    level: 10,
    experience: 1000,
    details: `Without this, Middling is legally a field. Take it to the reeve, 380 yards north-west ${
      where(SITES.town)
    }.`,
    objectives: "Carry the Charter of Middling to the town square.",
    requestItemsText: "If it is a complaint, there is a queue on the hill.",
    offerRewardText:
      "We exist! All of us! $N, I name you a Fairly Distinguished Citizen. There is no higher honour; we have checked.",
    previousQuest: QUESTS.vault,
    ...delivering(ITEMS.charter),
    rewardItems: oneEach(ITEMS.chainOfOffice),
    onReward: [speak(yells("Two cheers for $N!")), after(3, speak(says("Three would be showy.")))],
  }),
];

export const UNDERCROFT: Hub = {
  quests: QUEST_ROWS,
  creatures: [
    person(
      CREATURES.prospector,
      "Ysolde Plumb",
      "Prospector",
      MODELS.dwarfWoman,
      "I came for silver, and so far I have struck filing.",
    ),
    person(
      CREATURES.pedlar,
      "Last Chance Larkin",
      "Supplies and Repairs",
      MODELS.trollMan,
      "No refunds. It has never come up.",
      selling(...ROAD_WARES),
      { npcFlags: NpcFlag.REPAIRER },
    ),
    beast(CREATURES.spinner, "Cellar Spinner", MODELS.spider, [8, 9], SPIDER, {
      loot: [drop(ITEMS.silk, 80, 2), ...chanceFind(6)],
      reflexes: [inFightEvery([16, 22], castsAtVictim(SPELLS.venom))],
    }),
    foe(CREATURES.doorwarden, "The Doorwarden", MODELS.skeleton, [9, 9], named(9), {
      type: CreatureType.UNDEAD,
      detection: 10,
      loot: [questDrop(ITEMS.vaultKey, 100), ...chanceFind(48)],
      reflexes: [onAggro(100, yells("We are closed!")), onDeath(says("Is it... five o'clock?"))],
    }),
    beast(CREATURES.dowager, "The Dowager", MODELS.spider, [10, 10], SPIDER, named(10), {
      scale: 3,
      meleeDamage: [10, 14],
      loot: [drop(ITEMS.silk, 100, 5), ...chanceFind(96)],
      spellList: [atVictim(SPELLS.web, [14, 18])],
      reflexes: [
        belowHealth(50, emotes("%s rings for the children."), summons(CREATURES.hatchling)),
        belowHealth(20, emotes("%s is not amused!"), castsOnItself(SPELLS.highDudgeon)),
      ],
    }),
    beast(CREATURES.hatchling, "Well-Bred Hatchling", MODELS.spider, [3, 3], SPIDER, { scale: 0.5 }),
  ],
  spawns: [
    standing(CREATURES.prospector, SITES.outpost, SITES.caveMouth),
    standing(CREATURES.pedlar, offset(SITES.outpost, 6, -6), SITES.caveMouth),
    ...marked(CAVE, "s").map((site) => ({
      ...standing(CREATURES.spinner, site, SITES.caveMouth),
      respawnSeconds: [150, 180] as const,
    })),
    ...herd(CREATURES.spinner, 7, SCREE, 36, 3),
    standing(CREATURES.doorwarden, WARDENS_POST, FIRST_HALL),
    standing(CREATURES.dowager, NEST, DEEP_HALL),
  ],
  objects: [
    questChest(OBJECTS.glowcap, "Glowcap", "PLANT", marked(CAVE, "g"), ITEMS.glowcap),
    meetingStone(OBJECTS.meetingStone, "Meeting Stone", offset(SITES.outpost, -8, 6), AREAS.cave),
    lockedDoor(OBJECTS.vaultDoor, "Vault Door", DOOR, LOCKS.vault),
    lockedChest(OBJECTS.charterChest, "Charter Chest", VAULT, LOCKS.vault, questDrop(ITEMS.charter, 100)),
  ],
  triggers: [trigger(TRIGGERS.deepHall, DEEP_HALL, 9)],
  locks: [{ id: LOCKS.vault, keys: [{ type: KeyType.ITEM, index: ITEMS.vaultKey, skillValue: 0 }] }],
  graveyards: [graveyard(9006, "Prospectors' Rest", offset(SITES.outpost, 25, 15))],
  spells: [
    spell(SPELLS.unlock, "Unlock", {
      says: "Opens a lock that this key fits.",
      is: [{ maxRange: MELEE_SPELL_RANGE }],
      does: [effect(SpellEffectType.OPEN_LOCK_ITEM, SpellTarget.OBJECT)],
    }),
    spell(SPELLS.venom, "Musty Venom", {
      says: "Deals 12 nature damage over 12 seconds.",
      is: [STRIKE, lasting(12), { school: School.NATURE, dispel: Dispel.POISON }],
      does: [lingeringDamage(3)],
    }),
    spell(SPELLS.web, "Do Stay", {
      says: "Roots for 4 seconds.",
      is: [magic(School.NATURE, 20), lasting(4), { mechanic: Mechanic.ROOT }],
      does: [aura(AuraType.MOD_ROOT, ENEMY)],
    }),
    spell(SPELLS.highDudgeon, "High Dudgeon", {
      says: "Speeds swings by 30% for 15 seconds.",
      is: [lasting(15)],
      does: [aura(AuraType.MOD_MELEE_HASTE, SELF, 30)],
    }),
  ],
  items: [
    junk(ITEMS.silk, "Dusty Silk", 15),
    questItem(ITEMS.glowcap, "Glowcap Head", "Good for reading by, or on toast."),
    questItem(
      ITEMS.vaultKey,
      "Vault Key",
      "It fits the vault's door and its chest.",
      casting(SPELLS.unlock, 0),
      { class: ItemClass.KEY, bagFamily: BagFamily.KEYS, stackSize: 1 },
    ),
    questItem(
      ITEMS.charter,
      "Charter of Middling",
      "Know all men by these presents that there is a town, more or less.",
    ),
    apparel(
      ITEMS.lampHelm,
      "Dented Pit Helmet",
      12,
      MAIL,
      InventoryType.HEAD,
      prize(ItemStatType.STAMINA, 4),
    ),
    apparel(
      ITEMS.lampHood,
      "Cobwebbed Hood",
      12,
      LEATHER,
      InventoryType.HEAD,
      prize(ItemStatType.STAMINA, 4),
    ),
    apparel(
      ITEMS.lampHat,
      "Faintly Glowing Hat",
      12,
      CLOTH,
      InventoryType.HEAD,
      prize(ItemStatType.STAMINA, 4),
    ),
    apparel(ITEMS.chainOfOffice, "Chain of Moderate Office", 14, GARMENT, InventoryType.NECK, {
      ...prize(ItemStatType.STAMINA, 5),
      quality: Quality.RARE,
    }),
  ],
};
