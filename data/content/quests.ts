import type { ItemAmount } from "./items.ts";

/** `quest_template`. In its texts `$N`, `$C` and `$R` stand for the player's name, class and race, and `$B` ends a line. */
export interface QuestTemplate {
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
  readonly requiredKills: readonly { readonly creature: number; readonly count: number }[];
  readonly requiredItems: readonly ItemAmount[];
  /** Up to four. */
  readonly rewardItems: readonly ItemAmount[];
  /** Up to six, of which the player takes one. */
  readonly rewardChoices: readonly ItemAmount[];
  /** In copper. */
  readonly rewardMoney: number;
  /** Paid in place of experience at level 60. It sets the experience too, which is this divided by 0.6. */
  readonly rewardMoneyAtMaxLevel: number;
}
