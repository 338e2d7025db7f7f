/** A client tells the server when it walks into one of the area triggers in its own tables. */
import { isInTrigger } from "../../../data/client/area_triggers.ts";
import { distance } from "../../../lib/geometry.ts";
import { CMSG_AREATRIGGER } from "../../../world/protocol/messages/mod.ts";
import { PORTAL_SEARCH_YARDS } from "../../contract/constants.ts";
import { Refusal } from "../../contract/errors.ts";
import type { Actions, Game } from "../game.ts";
import type { Mover } from "../movement/mover.ts";

const CHECK_MS = 250;

export function areaTriggers(game: Game, mover: Mover): Actions<"move_to_trigger"> {
  const triggers = [...game.tables.areaTriggers.values()];
  let inside: typeof triggers = [];
  game.every(CHECK_MS, () => {
    const here = game.poseOf(game.self), before = inside;
    inside = triggers.filter((trigger) => isInTrigger(trigger, game.map, here));
    for (const trigger of inside) {
      if (!before.includes(trigger)) game.send(CMSG_AREATRIGGER, { trigger: trigger.id });
    }
  });
  return {
    move_to_trigger({ x, y }): { moveId: number } {
      const gapTo = (trigger: typeof triggers[number]): number => distance(trigger, { x, y, z: trigger.z });
      const [nearest] = triggers.filter((each) => each.map === game.map && gapTo(each) <= PORTAL_SEARCH_YARDS)
        .sort((one, other) => gapTo(one) - gapTo(other));
      if (!nearest) {
        throw new Refusal("no_portal", `There is none within ${PORTAL_SEARCH_YARDS} yards of there.`);
      }
      // As if we had stepped out first, so that a portal that has turned us away is asked again.
      inside = inside.filter((each) => each !== nearest);
      return { moveId: mover.walkTo({ x: nearest.x, y: nearest.y, z: nearest.z }, 0) };
    },
  };
}
