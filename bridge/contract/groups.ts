/** Parties, raids and what they share. */
import type { Guid, ItemStack } from "./view.ts";

type Nothing = Record<string, never>;

export type LootMethodName = "free_for_all" | "round_robin" | "master_loot" | "group_loot" | "need_before_greed";

export type LootVote = "need" | "greed" | "pass";

/** Its figures are missing while it is offline. */
export interface GroupMember {
  readonly guid: Guid;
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
  readonly away?: { readonly zone: string; readonly x: number; readonly y: number };
}

export interface GroupView {
  readonly raid: boolean;
  readonly leaderGuid: Guid;
  /** Our own. */
  readonly subgroup: number;
  readonly assistant: boolean;
  /** All but ourselves. */
  readonly members: readonly GroupMember[];
  readonly lootMethod: LootMethodName;
  /** The lowest `quality` that is rolled for, or left to the master looter. */
  readonly lootThreshold: number;
  readonly masterLooterGuid?: Guid;
  /** What bears each target icon, from 0 (star) to 7 (skull). */
  readonly icons: Readonly<Record<number, Guid>>;
}

/** An item that waits for our vote. */
export interface LootRollView extends ItemStack {
  readonly lootGuid: Guid;
  readonly slot: number;
  readonly canNeed: boolean;
  readonly expiresAt: number;
}

/** What the group adds to `state.self`. */
export interface GroupDetails {
  readonly group?: GroupView;
  /** The name of who has invited us. */
  readonly groupInvite?: string;
  readonly lootRolls?: readonly LootRollView[];
  /** The leader waits to hear whether we are ready. */
  readonly readyCheck?: boolean;
  /** A quest that a member has offered. `together` is for one that the party is asked to take as one. */
  readonly sharedQuest?: { readonly guid: Guid; readonly questId: number; readonly title: string; readonly together: boolean };
  readonly summons?: { readonly summonerGuid: Guid; readonly area: string; readonly expiresAt: number };
  /** The area for which we wait at a meeting stone. */
  readonly queuedForAreaId?: number;
}

interface Stake extends ItemStack {
  readonly lootGuid: Guid;
  readonly slot: number;
}

export interface GroupEvents {
  SMSG_GROUP_INVITE: { name: string };
  SMSG_GROUP_DECLINE: { name: string };
  SMSG_PARTY_COMMAND_RESULT: { operation: string; member: string; result: number; reason: string };
  /** `state.group` has the rest. With no members there is no group. */
  SMSG_GROUP_LIST: { members: string[] };
  SMSG_GROUP_SET_LEADER: { name: string };
  SMSG_GROUP_UNINVITE: Nothing;
  SMSG_GROUP_DESTROYED: Nothing;
  /** The question, or to the leader an answer. */
  MSG_RAID_READY_CHECK: { guid?: Guid; name?: string; ready?: boolean };
  MSG_RAID_TARGET_UPDATE: { icons: { icon: number; guid: Guid }[] };
  MSG_MINIMAP_PING: { guid: Guid; name?: string; x: number; y: number };
  MSG_RANDOM_ROLL: { guid: Guid; name?: string; min: number; max: number; roll: number };

  SMSG_LOOT_START_ROLL: LootRollView;
  /** First each choice, and then with `roll` each throw. */
  SMSG_LOOT_ROLL: Stake & { playerGuid: Guid; playerName?: string; vote: LootVote; roll?: number };
  SMSG_LOOT_ROLL_WON: Stake & { winnerGuid: Guid; winnerName?: string; vote: LootVote; roll: number };
  SMSG_LOOT_ALL_PASSED: Stake;
  SMSG_LOOT_MASTER_LIST: { guids: Guid[] };

  MSG_QUEST_PUSH_RESULT: { guid: Guid; name?: string; result: number; reason: string };
  SMSG_QUEST_CONFIRM_ACCEPT: { guid: Guid; questId: number; title: string };
  SMSG_SUMMON_REQUEST: NonNullable<GroupDetails["summons"]>;
  SMSG_MEETINGSTONE_SETQUEUE: { areaId: number; result: number; reason: string };
  SMSG_MEETINGSTONE_JOINFAILED: { result: number; reason: string };
  SMSG_MEETINGSTONE_COMPLETE: Nothing;
}
