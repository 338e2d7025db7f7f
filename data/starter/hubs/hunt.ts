/** The valley's war effort: Middling lays in stores, rings its bell, and hunts a very large boar. */
import { GameObjectType } from "../../client/game_objects.ts";
import { CreatureRank } from "../../content/creatures.ts";
import { InventoryType } from "../../content/items.ts";
import { QuestSpecialFlag } from "../../content/quests.ts";
import type { WarEffort } from "../../content/war_effort.ts";
import { beast, HOSTILE, named, person } from "../builders/creatures.ts";
import { eventSpawnId } from "../builders/events.ts";
import type { Hub } from "../builders/hubs.ts";
import { apparel, CLOTH } from "../builders/items.ts";
import { drop } from "../builders/loot.ts";
import { thing } from "../builders/objects.ts";
import { oneEach, type Quest, quest } from "../builders/quests.ts";
import { standing } from "../builders/spawns.ts";
import { AREAS, ITEMS } from "../ids.ts";
import {
  EVENT_CREATURES as C,
  EVENT_ITEMS,
  EVENT_OBJECTS,
  EVENT_QUESTS as Q,
  EVENT_STATES as S,
  EVENTS,
} from "../ids/events.ts";
import { offset, type Site, SITES } from "../land/sites.ts";
import { where } from "../places.ts";
import { MODELS } from "../tables/models.ts";

const YARD = offset(SITES.town, 24, 8);
const LAIR: Site = { x: -100, y: -120 };
const TIERS = [0, 1, 2, 3, 4];
const BUNDLE = 5;

export const THE_HUNT: WarEffort = {
  name: "The Great Hunt",
  zones: [AREAS.valley],
  events: [EVENTS.huntStores, EVENTS.huntCarts, EVENTS.huntBell, EVENTS.hunt, EVENTS.huntOver],
  supplies: [
    { name: "Scuffed Hides", quests: [Q.hides], goal: 20, state: S.hides, goalState: S.hidesGoal },
    { name: "Dried Meat", quests: [Q.meat], goal: 10, state: S.meat, goalState: S.meatGoal },
  ],
  piles: [{ supplies: [S.hides, S.meat], tiers: TIERS.map((tier) => eventSpawnId(EVENTS.huntStores, tier)) }],
  transportDays: 2,
  daysLeftState: S.daysLeft,
  gong: { quest: Q.bell, tidings: [`$N has rung the bell. The Turnip King is awake ${where(LAIR)}.`] },
  warHours: 2,
  champions: [{ entry: C.turnipKing, greeting: "GRONK.", event: EVENTS.kingFallen }],
};

const storekeeper = standing(C.storekeeper, YARD, SITES.town);

export const HUNT: Hub = {
  events: [
    {
      id: EVENTS.huntStores,
      name: "Great Hunt: stores",
      creatures: [storekeeper],
      objects: TIERS.map((tier) => ({ entry: EVENT_OBJECTS.stores, site: offset(YARD, 3, 2 * tier - 4) })),
      quests: [Q.hides, Q.meat],
    },
    { id: EVENTS.huntCarts, name: "Great Hunt: carts", creatures: [standing(C.carter, YARD, SITES.town)] },
    {
      id: EVENTS.huntBell,
      name: "Great Hunt: the bell",
      creatures: [standing(C.bellRinger, YARD, SITES.town)],
      quests: [Q.bell],
    },
    { id: EVENTS.hunt, name: "Great Hunt: the chase", creatures: [standing(C.turnipKing, LAIR, SITES.town)] },
    { id: EVENTS.huntOver, name: "Great Hunt: over", objects: [{ entry: EVENT_OBJECTS.trophy, site: YARD }] },
    {
      id: EVENTS.kingFallen,
      name: "Great Hunt: the king has fallen",
      creatures: [standing(C.huntMaster, offset(LAIR, 12, 0), LAIR)],
      quests: [Q.huntsEnd],
    },
  ],
  creatures: [
    person(
      C.storekeeper,
      "Barnaby Larder",
      "Hunt Stores",
      MODELS.merchant,
      `Nobody hunts the Turnip King on an empty stomach. So far I have $${S.hides}w hides of $${S.hidesGoal}w, ` +
        `and $${S.meat}w strips of meat of $${S.meatGoal}w.`,
    ),
    person(
      C.carter,
      "Slow Wilmot",
      "Hunt Carter",
      MODELS.man,
      `Days until it is all carted: $${S.daysLeft}w.`,
    ),
    person(C.bellRinger, "Nell Clapper", "Keeper of the Bell", MODELS.dwarfWoman, "All is ready but me."),
    person(C.huntMaster, "Sir Aubrey Late", "Master of the Hunt", MODELS.officer, "I was just behind you."),
    beast(C.turnipKing, "The Turnip King", MODELS.boar, [6, 6], HOSTILE, named(6), {
      rank: CreatureRank.ELITE,
      scale: 2,
      loot: [drop(ITEMS.hide, 100, 5), drop(ITEMS.meat, 100, 5)],
    }),
  ],
  objects: [
    thing(EVENT_OBJECTS.stores, "Hunt Stores", GameObjectType.GENERIC, "CRATE", [], {}),
    thing(EVENT_OBJECTS.trophy, "Banner of the Great Hunt", GameObjectType.GENERIC, "BANNER", [], {}),
  ],
  items: [apparel(EVENT_ITEMS.huntCloak, "Huntsman's Spare Cloak", 8, CLOTH, InventoryType.CLOAK)],
  quests: [
    supplying(Q.hides, "Hides for the Hunt", "Scuffed Hides", ITEMS.hide),
    supplying(Q.meat, "Meat for the Hunt", "Strips of Dried Meat", ITEMS.meat),
    quest(Q.bell, "Ring the Bell", {
      from: C.bellRinger,
      level: 5,
      minLevel: 1,
      experience: 50,
      specialFlags: QuestSpecialFlag.REPEATABLE,
      details: "One pull wakes the Turnip King, and he stays up for two hours. I would rather it was you.",
      offerRewardText: "There. Now it is your fault.",
    }),
    quest(Q.huntsEnd, "In at the Death", {
      from: C.huntMaster,
      level: 6,
      minLevel: 1,
      experience: 400,
      details: "Everyone who is here before the hunt ends was here all along. That is the custom.",
      offerRewardText: "Well done, all of us.",
      rewardItems: oneEach(EVENT_ITEMS.huntCloak),
    }),
  ],
};

function supplying(id: number, title: string, goods: string, item: number): Quest {
  return quest(id, title, {
    from: C.storekeeper,
    level: 3,
    minLevel: 1,
    experience: 50,
    specialFlags: QuestSpecialFlag.REPEATABLE,
    details: `I take ${goods}, ${BUNDLE} at a time, from anyone, until the stores are full.`,
    objectives: `Loot ${BUNDLE} ${goods} from Bristly Shoats in Turnip Meadow ${where(SITES.meadow)}.`,
    requestItemsText: "There is still room on the shelf.",
    offerRewardText: "On the pile with it.",
    requiredItems: [{ item, count: BUNDLE }],
  });
}
