/** Meeting stones, and being summoned. */
import { u32, u8 } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const QueueStatus = {
  LEFT: 0,
  JOINED: 1,
  MEMBER_LEFT: 2,
  MEMBER_REMOVED: 3,
  LOOKING_FOR_NEW_PARTY: 4,
  NONE: 5,
} as const;
export const MeetingFailure = { NOT_LEADER: 1, GROUP_FULL: 2, IN_RAID: 3 } as const;

export const CMSG_MEETINGSTONE_JOIN = fromClient("CMSG_MEETINGSTONE_JOIN", { guid });
export const CMSG_MEETINGSTONE_LEAVE = fromClient("CMSG_MEETINGSTONE_LEAVE", {});
export const CMSG_MEETINGSTONE_INFO = fromClient("CMSG_MEETINGSTONE_INFO", {});
export const SMSG_MEETINGSTONE_SETQUEUE = fromServer("SMSG_MEETINGSTONE_SETQUEUE", { area: u32, status: u8 });
export const SMSG_MEETINGSTONE_JOINFAILED = fromServer("SMSG_MEETINGSTONE_JOINFAILED", { reason: u8 });
export const SMSG_MEETINGSTONE_MEMBER_ADDED = fromServer("SMSG_MEETINGSTONE_MEMBER_ADDED", { guid });
export const SMSG_MEETINGSTONE_IN_PROGRESS = fromServer("SMSG_MEETINGSTONE_IN_PROGRESS", {});
export const SMSG_MEETINGSTONE_COMPLETE = fromServer("SMSG_MEETINGSTONE_COMPLETE", {});

export const SMSG_SUMMON_REQUEST = fromServer("SMSG_SUMMON_REQUEST", {
  summoner: guid,
  area: u32,
  lastsMs: u32,
});
export const CMSG_SUMMON_RESPONSE = fromClient("CMSG_SUMMON_RESPONSE", { summoner: guid });
