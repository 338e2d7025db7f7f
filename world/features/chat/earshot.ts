import { distance } from "../../../lib/geometry.ts";
import type { Player } from "../../kernel/entity.ts";
import { STRAY_YARDS } from "../../kernel/sight.ts";

export const SAY_YARDS = 25;
export const YELL_YARDS = 300;

/** The speaker is among them. */
export function listeners(speaker: Player, yards: number): Player[] {
  const near = speaker.map.players.cellsNear(speaker.x, speaker.y, yards + STRAY_YARDS).flat();
  return near.filter((player) => distance(player, speaker) <= yards);
}
