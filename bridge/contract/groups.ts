/** The events of parties, raids and what they share. */
import type { GroupDetails, LootVote } from "./group_view.ts";
import type { Guid, ItemStack, LootRollView } from "./view.ts";

type Nothing = Record<string, never>;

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
