/** The line of `state_summary` for fighting the other side. */
import type { State } from "../../bridge/sdk/state.ts";

export function pvpLines({ self: { pvp, freeForAll, contested, honorRank, capture } }: State): string[] {
  const facts = [
    pvp && "Flagged for PvP.",
    freeForAll && "In an arena: all here but your group can attack you.",
    contested && "Neutral guards will attack you.",
    honorRank && `Honor rank ${honorRank}.`,
    capture &&
    `Capture point at ${capture.progress}: the Horde's below ${capture.hordeBelow}, ` +
      `the Alliance's above ${capture.allianceAbove}.`,
  ].filter(Boolean);
  return facts.length > 0 ? [facts.join(" ")] : [];
}
