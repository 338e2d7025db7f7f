import type { Player } from "../kernel/entity.ts";

/** Of its character: what records and the roster know it by, online or not. */
export function idOf(player: Player): number {
  return player.session.character.id;
}
