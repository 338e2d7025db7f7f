import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";

/** A client is believed this far outside a trigger. */
export const TRIGGER_SLACK_YARDS = 5;

/** A player has walked into the area trigger with this id. */
export const triggerReached = new GameEvent<{ readonly player: Player; readonly trigger: number }>();
