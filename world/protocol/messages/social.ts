/** Friends and channels. */
import { cString, list, struct, trailing, u32, u8, untilEnd, when, whenOneOf } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

const whereabouts = struct({ zone: u32, level: u32, class: u32 });

export const SMSG_FRIEND_LIST = fromServer("SMSG_FRIEND_LIST", {
  friends: list(
    u8,
    struct({ guid, status: u8, online: when("status", (status) => status !== 0, whereabouts) }),
  ),
});
export const SMSG_IGNORE_LIST = fromServer("SMSG_IGNORE_LIST", { ignored: list(u8, guid) });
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

/** The notices of a channel, by what follows the channel's name. */
const ABOUT_A_PLAYER = [0, 1, 7, 8, 13, 14, 15, 16, 23, 24];
const ABOUT_A_NAME = [9, 11, 22, 29, 30];
const ABOUT_TWO_PLAYERS = [18, 20, 21];
const YOU_JOINED = 2;
const MODE_CHANGED = 12;

export const CMSG_JOIN_CHANNEL = fromClient("CMSG_JOIN_CHANNEL", { channel: cString, password: cString });
export const SMSG_CHANNEL_NOTIFY = fromServer("SMSG_CHANNEL_NOTIFY", {
  notice: u8,
  channel: cString,
  player: whenOneOf("notice", [...ABOUT_A_PLAYER, ...ABOUT_TWO_PLAYERS, MODE_CHANGED], guid),
  moderator: whenOneOf("notice", ABOUT_TWO_PLAYERS, guid),
  name: whenOneOf("notice", ABOUT_A_NAME, cString),
  joined: whenOneOf("notice", [YOU_JOINED], struct({ flags: u32, index: u32 })),
  mode: whenOneOf("notice", [MODE_CHANGED], struct({ oldFlags: u8, newFlags: u8 })),
});
