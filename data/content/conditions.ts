export const ConditionType = {
  NOT: -3,
  OR: -2,
  AND: -1,
  NONE: 0,
  AURA: 1,
  ITEM: 2,
  ITEM_WORN: 3,
  AREA: 4,
  TEAM: 6,
  SKILL: 7,
  QUEST_REWARDED: 8,
  QUEST_TAKEN: 9,
  RACE_CLASS: 14,
  LEVEL: 15,
  SPELL: 17,
  QUEST_AVAILABLE: 19,
  QUEST_NONE: 22,
  SKILL_BELOW: 29,
  GENDER: 35,
} as const;

/** `conditions`. */
export interface Condition {
  /** A `ConditionType`. */
  readonly type: number;
  /** Four numbers, whose meaning depends on the type. */
  readonly values: readonly number[];
  readonly isReversed: boolean;
}
