/** Which ship or lift a player stands on, and where on it. It is part of the player's movement. */
import type { Player } from "../../kernel/entity.ts";
import { MoveFlag, type MovementInfo } from "../../protocol/movement_info.ts";

export type Berth = NonNullable<MovementInfo["transport"]>;

export function berthOf({ motion: { info } }: Player): Berth | undefined {
  return info.flags & MoveFlag.ON_TRANSPORT ? info.transport : undefined;
}

export function setBerth({ motion }: Player, transport: Berth): void {
  motion.info = { ...motion.info, flags: motion.info.flags | MoveFlag.ON_TRANSPORT, transport };
}
