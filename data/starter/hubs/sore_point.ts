/** Contested land: a tower to take, a picket of each side, and a ring where anyone fights anyone. */
import { GameObjectType } from "../../client/game_objects.ts";
import { AuraType, SpellAttribute, SpellAttributeEx3 } from "../../client/spell_codes.ts";
import type { Area } from "../../client/tables.ts";
import { AreaFlag, Territory } from "../../client/territory.ts";
import type { CreatureModel } from "../../content/creatures.ts";
import { InventoryType, ItemStatType } from "../../content/items.ts";
import { type Creature, person, selling } from "../builders/creatures.ts";
import { area, graveyard, type Hub, portal, trigger } from "../builders/hubs.ts";
import { apparel, CLOTH, DAGGER, type ItemTraits, prize, weapon } from "../builders/items.ts";
import { thing } from "../builders/objects.ts";
import { type Placement, standing } from "../builders/spawns.ts";
import { ALL_SCHOOLS, aura, lastingUntilRemoved, SELF, spell } from "../builders/spells.ts";
import { SORE } from "../ids/sore_point.ts";
import { offset, type Site } from "../land/sites.ts";
import { SORE_SITES as SITES } from "../land/sore_point.ts";
import { where } from "../places.ts";
import { MODELS } from "../tables/models.ts";

const { creatures: C, factions, items, objects, triggers } = SORE;
/** An item counts four ranks of dishonor before the first of honor. */
const RANKS_BELOW = 4;
const FIRST_EXPLORATION_BIT = 2046;
const DOOR_YARDS = 3;
const WARES = selling(items.cloak, items.bracers, items.dagger);
const ORDERS = `Take the Last Word ${where(SITES.tower)}, $N. Stand by it, flagged, and outnumber them.`;

export const SORE_POINT: Hub = {
  areas: [
    contested(SORE.areas.zone, "Sore Point", 0, 0),
    contested(SORE.areas.ring, "The Frank Exchange", SORE.areas.zone, AreaFlag.ARENA),
  ],
  triggers: [
    trigger(triggers.wayIn, SITES.wayIn, DOOR_YARDS),
    trigger(triggers.wayOut, SITES.wayOut, DOOR_YARDS),
  ],
  portals: [portal(triggers.wayIn, SITES.arrival), portal(triggers.wayOut, offset(SITES.wayIn, 10, -10))],
  graveyards: [
    {
      ...graveyard(SORE.graveyards.common, "The Long Walk", offset(SITES.arrival, 25, 0)),
      zones: [SORE.areas.zone],
    },
    {
      ...graveyard(SORE.graveyards.tower, "The Short Walk", offset(SITES.tower, 0, 40)),
      zones: [SORE.areas.zone],
    },
  ],
  creatures: [
    guard(C.allianceGuard, "Tansy Picket", MODELS.guard, factions.alliance, ORDERS),
    guard(C.hordeGuard, "Ashfoot Picket", MODELS.orcMan, factions.horde, ORDERS),
    guard(
      C.referee,
      "Umpire Evenhand",
      MODELS.taurenMan,
      factions.referees,
      "In the ring, anything. Out here, me.",
    ),
    quartermaster(C.allianceQuartermaster, "Sergeant Chitty", MODELS.officer, factions.alliance),
    quartermaster(C.hordeQuartermaster, "Morga Docket", MODELS.orcWoman, factions.horde),
    cook(C.allianceCook, "Pim Ladle", MODELS.gnomeMan, factions.alliance),
    cook(C.hordeCook, "Old Gristle", MODELS.trollMan, factions.horde),
  ],
  spawns: [
    ...picket(SITES.alliancePicket, 1, C.allianceGuard, C.allianceQuartermaster, C.allianceCook),
    ...picket(SITES.hordePicket, -1, C.hordeGuard, C.hordeQuartermaster, C.hordeCook),
    standing(C.referee, SITES.ringside, SITES.tower),
  ],
  objects: [
    thing(objects.tower, "The Last Word", GameObjectType.CAPTURE_POINT, "BANNER", [SITES.tower], {
      captureYards: 30,
      sliderShownState: 9601,
      sliderState: 9602,
      neutralBandState: 9603,
      neutralPercent: 20,
      leastLead: 1,
      mostLead: 3,
      fastestSeconds: 100,
      slowestSeconds: 250,
    }),
    thing(objects.wayIn, "Way to Sore Point", GameObjectType.GENERIC, "BANNER", [SITES.wayIn], {}),
    thing(objects.wayOut, "Way to Harrowdell", GameObjectType.GENERIC, "BANNER", [SITES.wayOut], {}),
  ],
  items: [
    apparel(items.cloak, "Picket's Cloak", 10, CLOTH, InventoryType.CLOAK, forRank(1, ItemStatType.STAMINA)),
    apparel(
      items.bracers,
      "Corporal's Cuffs",
      12,
      CLOTH,
      InventoryType.WRISTS,
      forRank(2, ItemStatType.STAMINA),
    ),
    weapon(items.dagger, "The Final Point", 14, DAGGER, forRank(3, ItemStatType.AGILITY)),
  ],
  spells: [
    spell(SORE.spells.blessing, "Having the Last Word", {
      says: "Your side holds the tower. You deal 5% more damage in Sore Point.",
      is: [
        lastingUntilRemoved(),
        { attributes: SpellAttribute.CANNOT_BE_CANCELLED, attributesEx3: SpellAttributeEx3.OUTLASTS_DEATH },
      ],
      does: [aura(AuraType.MOD_DAMAGE_PERCENT_DONE, SELF, 5, ALL_SCHOOLS)],
    }),
  ],
};

function contested(id: number, name: string, parent: number, flags: number): Area {
  const explorationBit = FIRST_EXPLORATION_BIT + id - SORE.areas.zone;
  return area(id, name, SORE.map, explorationBit, { parent, flags, factionGroupMask: Territory.CONTESTED });
}

function forRank(rank: number, stat: number): ItemTraits {
  return { ...prize(stat, rank + 1), requiredHonorRank: RANKS_BELOW + rank };
}

function guard(
  entry: number,
  name: string,
  look: CreatureModel,
  factionTemplate: number,
  words: string,
): Creature {
  return person(entry, name, "", look, words, {
    factionTemplate,
    unitFlags: 0,
    health: [500, 500],
    meleeDamage: [20, 28],
    conduct: { isGuard: true },
  });
}

function quartermaster(entry: number, name: string, look: CreatureModel, factionTemplate: number): Creature {
  const words = "Rank first, $N, and then money. Ranks are read out on Thursdays.";
  return person(entry, name, "Quartermaster", look, words, WARES, { factionTemplate });
}

function cook(entry: number, name: string, look: CreatureModel, factionTemplate: number): Creature {
  return person(entry, name, "Cook", look, "I only do the soup. There's no honor in killing me.", {
    factionTemplate,
    unitFlags: 0,
    level: [1, 1],
    health: [40, 40],
    meleeDamage: [1, 2],
    conduct: { isCivilian: true, isDefensive: true },
  });
}

/** `ahead` is 1 where the tower lies to its north. */
function picket(site: Site, ahead: number, guard: number, quartermaster: number, cook: number): Placement[] {
  return [
    standing(guard, offset(site, 8 * ahead, 6), SITES.tower),
    standing(guard, offset(site, 8 * ahead, -6), SITES.tower),
    standing(quartermaster, site, SITES.tower),
    standing(cook, offset(site, 0, 45), site),
  ];
}
