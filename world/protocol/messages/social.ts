/** Friends, those ignored, and who is in the world. */
import {
  cString,
  list,
  struct,
  trailing,
  u32,
  u8,
  untilEnd,
  type ValueOf,
  when,
} from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const FriendStatus = { OFFLINE: 0, ONLINE: 1, AWAY: 2, BUSY: 4 } as const;
export const FriendResult = {
  LIST_FULL: 1,
  ONLINE: 2,
  OFFLINE: 3,
  NOT_FOUND: 4,
  REMOVED: 5,
  ADDED_ONLINE: 6,
  ADDED_OFFLINE: 7,
  ALREADY: 8,
  SELF: 9,
  ENEMY: 10,
  IGNORE_FULL: 11,
  IGNORE_SELF: 12,
  IGNORE_NOT_FOUND: 13,
  IGNORE_ALREADY: 14,
  IGNORE_ADDED: 15,
  IGNORE_REMOVED: 16,
} as const;
export const WHO_LIMITS = { zones: 10, words: 4, rows: 49 } as const;

const whereabouts = struct({ zone: u32, level: u32, class: u32 });
export type Whereabouts = ValueOf<typeof whereabouts>;

export const SMSG_FRIEND_LIST = fromServer("SMSG_FRIEND_LIST", {
  friends: list(
    u8,
    struct({ guid, status: u8, online: when("status", (status) => status !== 0, whereabouts) }),
  ),
});
export const SMSG_IGNORE_LIST = fromServer("SMSG_IGNORE_LIST", { ignored: list(u8, guid) });
export const CMSG_FRIEND_LIST = fromClient("CMSG_FRIEND_LIST", {});
export const CMSG_DEL_FRIEND = fromClient("CMSG_DEL_FRIEND", { guid });
export const CMSG_ADD_IGNORE = fromClient("CMSG_ADD_IGNORE", { name: cString });
export const CMSG_DEL_IGNORE = fromClient("CMSG_DEL_IGNORE", { guid });
export const CMSG_ADD_FRIEND = fromClient("CMSG_ADD_FRIEND", { name: cString });
export const SMSG_FRIEND_STATUS = fromServer("SMSG_FRIEND_STATUS", {
  result: u8,
  guid,
  online: trailing(struct({ status: u8, whereabouts })),
});

export const CMSG_WHO = fromClient("CMSG_WHO", {
  minLevel: u32,
  maxLevel: u32,
  name: cString,
  guild: cString,
  raceMask: u32,
  classMask: u32,
  zones: list(u32, u32),
  words: list(u32, cString),
});
export const SMSG_WHO = fromServer("SMSG_WHO", {
  listed: u32,
  matching: u32,
  players: untilEnd(struct({ name: cString, guild: cString, level: u32, class: u32, race: u32, zone: u32 })),
});
