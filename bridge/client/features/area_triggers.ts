/** A client tells the server when it walks into one of the area triggers in its own tables. */
import { isInTrigger } from "../../../data/client/area_triggers.ts";
import { CMSG_AREATRIGGER } from "../../../world/protocol/messages/mod.ts";
import type { Game } from "../game.ts";

const CHECK_MS = 250;

export function areaTriggers(game: Game): void {
  const triggers = [...game.tables.areaTriggers.values()];
  if (triggers.length === 0) return;
  let inside: typeof triggers = [];
  game.every(CHECK_MS, () => {
    const here = game.poseOf(game.self), before = inside;
    inside = triggers.filter((trigger) => isInTrigger(trigger, game.map, here));
    for (const trigger of inside) {
      if (!before.includes(trigger)) game.send(CMSG_AREATRIGGER, { trigger: trigger.id });
    }
  });
}
