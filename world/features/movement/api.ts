import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { MovementInfo } from "../../protocol/movement_info.ts";

/** A client's report has been believed, and is now in `player.motion.info`. */
export const moveReported = new GameEvent<{ readonly player: Player; readonly hasLanded: boolean }>();

/** A report that is yet to be believed. A listener may measure it in another way, and correct its pose. */
export interface Step {
  readonly player: Player;
  readonly info: MovementInfo;
  yards: number;
  /** Whether the player does stand on the transport that it names. */
  isAboard: boolean;
}

export const stepReported = new GameEvent<Step>();
