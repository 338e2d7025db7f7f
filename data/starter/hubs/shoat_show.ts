/** The valley's calendar: every fourth weekend, shoats are shown in the town square, between two braziers. */
import { ConditionType } from "../../content/conditions.ts";
import { ScheduleType } from "../../content/world_events.ts";
import { person } from "../builders/creatures.ts";
import { eventSpawnId } from "../builders/events.ts";
import type { Hub } from "../builders/hubs.ts";
import { consumable, Cooldown, item } from "../builders/items.ts";
import { oneEach, quest } from "../builders/quests.ts";
import { standing } from "../builders/spawns.ts";
import { CREATURES, ITEMS, OBJECTS, SPELLS } from "../ids.ts";
import {
  EVENT_CREATURES,
  EVENT_ITEMS,
  EVENT_QUESTS,
  EVENTS,
  SHOW_CONDITION,
  SHOW_HOLIDAY,
} from "../ids/events.ts";
import { offset, SITES } from "../land/sites.ts";
import { where } from "../places.ts";
import { MODELS } from "../tables/models.ts";

const DAY_MINUTES = 24 * 60;
const A_SATURDAY = Date.UTC(2006, 0, 7);
const AT_SIX = Date.UTC(2006, 0, 7, 18);
const FAR_OFF = Date.UTC(2200, 0, 1);
/** Its place among the show's creatures. */
const WINNER = 1;

export const SHOAT_SHOW: Hub = {
  events: [
    {
      id: EVENTS.show,
      name: "Shoat Show",
      holiday: SHOW_HOLIDAY,
      schedule: {
        type: ScheduleType.BY_DATE,
        everyMinutes: 28 * DAY_MINUTES,
        lengthMinutes: 2 * DAY_MINUTES,
        dates: [A_SATURDAY, FAR_OFF],
      },
      creatures: [
        ...[-3, 0, 3].map((west) => standing(CREATURES.shoat, offset(SITES.town, 6, west), SITES.town)),
        standing(EVENT_CREATURES.steward, offset(SITES.town, 9, 0), SITES.town),
      ],
      objects: [-6, 6].map((west) => ({ entry: OBJECTS.brazier, site: offset(SITES.town, 6, west) })),
      quests: [EVENT_QUESTS.bestInShow],
    },
    {
      id: EVENTS.prizeGiving,
      name: "Prize-giving",
      linkedTo: EVENTS.show,
      schedule: {
        type: ScheduleType.BY_DATE,
        everyMinutes: DAY_MINUTES,
        lengthMinutes: 120,
        dates: [AT_SIX, FAR_OFF],
      },
      changes: [{
        spawn: eventSpawnId(EVENTS.show, WINNER),
        entry: 0,
        displayId: MODELS.boar.displayId,
        startSpell: 0,
        endSpell: 0,
      }],
    },
  ],
  conditions: [{
    id: SHOW_CONDITION,
    type: ConditionType.HOLIDAY,
    values: [SHOW_HOLIDAY, 0, 0, 0],
    isReversed: false,
  }],
  creatures: [
    person(
      EVENT_CREATURES.steward,
      "Odile Crackling",
      "Show Steward",
      MODELS.woman,
      "Every fourth weekend, rain or shine. Prizes are at six, and the grocer has toffee turnips while we last.",
    ),
  ],
  items: [
    item(EVENT_ITEMS.toffeeTurnip, "Toffee Turnip", 2, consumable(SPELLS.eatWell, Cooldown.FOOD)),
    item(EVENT_ITEMS.rosette, "Highly Commended Rosette", 25, { description: "For taking part." }),
  ],
  quests: [
    quest(EVENT_QUESTS.bestInShow, "A Fair Comparison", {
      from: EVENT_CREATURES.steward,
      level: 2,
      minLevel: 1,
      experience: 100,
      details:
        "The judges cannot tell a glossy coat until they have a scuffed one to hold beside it. The wild " +
        `shoats of Turnip Meadow ${
          where(SITES.meadow)
        } have never been brushed. Be back before the show ends.`,
      objectives: `Loot 3 Scuffed Hides from Bristly Shoats in Turnip Meadow ${where(SITES.meadow)}.`,
      requestItemsText: "The judges are guessing.",
      offerRewardText: "Dreadful. Just what we needed. Have a rosette.",
      requiredItems: [{ item: ITEMS.hide, count: 3 }],
      rewardItems: oneEach(EVENT_ITEMS.rosette),
    }),
  ],
};
