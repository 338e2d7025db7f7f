/** Parties and raids. */
import { bool8, cString, f32, list, struct, trailing, u32, u8, untilEnd, when } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const PartyOperation = { INVITE: 0, LEAVE: 2 } as const;
export const PartyResult = {
  OK: 0,
  BAD_PLAYER_NAME: 1,
  TARGET_NOT_IN_GROUP: 2,
  GROUP_FULL: 3,
  ALREADY_IN_GROUP: 4,
  NOT_IN_GROUP: 5,
  NOT_LEADER: 6,
  WRONG_FACTION: 7,
  IGNORING_YOU: 8,
} as const;
export const LootMethod = {
  FREE_FOR_ALL: 0,
  ROUND_ROBIN: 1,
  MASTER_LOOT: 2,
  GROUP_LOOT: 3,
  NEED_BEFORE_GREED: 4,
} as const;
export const MemberStatus = {
  ONLINE: 0x01,
  PVP: 0x02,
  DEAD: 0x04,
  GHOST: 0x08,
  FREE_FOR_ALL_PVP: 0x10,
  BETWEEN_MAPS: 0x20,
  AWAY: 0x40,
  BUSY: 0x80,
} as const;
/** A member's flags are this, and the number of its subgroup. */
export const ASSISTANT_FLAG = 0x80;
export const PARTY_SIZE = 5;
export const SUBGROUP_COUNT = 8;
export const ICON_COUNT = 8;
export const MAX_RANDOM_ROLL = 10_000;

export const CMSG_GROUP_INVITE = fromClient("CMSG_GROUP_INVITE", { name: cString });
export const SMSG_GROUP_INVITE = fromServer("SMSG_GROUP_INVITE", { name: cString });
export const CMSG_GROUP_ACCEPT = fromClient("CMSG_GROUP_ACCEPT", {});
export const CMSG_GROUP_DECLINE = fromClient("CMSG_GROUP_DECLINE", {});
export const SMSG_GROUP_DECLINE = fromServer("SMSG_GROUP_DECLINE", { name: cString });
export const SMSG_PARTY_COMMAND_RESULT = fromServer("SMSG_PARTY_COMMAND_RESULT", {
  operation: u32,
  member: cString,
  result: u32,
});
/** It lists all but the one who is told. With no leader, it means that there is no group. */
export const SMSG_GROUP_LIST = fromServer("SMSG_GROUP_LIST", {
  isRaid: bool8,
  ownFlags: u8,
  members: list(u32, struct({ name: cString, guid, status: u8, flags: u8 })),
  leader: guid,
  loot: trailing(struct({ method: u8, master: guid, threshold: u8, difficulty: trailing(u8) })),
});

/** Despite its name, only the sender leaves. */
export const CMSG_GROUP_DISBAND = fromClient("CMSG_GROUP_DISBAND", {});
export const SMSG_GROUP_DESTROYED = fromServer("SMSG_GROUP_DESTROYED", {});
export const CMSG_GROUP_UNINVITE = fromClient("CMSG_GROUP_UNINVITE", { name: cString });
export const CMSG_GROUP_UNINVITE_GUID = fromClient("CMSG_GROUP_UNINVITE_GUID", { guid });
export const SMSG_GROUP_UNINVITE = fromServer("SMSG_GROUP_UNINVITE", {});

export const CMSG_GROUP_SET_LEADER = fromClient("CMSG_GROUP_SET_LEADER", { guid });
export const SMSG_GROUP_SET_LEADER = fromServer("SMSG_GROUP_SET_LEADER", { name: cString });
export const CMSG_LOOT_METHOD = fromClient("CMSG_LOOT_METHOD", { method: u32, master: guid, threshold: u32 });

export const CMSG_GROUP_RAID_CONVERT = fromClient("CMSG_GROUP_RAID_CONVERT", {});
export const CMSG_GROUP_ASSISTANT_LEADER = fromClient("CMSG_GROUP_ASSISTANT_LEADER", {
  guid,
  isAssistant: bool8,
});
export const CMSG_GROUP_CHANGE_SUB_GROUP = fromClient("CMSG_GROUP_CHANGE_SUB_GROUP", {
  name: cString,
  subgroup: u8,
});
export const CMSG_GROUP_SWAP_SUB_GROUP = fromClient("CMSG_GROUP_SWAP_SUB_GROUP", {
  name: cString,
  otherName: cString,
});

/** With no answer, it asks the question. */
export const MSG_RAID_READY_CHECK_CLIENT = fromClient("MSG_RAID_READY_CHECK", { isReady: trailing(bool8) });
export const MSG_RAID_READY_CHECK_SERVER = fromServer("MSG_RAID_READY_CHECK", {
  answer: trailing(struct({ guid, isReady: bool8 })),
});

/** In place of an icon, it asks for the list. */
export const ALL_ICONS = 0xff;
export const MSG_RAID_TARGET_UPDATE_CLIENT = fromClient("MSG_RAID_TARGET_UPDATE", {
  icon: u8,
  target: when("icon", (icon) => icon !== ALL_ICONS, guid),
});
export const MSG_RAID_TARGET_UPDATE_SERVER = fromServer("MSG_RAID_TARGET_UPDATE", {
  isWholeList: bool8,
  icons: untilEnd(struct({ icon: u8, target: guid })),
});

export const MSG_MINIMAP_PING_CLIENT = fromClient("MSG_MINIMAP_PING", { x: f32, y: f32 });
export const MSG_MINIMAP_PING_SERVER = fromServer("MSG_MINIMAP_PING", { guid, x: f32, y: f32 });
export const MSG_RANDOM_ROLL_CLIENT = fromClient("MSG_RANDOM_ROLL", { min: u32, max: u32 });
export const MSG_RANDOM_ROLL_SERVER = fromServer("MSG_RANDOM_ROLL", { min: u32, max: u32, roll: u32, guid });
