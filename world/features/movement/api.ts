import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";

/** A client's report has been believed, and is now in `player.motion.info`. */
export const moveReported = new GameEvent<{ readonly player: Player; readonly hasLanded: boolean }>();
