/** A player's rank of honor, from 0 for none to 14, for the rules that depend on it. The honor feature sets it. */
import type { Player } from "../kernel/entity.ts";
import { HONOR_RANK_BYTE, PlayerField } from "../protocol/fields.ts";
import { rankFromWire } from "../protocol/messages/pvp.ts";

export function honorRankOf({ fields }: Player): number {
  return rankFromWire(fields.byte(PlayerField.BYTES_3, HONOR_RANK_BYTE));
}

/** An item asks for a rank as the wire counts it. One that was ever held will do. */
export function hasHeldRank({ fields }: Player, requiredHonorRank: number = 0): boolean {
  return fields.byte(PlayerField.BYTES, HONOR_RANK_BYTE) >= requiredHonorRank;
}
