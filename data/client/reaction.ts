import type { FactionTemplate } from "./tables.ts";

export type Reaction = "hostile" | "neutral" | "friendly";

export const FactionTemplateFlag = { FLAGGED_FOR_PVP: 0x800, KEEPS_THE_PEACE: 0x1000 } as const;

/** How one faction regards another. A named faction outranks its group. */
export function reactionOf(own: FactionTemplate | undefined, other: FactionTemplate | undefined): Reaction {
  if (!own || !other) return "neutral";
  if (other.faction !== 0 && own.enemyFactions.includes(other.faction)) return "hostile";
  if (other.faction !== 0 && own.friendFactions.includes(other.faction)) return "friendly";
  if (own.enemyGroupMask & other.groupMask) return "hostile";
  return own.friendGroupMask & other.groupMask || own.groupMask & other.friendGroupMask
    ? "friendly"
    : "neutral";
}
