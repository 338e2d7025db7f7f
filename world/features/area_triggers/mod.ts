/** A client says when it walks into an area trigger, and is believed if it is there. */
import { isInTrigger } from "../../../data/client/area_triggers.ts";
import type { World } from "../../kernel/world.ts";
import { CMSG_AREATRIGGER } from "../../protocol/messages/game_objects.ts";
import { triggerReached } from "./api.ts";

const SLACK_YARDS = 5;

export function areaTriggers(world: World): void {
  world.handle(CMSG_AREATRIGGER, "any", (player, { trigger }) => {
    const row = world.content.areaTriggers.get(trigger);
    if (row && isInTrigger(row, player.map.id, player, SLACK_YARDS)) {
      world.emit(triggerReached, { player, trigger });
    }
  });
}
