/** Where we stand with each faction, as the server has told us. */
import type { Reaction } from "../../../data/client/reaction.ts";
import { isAtWar, Rank, reactionAt, regardOf, type Standing } from "../../../data/client/reputation.ts";

export class Standings {
  /** The ranks that auras have put in place of the true ones, by faction. */
  forced: ReadonlyMap<number, number> = new Map();

  constructor(readonly byFaction: ReadonlyMap<number, Standing>) {}

  inSlot(slot: number): Standing | undefined {
    return this.byFaction.values().find(({ faction }) => faction.reputationIndex === slot);
  }

  /** Undefined for a faction with which no reputation can be earned. */
  stanceOf(faction: number = 0): { reaction: Reaction; isFairGame: boolean } | undefined {
    const forced = this.forced.get(faction), standing = this.byFaction.get(faction);
    if (forced !== undefined) return { reaction: reactionAt(forced), isFairGame: forced < Rank.FRIENDLY };
    return standing && { reaction: regardOf(standing), isFairGame: isAtWar(standing) };
  }
}
