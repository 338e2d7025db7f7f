import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";

/** The player is about to be taken to its summoner. */
export const summonsAccepted = new GameEvent<Player>();
