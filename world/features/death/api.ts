import type { Place } from "../../../data/content/players.ts";
import type { Player } from "../../kernel/entity.ts";
import { afterlife } from "./afterlife.ts";

export { leaveBones, release, resurrected, resurrectionConsidered, tryResurrecting } from "./afterlife.ts";
export { deadPlayerOf } from "./resurrection.ts";
export { choosingGraveyard, graveyardFor, graveyardsListed, sendToGraveyard } from "./graveyards.ts";

/** Where a ghost's body lies. */
export function bodyPlaceOf(player: Player): Place | undefined {
  return afterlife.of(player).remains?.place;
}
