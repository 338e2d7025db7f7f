/** A client says when it walks into an area trigger, and is believed if it is there. */
import { isInTrigger } from "../../../data/client/area_triggers.ts";
import type { World } from "../../kernel/world.ts";
import { CMSG_AREATRIGGER } from "../../protocol/messages/game_objects.ts";
import { isInFlight } from "../../rules/control/state.ts";
import { TRIGGER_SLACK_YARDS, triggerReached } from "./api.ts";

export function areaTriggers(world: World): void {
  world.handle(CMSG_AREATRIGGER, "any", (player, { trigger }) => {
    if (isInFlight(player)) return;
    const row = world.content.areaTriggers.get(trigger);
    if (row && world.isPlaced(player) && isInTrigger(row, player.map.id, player, TRIGGER_SLACK_YARDS)) {
      world.emit(triggerReached, { player, trigger });
    }
  });
}
