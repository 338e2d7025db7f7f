/** What the party frames show, and the windows that wait for an answer. */

export type LootMethodName =
  | "free_for_all"
  | "round_robin"
  | "master_loot"
  | "group_loot"
  | "need_before_greed";

export type LootVote = "need" | "greed" | "pass";

/** Its figures are missing while it is offline. */
export interface GroupMember {
  readonly guid: string;
  readonly name: string;
  readonly online: boolean;
  /** From 0 to 7. A party is all in 0. */
  readonly subgroup: number;
  readonly assistant: boolean;
  readonly alive?: boolean;
  readonly level?: number;
  readonly health?: number;
  readonly maxHealth?: number;
  /** Where one who is out of sight is, as a map shows it. For the others see `state.unit(guid)`. */
  readonly away?: { readonly map?: number; readonly zone: string; readonly x: number; readonly y: number };
}

export interface GroupView {
  readonly raid: boolean;
  readonly leaderGuid: string;
  /** Our own. */
  readonly subgroup: number;
  readonly assistant: boolean;
  /** All but ourselves. */
  readonly members: readonly GroupMember[];
  readonly lootMethod: LootMethodName;
  /** The lowest `quality` that is rolled for, or left to the master looter. */
  readonly lootThreshold: number;
  readonly masterLooterGuid?: string;
  /** What bears each target icon, from 0 (star) to 7 (skull). */
  readonly icons: Readonly<Record<number, string>>;
}

/** What the group adds to `state.self`. */
export interface GroupDetails {
  readonly group?: GroupView;
  /** The name of who has invited us. */
  readonly groupInvite?: string;
  /** The leader waits to hear whether we are ready. */
  readonly readyCheck?: boolean;
  /** A quest that a member has offered. `together` is for one that the party is asked to take as one. */
  readonly sharedQuest?: {
    readonly guid: string;
    readonly questId: number;
    readonly title: string;
    readonly together: boolean;
  };
  readonly summons?: { readonly summonerGuid: string; readonly area: string; readonly expiresAt: number };
  /** The area for which we wait at a meeting stone. */
  readonly queuedForAreaId?: number;
}
