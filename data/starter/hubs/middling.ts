/** The town, with every service for both sides. */
import { Rank } from "../../client/reputation.ts";
import { KnownSpell, SpellEffectType, SpellTarget } from "../../client/spell_codes.ts";
import { NpcFlag } from "../../content/creatures.ts";
import {
  Bonding,
  GUILD_CHARTER,
  InventoryType,
  ItemFlag,
  type ItemTemplate,
  RED_PAPER,
  WRAPPINGS,
} from "../../content/items.ts";
import { atPeaceEvery, says } from "../builders/behaviour.ts";
import { type Creature, person, selling } from "../builders/creatures.ts";
import { graveyard, type Hub, trigger } from "../builders/hubs.ts";
import {
  apparel,
  bag,
  BOW,
  casting,
  CLOTH,
  DAGGER,
  item,
  type ItemTraits,
  LEATHER,
  MACE,
  MAIL,
  SHIELD,
  STAFF,
  SWORD,
  weapon,
} from "../builders/items.ts";
import { chair, duelFlag, mailbox } from "../builders/objects.ts";
import { patrolling, ring, standing } from "../builders/spawns.ts";
import { castIn, effect, MINUTE, SELF, spell } from "../builders/spells.ts";
import { CREATURES, ITEMS, MIDDLING_FACTION, OBJECTS, SPELLS, TRIGGERS } from "../ids.ts";
import { EVENT_ITEMS, SHOW_CONDITION } from "../ids/events.ts";
import { INN, marked } from "../land/interiors.ts";
import { offset, type Site, SITES } from "../land/sites.ts";
import { MODELS } from "../tables/models.ts";

const { CHEST, ROBE, LEGS } = InventoryType;

const SHOP_LEVEL = { requiredLevel: 4 } as const;
const HEARTHSTONE: ItemTraits = {
  ...casting(SPELLS.hearthstone, 15 * MINUTE),
  maxCount: 1,
  bonding: Bonding.ON_PICK_UP,
};

const SMITHS_WORK: readonly ItemTemplate[] = [
  weapon(ITEMS.townSword, "Adequate Sword", 7, SWORD, SHOP_LEVEL),
  weapon(ITEMS.townMace, "Serviceable Mace", 7, MACE, SHOP_LEVEL),
  weapon(ITEMS.townDagger, "Passable Dagger", 7, DAGGER, SHOP_LEVEL),
  weapon(ITEMS.townStaff, "Unobjectionable Staff", 7, STAFF, SHOP_LEVEL),
  apparel(ITEMS.townShield, "Reasonable Shield", 7, SHIELD, InventoryType.SHIELD, SHOP_LEVEL),
  apparel(ITEMS.mailShirt, "Middling Mail Shirt", 7, MAIL, CHEST, SHOP_LEVEL),
  apparel(ITEMS.mailLeggings, "Middling Mail Leggings", 7, MAIL, LEGS, SHOP_LEVEL),
];

const TAILORS_WORK: readonly ItemTemplate[] = [
  apparel(ITEMS.leatherTunic, "Sensible Tunic", 7, LEATHER, CHEST, SHOP_LEVEL),
  apparel(ITEMS.leatherBreeches, "Sensible Breeches", 7, LEATHER, LEGS, SHOP_LEVEL),
  apparel(ITEMS.woolRobe, "Itchy Robe", 7, CLOTH, ROBE, SHOP_LEVEL),
  apparel(ITEMS.woolHose, "Itchier Hose", 7, CLOTH, LEGS, SHOP_LEVEL),
];

const TOWNSFOLK: readonly Creature[] = [
  person(
    CREATURES.reeve,
    "Odile Parsimony",
    "Reeve of Middling",
    MODELS.woman,
    "Welcome to Middling: it could be worse. Trainers are north of the square, shops east, the bank, auctions and post west, and the inn south.",
  ),
  person(
    CREATURES.innkeeper,
    "Dorcas Gudgeon",
    "Innkeeper",
    MODELS.dwarfWoman,
    "Beds, pies and cider. Two of the three are safe.",
    selling(ITEMS.bread, ITEMS.water, ITEMS.pie, ITEMS.cider),
    { npcFlags: NpcFlag.INNKEEPER },
  ),
  person(
    CREATURES.banker,
    "Mister Tuppence",
    "Banker",
    MODELS.gnomeMan,
    "Your things will be exactly where you left them. We pay no interest, and take none.",
    { npcFlags: NpcFlag.BANKER },
  ),
  person(
    CREATURES.auctioneer,
    "Gavel Merriweather",
    "Auctioneer",
    MODELS.gnomeMan,
    "Going, going, and in due course gone. Do not scratch your nose in here.",
    { npcFlags: NpcFlag.AUCTIONEER },
  ),
  person(
    CREATURES.guildMaster,
    "Quorum Pettifer",
    "Guild Master",
    MODELS.gnomeMan,
    "Two people are an argument. With a charter they are an institution.",
    { npcFlags: NpcFlag.GUILD_MASTER },
  ),
  person(
    CREATURES.tabardDesigner,
    "Blazon Threadgold",
    "Tabard Designer",
    MODELS.orcMan,
    "Everyone asks for a lion. Nobody here has seen one, so I have had no complaints.",
    selling(ITEMS.guildTabard, RED_PAPER),
    { npcFlags: NpcFlag.TABARD_DESIGNER },
  ),
  person(
    CREATURES.smith,
    "Gorse Hammerlow",
    "Smith",
    MODELS.orcMan,
    "I mend anything that was not my fault.",
    selling(...SMITHS_WORK.map(({ entry }) => entry)),
    { npcFlags: NpcFlag.REPAIRER },
  ),
  person(
    CREATURES.grocer,
    "Pim Barleycorn",
    "Food and Drink",
    MODELS.merchant,
    "All fresh, in its day.",
    {
      wares: [
        ...[ITEMS.bread, ITEMS.water, ITEMS.meat, ITEMS.pie, ITEMS.cider].map((item) => ({ item })),
        { item: EVENT_ITEMS.toffeeTurnip, condition: SHOW_CONDITION },
      ],
    },
  ),
  person(
    CREATURES.fletcher,
    "Wren Nock",
    "Bows and Arrows",
    MODELS.elfWoman,
    "My customers throw everything I sell them away. I love them dearly.",
    selling(ITEMS.arrow, ITEMS.barbedArrow, ITEMS.townBow, ITEMS.quiver),
  ),
  person(
    CREATURES.apothecary,
    "Mama Henbane",
    "Potions and Reagents",
    MODELS.trollWoman,
    "Shake well, then shake the bottle.",
    {
      wares: [{ item: ITEMS.gooseDown }, { item: ITEMS.potion }, { item: ITEMS.strongPotion }, {
        item: ITEMS.manaPotion,
        stock: { most: 3, restockSeconds: 300 },
      }],
    },
  ),
  person(
    CREATURES.bagmaker,
    "Hob Gusset",
    "Bags and Clothes",
    MODELS.taurenMan,
    "A bag is only a hole with manners.",
    selling(ITEMS.pouch, ITEMS.satchel, ITEMS.freemansSatchel, ...TAILORS_WORK.map(({ entry }) => entry)),
  ),
  person(
    CREATURES.constable,
    "Constable Plod-Ferrers",
    "The Law",
    MODELS.guard,
    "Move along. Or stay. I am not fussy.",
  ),
  person(
    CREATURES.turnipCandidate,
    "Alder Neep",
    "Turnip Party",
    MODELS.dwarfMan,
    "A turnip in every pot, whether you like it or not.",
  ),
  person(
    CREATURES.leekCandidate,
    "Allie Umm",
    "Leek Party",
    MODELS.gnomeWoman,
    "It is time for a change, and it is long and green.",
  ),
  person(CREATURES.watchman, "Watchman Dawdle", "Town Watch", MODELS.guard, "Cannot stop. Well, I can.", {
    reflexes: [atPeaceEvery([120, 240], says("Some o'clock, and all is middling!"))],
  }),
];

export const MIDDLING: Hub = {
  creatures: TOWNSFOLK.map((each) => ({ ...each, factionTemplate: MIDDLING_FACTION })),
  spawns: [
    standing(CREATURES.reeve, SITES.town, SITES.camp),
    standing(CREATURES.innkeeper, marked(INN, "I")[0], SITES.town),
    ...[
      [CREATURES.banker, 0, 24],
      [CREATURES.auctioneer, -6, 23],
      [CREATURES.guildMaster, -11, 20],
      [CREATURES.tabardDesigner, -14, 17],
      [CREATURES.constable, 8, 12],
      [CREATURES.turnipCandidate, -8, 10],
      [CREATURES.leekCandidate, -8, -8],
      [CREATURES.smith, 14, -22],
      [CREATURES.fletcher, 7, -25],
      [CREATURES.grocer, 0, -26],
      [CREATURES.apothecary, -7, -25],
      [CREATURES.bagmaker, -14, -22],
    ].map(([entry, north, west]) => standing(entry, inTown(north, west), SITES.town)),
    patrolling(CREATURES.watchman, ring(6, inTown(12, -5), 26).map((site) => ({ ...site, waitSeconds: 8 }))),
  ],
  objects: [
    duelFlag(OBJECTS.duelFlag, "Duel Flag"),
    mailbox(OBJECTS.mailbox, "Pillar Box", [
      inTown(-3, 20),
      offset(SITES.start, -4, -3),
      offset(SITES.hordeStart, -4, -3),
    ]),
    chair(OBJECTS.chair, "Tolerable Chair", marked(INN, "c")),
  ],
  triggers: [trigger(TRIGGERS.inn, SITES.inn, 13)],
  graveyards: [graveyard(9003, "Middling Churchyard", inTown(-45, -30))],
  items: [
    ...SMITHS_WORK,
    ...TAILORS_WORK,
    weapon(ITEMS.townBow, "Decent Bow", 7, BOW, SHOP_LEVEL),
    item(ITEMS.hearthstone, "Hearthstone", 0, HEARTHSTONE),
    item(GUILD_CHARTER, "Charter of Fellowship", 0, {
      maxCount: 1,
      stackSize: 1,
      bonding: Bonding.ON_PICK_UP,
    }),
    item(ITEMS.guildTabard, "Fellowship Tabard", 250, { inventoryType: InventoryType.TABARD, stackSize: 1 }),
    item(RED_PAPER, "Red Paper", 10, { flags: ItemFlag.WRAPPER, stackSize: 10 }),
    item(WRAPPINGS.get(RED_PAPER)!, "Red Parcel", 0, { flags: ItemFlag.WRAPPER, stackSize: 1 }),
    item(ITEMS.freemansSatchel, "Freeman's Holdall", 100, bag(12), {
      requiredFaction: MIDDLING_FACTION,
      requiredFactionRank: Rank.FRIENDLY,
    }),
  ],
  spells: [
    spell(KnownSpell.BIND, "Make Yourself at Home", {
      says: "Makes this inn your home, and gives you a hearthstone if you have none.",
      is: [{ maxRange: 10 }],
      does: [effect(SpellEffectType.BIND, SpellTarget.ANY_UNIT), {
        ...effect(SpellEffectType.CREATE_ITEM, SpellTarget.ANY_UNIT, 1),
        itemType: ITEMS.hearthstone,
      }],
    }),
    spell(SPELLS.hearthstone, "Hearthstone", {
      says: "Takes you home.",
      is: [castIn(10)],
      does: [{ ...effect(SpellEffectType.TELEPORT_UNITS, SELF), targetB: SpellTarget.HOME }],
    }),
  ],
};

function inTown(north: number, west: number): Site {
  return offset(SITES.town, north, west);
}
