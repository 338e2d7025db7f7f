/** Ranks of reputation, and what they mean for how a faction and a player regard each other. */
import type { Reaction } from "./reaction.ts";
import type { ClientRow, ClientTables } from "./tables.ts";

export type Faction = ClientRow<"factions">;

export const Rank = {
  HATED: 0,
  HOSTILE: 1,
  UNFRIENDLY: 2,
  NEUTRAL: 3,
  FRIENDLY: 4,
  HONORED: 5,
  REVERED: 6,
  EXALTED: 7,
} as const;

export const FactionFlag = {
  VISIBLE: 0x1,
  AT_WAR: 0x2,
  /** Either keeps it off the player's list for good. */
  NEVER_SHOWN: 0xc,
  ALWAYS_AT_PEACE: 0x10,
  INACTIVE: 0x20,
} as const;

/** The reputation at which each rank begins. */
export const RANK_FLOORS: readonly number[] = [-42_000, -6000, -3000, 0, 3000, 9000, 21_000, 42_000];
export const HIGHEST_REPUTATION = 42_999;
export const REPUTATION_SLOTS = 64;

/** Where a player stands with one faction. */
export interface Standing {
  readonly faction: Faction;
  /** What its race and class begin with. */
  readonly base: number;
  earned: number;
  /** `FactionFlag`s. */
  flags: number;
}

/** By faction, for all with which reputation can be earned. */
export function firstStandings(
  { factions }: ClientTables,
  who: { race: number; class: number },
): Map<number, Standing> {
  const fits = (mask: number, id: number): boolean => mask === 0 || (mask & 1 << id - 1) !== 0;
  const standings = new Map<number, Standing>();
  for (const faction of factions.values()) {
    if (faction.reputationIndex < 0 || faction.reputationIndex >= REPUTATION_SLOTS) continue;
    const own = faction.standings.find(({ raceMask, classMask }) =>
      fits(raceMask, who.race) && fits(classMask, who.class)
    );
    standings.set(faction.id, { faction, base: own?.value ?? 0, earned: 0, flags: own?.flags ?? 0 });
  }
  return standings;
}

export function rankOf({ base, earned }: Standing): number {
  return Math.max(Rank.HATED, RANK_FLOORS.findLastIndex((floor) => base + earned >= floor));
}

export function isAtWar(standing: Standing): boolean {
  return (standing.flags & FactionFlag.AT_WAR) !== 0 || rankOf(standing) <= Rank.HOSTILE;
}

/** Whether it is on the player's reputation page. */
export function isListed({ flags }: Standing): boolean {
  return (flags & FactionFlag.VISIBLE) !== 0 && !(flags & FactionFlag.NEVER_SHOWN);
}

/** There is no war on one's own side, and no peace with those who are hostile. */
export function mayChooseWar(standing: Standing, isAtWar: boolean): boolean {
  if (!isListed(standing)) return false;
  return isAtWar ? !(standing.flags & FactionFlag.ALWAYS_AT_PEACE) : rankOf(standing) > Rank.HOSTILE;
}

export function setFlag(standing: Standing, flag: number, isOn: boolean): void {
  standing.flags = isOn ? standing.flags | flag : standing.flags & ~flag;
}

/** Falling to hostile begins a war, and rising to neutral ends it. No message says so: both ends work it out. */
export function setEarned(standing: Standing, earned: number): void {
  const before = rankOf(standing), { flags } = standing;
  standing.earned = earned;
  const after = rankOf(standing);
  if (before > Rank.HOSTILE && after <= Rank.HOSTILE && !(flags & FactionFlag.ALWAYS_AT_PEACE)) {
    setFlag(standing, FactionFlag.AT_WAR, true);
  }
  if (before < Rank.NEUTRAL && after >= Rank.NEUTRAL && !(flags & FactionFlag.NEVER_SHOWN)) {
    setFlag(standing, FactionFlag.AT_WAR, false);
  }
}

export function reactionAt(rank: number): Reaction {
  if (rank <= Rank.HOSTILE) return "hostile";
  return rank >= Rank.FRIENDLY ? "friendly" : "neutral";
}

/** How the faction regards the player. Nobody is a friend to one who is at war with it. */
export function regardOf(standing: Standing): Reaction {
  return reactionAt(Math.min(rankOf(standing), isAtWar(standing) ? Rank.NEUTRAL : Rank.EXALTED));
}
