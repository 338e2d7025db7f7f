import type { ItemAmount } from "./items.ts";

export const QuestFlag = {
  STAY_ALIVE: 0x1,
  PARTY_ACCEPT: 0x2,
  SHARABLE: 0x8,
  HIDDEN_REWARDS: 0x200,
} as const;
/** The `type` of the only quests that a raid can work on. */
export const RAID_QUEST = 62;
export const QuestSpecialFlag = { REPEATABLE: 0x1, NEEDS_EVENT: 0x2 } as const;

/** The figures that few quests have, each with its column. A quest that lacks one has 0. */
export const QUEST_TRAIT_COLUMNS = {
  type: "Type",
  flags: "QuestFlags",
  specialFlags: "SpecialFlags",
  maxLevel: "MaxLevel",
  requiredSkill: "RequiredSkill",
  requiredSkillValue: "RequiredSkillValue",
  condition: "RequiredCondition",
  limitSeconds: "LimitTime",
  /** A quest that this one opens, as if that named it as its `previousQuest`, with the same sign. */
  nextQuest: "NextQuestId",
  /** Above zero, one quest of the group shuts out the rest. Below, what follows them needs them all. */
  exclusiveGroup: "ExclusiveGroup",
  /** The quest that this one only leads the way to. */
  breadcrumbFor: "BreadcrumbForQuestId",
  sourceSpell: "SrcSpell",
  /** The one that is shown, and cast unless there is a `rewardSpellCast`. */
  rewardSpell: "RewSpell",
  rewardSpellCast: "RewSpellCast",
  rewardMail: "RewMailTemplateId",
  rewardMailDelaySeconds: "RewMailDelaySecs",
  goalFaction: "RepObjectiveFaction",
  goalReputation: "RepObjectiveValue",
  minFaction: "RequiredMinRepFaction",
  minReputation: "RequiredMinRepValue",
  maxFaction: "RequiredMaxRepFaction",
  maxReputation: "RequiredMaxRepValue",
  pointMap: "PointMapId",
  pointX: "PointX",
  pointY: "PointY",
  pointOption: "PointOpt",
  incompleteEmote: "IncompleteEmote",
  completeEmote: "CompleteEmote",
} as const;

type QuestTraits = { readonly [Trait in keyof typeof QUEST_TRAIT_COLUMNS]?: number };

export interface QuestGoal {
  /** A creature to kill, or below zero a game object to use. */
  readonly creature: number;
  readonly count: number;
  /** It counts only when this spell is cast on it. */
  readonly spell?: number;
  /** Shown in place of "... slain". */
  readonly text?: string;
  /** Which of the source's four columns it is from, counted from 0, where an empty one comes before it. */
  readonly column?: number;
}

export interface QuestEmote {
  readonly emote: number;
  readonly delayMs: number;
}

/** `quest_template`. In its texts `$N`, `$C` and `$R` stand for the player's name, class and race, and `$B` ends a line. */
export interface QuestTemplate extends QuestTraits {
  readonly id: number;
  readonly title: string;
  readonly details: string;
  readonly objectives: string;
  readonly requestItemsText: string;
  readonly offerRewardText: string;
  readonly zone: number;
  readonly level: number;
  readonly minLevel: number;
  /** Bit masks, where bit 0 is id 1; 0 allows all. */
  readonly requiredClasses: number;
  readonly requiredRaces: number;
  /** The quest that must be handed in first, or below zero one that must be in the log; 0 for none. */
  readonly previousQuest: number;
  /** Offered as soon as this one is handed in; 0 for none. */
  readonly nextInChain: number;
  /** Handed over with the quest. */
  readonly sourceItem?: ItemAmount;
  /** Up to four of each. */
  readonly requiredKills: readonly QuestGoal[];
  readonly requiredItems: readonly ItemAmount[];
  /** What drops while the quest is under way, though it is not handed in. A count of 0 is a full stack. */
  readonly neededDrops?: readonly ItemAmount[];
  /** The words for its event, such as reaching a place. */
  readonly endText?: string;
  /** It is handed in without having been taken. */
  readonly isInstant?: boolean;
  readonly detailsEmotes?: readonly QuestEmote[];
  readonly rewardEmotes?: readonly QuestEmote[];
  readonly rewardReputation?: readonly {
    readonly faction: number;
    readonly amount: number;
    /** None of it spills over to others. */
    readonly staysWithFaction?: boolean;
  }[];
  /** Up to four. */
  readonly rewardItems: readonly ItemAmount[];
  /** Up to six, of which the player takes one. */
  readonly rewardChoices: readonly ItemAmount[];
  /** In copper. */
  readonly rewardMoney: number;
  /** Paid in place of experience at level 60. It sets the experience too, which is this divided by 0.6. */
  readonly rewardMoneyAtMaxLevel: number;
}
