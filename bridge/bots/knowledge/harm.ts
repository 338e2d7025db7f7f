/** Where harm lies or is about to fall, and where to stand instead. */
import { flatDistance, stepFrom } from "../../../lib/geometry.ts";
import { TAU } from "../../../lib/math.ts";
import type { Hazard, Place } from "../../sdk/mod.ts";
import type { Bot } from "../bot.ts";
import type { Spot } from "./directions.ts";

/** A place is seen a little late, so the rim counts as inside, and a refuge lies further out still. */
const RIM_YARDS = 0.5;
const REFUGE_YARDS = 1.5;
const DIRECTIONS = 12;
export const NO_WAY_OUT = "no way out of harm";

export function harmAt(bot: Bot, spot: Spot = bot.self.pos): Hazard | undefined {
  return hazardsOf(bot).find((hazard) => covers(hazard, spot, RIM_YARDS));
}

/** One who cannot get away fights on. */
export function harmToLeave(bot: Bot): Hazard | undefined {
  return bot.self.rooted || bot.shelf.has(NO_WAY_OUT) ? undefined : harmAt(bot);
}

/** In each direction from `centre`, the first of these distances that is safe. Those nearest to us come first. */
export function refugesRound(bot: Bot, centre: Place, distances: readonly number[]): Place[] {
  const hazards = hazardsOf(bot);
  const refuges = Array.from(
    { length: DIRECTIONS },
    (_, i) =>
      distances.map((yards) => stepFrom(centre, TAU * i / DIRECTIONS, yards))
        .find((spot) => !hazards.some((hazard) => covers(hazard, spot, REFUGE_YARDS))) ?? [],
  ).flat();
  return refuges.sort((one, other) => bot.distanceTo(one) - bot.distanceTo(other));
}

/** Outside fights and dungeons there is none worth the search. */
function hazardsOf({ self, state }: Bot): readonly Hazard[] {
  return self.alive && (self.inCombat || self.dungeon) ? state.hazards() : [];
}

function covers(hazard: Hazard, { x, y }: Spot, margin: number): boolean {
  return flatDistance(hazard, { x, y, z: 0 }) <= hazard.radius + margin;
}
