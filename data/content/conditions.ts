export const ConditionType = {
  NOT: -3,
  OR: -2,
  AND: -1,
  NONE: 0,
  AURA: 1,
  ITEM: 2,
  ITEM_WORN: 3,
  AREA: 4,
  REPUTATION_AT_LEAST: 5,
  TEAM: 6,
  SKILL: 7,
  QUEST_REWARDED: 8,
  QUEST_TAKEN: 9,
  ARGENT_COMMISSION: 10,
  HONOR_RANK: 11,
  WORLD_EVENT: 12,
  AREA_FLAG: 13,
  RACE_CLASS: 14,
  LEVEL: 15,
  SPELL: 17,
  INSTANCE_SCRIPT: 18,
  QUEST_AVAILABLE: 19,
  QUEST_NONE: 22,
  ITEM_WITH_BANK: 23,
  HOLIDAY: 26,
  LEARNABLE: 28,
  SKILL_BELOW: 29,
  REPUTATION_AT_MOST: 30,
  LAST_WAYPOINT: 33,
  GENDER: 35,
  DEAD_OR_AWAY: 36,
  CREATURE_IN_RANGE: 37,
  SPAWN_COUNT: 39,
  WORLD_SCRIPT: 40,
  MAP_VARIABLE: 42,
  IN_COMBAT: 43,
} as const;

/** `conditions`. */
export interface Condition {
  /** A `ConditionType`. */
  readonly type: number;
  /** Four numbers, whose meaning depends on the type. */
  readonly values: readonly number[];
  readonly isReversed: boolean;
}
