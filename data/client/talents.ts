/** The rules of the talent trees, which client and server both apply. A talent is had by knowing its spell. */
import type { ClientRow, ClientTables } from "./tables.ts";

export type Talent = ClientRow<"talents">;
export type TalentObstacle = "maxed" | "needs_talent" | "needs_spell" | "tier_locked" | "no_points";

export interface TalentBuild {
  /** Those of the character's class. */
  readonly talents: readonly Talent[];
  readonly known: ReadonlySet<number>;
  readonly freePoints: number;
}

export const FIRST_TALENT_LEVEL = 10;
export const POINTS_PER_TIER = 5;

export function talentsOfClass({ talents, talentTabs }: ClientTables, classId: number): Talent[] {
  return [...talents.values()].filter(({ tab }) => (talentTabs.get(tab)?.classMask ?? 0) & 1 << classId - 1);
}

/** 0 where none of its ranks is known. */
export function rankIn(talent: Talent, known: ReadonlySet<number>): number {
  return talent.ranks.findLastIndex((spell) => known.has(spell)) + 1;
}

export function pointsIn(talents: readonly Talent[], known: ReadonlySet<number>): number {
  return talents.reduce((sum, talent) => sum + rankIn(talent, known), 0);
}

/** Why the talent cannot be raised to this rank, counted from 1. */
export function obstacleTo(build: TalentBuild, talent: Talent, rank: number): TalentObstacle | undefined {
  const { talents, known, freePoints } = build, present = rankIn(talent, known);
  const required = talents.find(({ id }) => id === talent.requiredTalent);
  const tree = talents.filter(({ tab }) => tab === talent.tab);
  if (rank <= present || rank > talent.ranks.length) return "maxed";
  if (required && rankIn(required, known) <= talent.requiredRank) return "needs_talent";
  if (talent.requiredSpell && !known.has(talent.requiredSpell)) return "needs_spell";
  if (pointsIn(tree, known) < POINTS_PER_TIER * talent.row) return "tier_locked";
  if (freePoints < rank - present) return "no_points";
}
