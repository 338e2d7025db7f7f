/** The pages of the character sheet, which change too seldom to be part of the view. */

export interface TalentView {
  readonly talentId: number;
  readonly name: string;
  /** Of its next rank, or of its last. */
  readonly description: string;
  readonly tree: string;
  /** The points spent on it. */
  readonly rank: number;
  readonly maxRank: number;
  /** The points that must be spent in its tree first. */
  readonly reqTreePoints: number;
  readonly reqTalentId?: number;
  /** Whether a point can go into it now; and if not, why. */
  readonly learnable: boolean;
  readonly obstacle?: "maxed" | "needs_talent" | "needs_spell" | "tier_locked" | "no_points";
}
