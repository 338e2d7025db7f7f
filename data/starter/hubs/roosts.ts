/** The flight masters. */
import type { TaxiNode } from "../../client/taxi.ts";
import { type CreatureModel, NpcFlag } from "../../content/creatures.ts";
import { type Creature, person } from "../builders/creatures.ts";
import type { Hub } from "../builders/hubs.ts";
import { type Placement, standing } from "../builders/spawns.ts";
import { CREATURES } from "../ids.ts";
import { offset } from "../land/sites.ts";
import { ASHFOOT_ROOST, TANSY_ROOST, TOWN_ROOST } from "../tables/flights.ts";
import { MODELS } from "../tables/models.ts";

export const ROOSTS: Hub = {
  creatures: [
    master(
      CREATURES.tansyFlier,
      "Wilf Updraught",
      MODELS.man,
      "Striders can fly, $N. They just won't for free.",
    ),
    master(CREATURES.townFlier, "Petra Layover", MODELS.gnomeWoman, "Everyone changes at Middling."),
    master(CREATURES.ashfootFlier, "Grub Tailwind", MODELS.orcMan, "Hold the neck. Not that hard."),
  ],
  spawns: [
    beside(CREATURES.tansyFlier, TANSY_ROOST),
    beside(CREATURES.townFlier, TOWN_ROOST),
    beside(CREATURES.ashfootFlier, ASHFOOT_ROOST),
  ],
};

function master(entry: number, name: string, look: CreatureModel, greeting: string): Creature {
  return person(entry, name, "Flight Master", look, greeting, { npcFlags: NpcFlag.FLIGHT_MASTER });
}

function beside(entry: number, roost: TaxiNode): Placement {
  return standing(entry, offset(roost, -2, 0), roost);
}
