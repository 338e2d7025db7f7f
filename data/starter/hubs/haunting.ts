/** The valley's invasion: its dead landlords come back for the rent. */
import { GameObjectType } from "../../client/game_objects.ts";
import { AuraType } from "../../client/spell_codes.ts";
import { CreatureType } from "../../content/creatures.ts";
import type { Front, Invasion } from "../../content/invasion.ts";
import { InventoryType } from "../../content/items.ts";
import { type Creature, foe, named, person, selling } from "../builders/creatures.ts";
import type { Occasion } from "../builders/events.ts";
import type { Hub } from "../builders/hubs.ts";
import { apparel, CLOTH, item } from "../builders/items.ts";
import { drop } from "../builders/loot.ts";
import { thing } from "../builders/objects.ts";
import { oneEach, quest } from "../builders/quests.ts";
import { standing } from "../builders/spawns.ts";
import { ALL_SCHOOLS, aura, lasting, MINUTE, SELF, spell } from "../builders/spells.ts";
import { AREAS, ITEMS } from "../ids.ts";
import {
  EVENT_CREATURES as C,
  EVENT_ITEMS as I,
  EVENT_OBJECTS,
  EVENT_QUESTS as Q,
  EVENT_SPELLS,
  EVENT_STATES as S,
  EVENTS,
} from "../ids/events.ts";
import { offset, type Site, SITES } from "../land/sites.ts";
import { onGround, STARTER_MAP, where } from "../places.ts";
import { MODELS } from "../tables/models.ts";

const WEST: Site = { x: 110, y: 190 };
const EAST: Site = { x: 180, y: -135 };
const TOWN_END: Site = { x: -100, y: -20 };
const PORCH = offset(SITES.town, 24, -8);
const TOKENS_FOR_A_WRIT = 2;
const UNDEAD: Partial<Creature> = { type: CreatureType.UNDEAD };
/** Three tenants' worth. */
const MILESTONE: Partial<Creature> = { health: [45, 45], greeting: undefined };

export const THE_HAUNTING: Invasion = {
  name: "Quarter Day",
  event: EVENTS.haunting,
  battlesWonState: S.battlesWon,
  milestones: [{ battles: 2, events: [EVENTS.hauntingWanes] }, { battles: 4, events: [EVENTS.hauntingOver] }],
  lullMinutes: [10, 15],
  fronts: [
    front("West Fields", EVENTS.westFields, WEST, S.westAttacked, S.westLeft),
    front("East Fields", EVENTS.eastFields, EAST, S.eastAttacked, S.eastLeft),
  ],
  herald: {
    entry: C.crier,
    onArrival: ["Oyez! The rent is due, and has been for three hundred years!"],
    meanwhile: ["Interest is accruing!", "This is a final notice! So was the last!"],
    onDefeat: ["We shall be writing to you!"],
  },
  necropolis: { heart: C.landlord, parts: { creature: [], gameObject: [] } },
  camps: {
    circle: EVENT_OBJECTS.claim,
    parts: { creature: [], gameObject: [] },
    garrisons: [{ common: [C.tenant], rare: [C.oldTenant] }],
    shard: C.milestone,
    damagePerMinion: 15,
    crackedShard: C.crackedMilestone,
    cultist: C.bailiff,
    cultists: 2,
    shadow: C.arrear,
    taunts: ["That does not even cover the postage."],
    price: {
      item: I.rentToken,
      count: TOKENS_FOR_A_WRIT,
      offer: "Here are 2 Rent Tokens. Fetch your superior.",
    },
    blessing: EVENT_SPELLS.relief,
  },
  cities: [{
    name: "Middling Road",
    zone: AREAS.valley,
    map: STARTER_MAP,
    gates: [{ ...onGround(TOWN_END), orientation: 0, path: 0 }],
    prize: C.rentBook,
  }],
  raid: { leaders: [C.rentCollector], cries: ["I know you are in there!"], escort: C.clerk, escorts: [1, 2] },
};

export const HAUNTING: Hub = {
  events: [
    {
      id: EVENTS.haunting,
      name: "Quarter Day",
      creatures: [standing(C.sexton, PORCH, SITES.town)],
      quests: [Q.tokens, Q.rentBook],
    },
    estate(EVENTS.westFields, "West Fields", WEST, [offset(WEST, 22, 22), offset(WEST, -22, -22)]),
    estate(EVENTS.eastFields, "East Fields", EAST, [offset(EAST, -10, 0)]),
    {
      id: EVENTS.hauntingWanes,
      name: "Quarter Day: half won",
      creatures: [standing(C.pedlar, offset(PORCH, 0, -4), SITES.town)],
    },
    { id: EVENTS.hauntingOver, name: "Quarter Day: won", creatures: [standing(C.pedlar, PORCH, SITES.town)] },
  ],
  creatures: [
    person(
      C.sexton,
      "Mordecai Spade",
      "Sexton",
      MODELS.undeadMan,
      `The old landlords are up. West Fields ${where(WEST)} has $${S.westLeft}w, East Fields ${
        where(EAST)
      } has ` +
        `$${S.eastLeft}w, and we have won $${S.battlesWon}w battles. Put down tenants until their milestone cracks, ` +
        `pay each bailiff ${TOKENS_FOR_A_WRIT} Rent Tokens, and deal with what comes. Their collector waits on the ` +
        `road ${where(TOWN_END)}.`,
    ),
    person(
      C.pedlar,
      "Tabitha Windfall",
      "Victory Goods",
      MODELS.gnomeWoman,
      "I always believed in you.",
      selling(ITEMS.potion, I.sextonsGloves),
    ),
    person(C.crier, "The Late Crier", "", MODELS.skeleton, "I only read them out.", UNDEAD),
    person(C.landlord, "Absentee Landlord", "", MODELS.spirit, "I leave all that to my milestones.", UNDEAD, {
      scale: 3,
    }),
    person(C.milestone, "Grasping Milestone", "", MODELS.totem, "", MILESTONE),
    person(C.crackedMilestone, "Cracked Milestone", "", MODELS.totem, "", MILESTONE),
    person(
      C.bailiff,
      "Spectral Bailiff",
      "",
      MODELS.undeadWoman,
      `Complaints cost ${TOKENS_FOR_A_WRIT} Rent Tokens.`,
      UNDEAD,
    ),
    person(C.rentBook, "Dropped Rent Book", "", MODELS.totem, "It lies open at your name."),
    foe(C.tenant, "Former Tenant", MODELS.skeleton, [3, 4], UNDEAD, { loot: [drop(I.rentToken, 100, 2)] }),
    foe(C.oldTenant, "Sitting Tenant", MODELS.skeleton, [5, 5], UNDEAD, named(5), {
      loot: [drop(I.rentToken, 100, 8)],
    }),
    foe(C.arrear, "Compound Interest", MODELS.spirit, [5, 5], UNDEAD, named(5), {
      loot: [drop(ITEMS.potion, 100)],
    }),
    foe(C.rentCollector, "The Rent Collector", MODELS.skeleton, [6, 6], UNDEAD, named(6), { scale: 1.5 }),
    foe(C.clerk, "Deceased Clerk", MODELS.skeleton, [2, 2], UNDEAD),
  ],
  objects: [thing(EVENT_OBJECTS.claim, "Notice of Claim", GameObjectType.GENERIC, "BANNER", [], {})],
  items: [
    item(I.rentToken, "Rent Token", 1, { stackSize: 20, description: "No longer legal tender." }),
    apparel(I.sextonsGloves, "Sexton's Digging Gloves", 8, CLOTH, InventoryType.HANDS),
  ],
  spells: [
    spell(EVENT_SPELLS.relief, "Rent Relief", {
      says: "Increases all damage dealt by 10% for 30 min.",
      is: [lasting(30 * MINUTE)],
      does: [aura(AuraType.MOD_DAMAGE_PERCENT_DONE, SELF, 10, ALL_SCHOOLS)],
    }),
  ],
  quests: [
    quest(Q.tokens, "Back Rent", {
      from: C.sexton,
      level: 4,
      minLevel: 1,
      experience: 300,
      details: "They were buried with their rent, and I should like it back in the ground.",
      objectives: `Loot 4 Rent Tokens from Former Tenants in West Fields ${where(WEST)} or East Fields ${
        where(EAST)
      }.`,
      requestItemsText: "The holes are dug.",
      offerRewardText: "Paid in full. Take my gloves: I have a feeling I shall not be short of work.",
      requiredItems: [{ item: I.rentToken, count: 4 }],
      rewardItems: oneEach(I.sextonsGloves),
    }),
    quest(Q.rentBook, "Closing the Books", {
      from: C.rentBook,
      to: C.sexton,
      level: 6,
      minLevel: 1,
      experience: 400,
      details:
        "Everyone in the valley is in here, and the sums have sums. The sexton will know where to put it.",
      offerRewardText: "Six feet should do.",
    }),
  ],
};

function front(name: string, event: number, site: Site, attackState: number, remainingState: number): Front {
  const herald = { ...onGround(offset(site, 0, 6)), orientation: 0 };
  return {
    name,
    zone: AREAS.valley,
    map: STARTER_MAP,
    event,
    necropolises: 1,
    herald,
    attackState,
    remainingState,
  };
}

function estate(id: number, name: string, site: Site, camps: readonly Site[]): Occasion {
  return {
    id,
    name: `Quarter Day: ${name}`,
    creatures: [standing(C.landlord, site, SITES.town)],
    objects: camps.map((camp) => ({ entry: EVENT_OBJECTS.claim, site: camp })),
  };
}
