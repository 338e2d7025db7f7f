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

export interface SkillView {
  readonly skillId: number;
  /** Empty where the client's tables lack the skill. */
  readonly name: string;
  readonly value: number;
  readonly max: number;
  /** From race, talents, gear and buffs. */
  readonly bonus: number;
}

export interface ReputationView {
  readonly factionId: number;
  readonly name: string;
  /** Neutral begins at 0, friendly at 3,000, honored at 9,000, revered at 21,000 and exalted at 42,000. */
  readonly value: number;
  readonly rank: string;
  /** You can attack its members, and they will not deal with you. */
  readonly atWar: boolean;
}
