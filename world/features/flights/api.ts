import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";

/** A player has taken off, or flies on after a login or a change of map. */
export const flightBegan = new GameEvent<Player>();
