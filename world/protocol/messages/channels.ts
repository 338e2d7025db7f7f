/** Chat channels. */
import { cString, list, struct, u32, u8, whenOneOf } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const ChannelNotice = {
  JOINED: 0,
  LEFT: 1,
  YOU_JOINED: 2,
  YOU_LEFT: 3,
  WRONG_PASSWORD: 4,
  NOT_MEMBER: 5,
  NOT_MODERATOR: 6,
  PASSWORD_CHANGED: 7,
  OWNER_CHANGED: 8,
  PLAYER_NOT_FOUND: 9,
  NOT_OWNER: 10,
  OWNER_IS: 11,
  MODE_CHANGED: 12,
  ANNOUNCEMENTS_ON: 13,
  ANNOUNCEMENTS_OFF: 14,
  MODERATION_ON: 15,
  MODERATION_OFF: 16,
  MUTED: 17,
  PLAYER_KICKED: 18,
  BANNED: 19,
  PLAYER_BANNED: 20,
  PLAYER_UNBANNED: 21,
  PLAYER_NOT_BANNED: 22,
  ALREADY_MEMBER: 23,
  INVITED: 24,
  INVITE_WRONG_FACTION: 25,
  INVALID_NAME: 27,
  PLAYER_INVITED: 29,
  INVITE_BANNED: 30,
  THROTTLED: 31,
} as const;

export const ChannelFlag = {
  PRIVATE: 0x1,
  TRADE: 0x4,
  NOT_LFG: 0x8,
  PUBLIC: 0x10,
  CITY: 0x20,
  LFG: 0x40,
} as const;
export const ChannelRole = { OWNER: 0x1, MODERATOR: 0x2, MUTED: 0x8 } as const;

/** For a channel's name, and for its password. */
export const MAX_CHANNEL_TEXT = 128;

const N = ChannelNotice;
const ABOUT_TWO_PLAYERS = [N.PLAYER_KICKED, N.PLAYER_BANNED, N.PLAYER_UNBANNED];
const ABOUT_A_PLAYER = [
  [N.JOINED, N.LEFT, N.PASSWORD_CHANGED, N.OWNER_CHANGED, N.MODE_CHANGED, N.ALREADY_MEMBER, N.INVITED],
  [N.ANNOUNCEMENTS_ON, N.ANNOUNCEMENTS_OFF, N.MODERATION_ON, N.MODERATION_OFF],
  ABOUT_TWO_PLAYERS,
].flat();
const ABOUT_A_NAME = [N.PLAYER_NOT_FOUND, N.OWNER_IS, N.PLAYER_NOT_BANNED, N.PLAYER_INVITED, N.INVITE_BANNED];

const plain = { channel: cString };
const withPassword = { channel: cString, password: cString };
const withName = { channel: cString, name: cString };

export const CMSG_JOIN_CHANNEL = fromClient("CMSG_JOIN_CHANNEL", withPassword);
export const CMSG_LEAVE_CHANNEL = fromClient("CMSG_LEAVE_CHANNEL", plain);
export const CMSG_CHANNEL_LIST = fromClient("CMSG_CHANNEL_LIST", plain);
export const CMSG_CHANNEL_PASSWORD = fromClient("CMSG_CHANNEL_PASSWORD", withPassword);
export const CMSG_CHANNEL_OWNER = fromClient("CMSG_CHANNEL_OWNER", plain);
export const CMSG_CHANNEL_ANNOUNCEMENTS = fromClient("CMSG_CHANNEL_ANNOUNCEMENTS", plain);
export const CMSG_CHANNEL_MODERATE = fromClient("CMSG_CHANNEL_MODERATE", plain);
export const CMSG_CHANNEL_SET_OWNER = fromClient("CMSG_CHANNEL_SET_OWNER", withName);
export const CMSG_CHANNEL_MODERATOR = fromClient("CMSG_CHANNEL_MODERATOR", withName);
export const CMSG_CHANNEL_UNMODERATOR = fromClient("CMSG_CHANNEL_UNMODERATOR", withName);
export const CMSG_CHANNEL_MUTE = fromClient("CMSG_CHANNEL_MUTE", withName);
export const CMSG_CHANNEL_UNMUTE = fromClient("CMSG_CHANNEL_UNMUTE", withName);
export const CMSG_CHANNEL_INVITE = fromClient("CMSG_CHANNEL_INVITE", withName);
export const CMSG_CHANNEL_KICK = fromClient("CMSG_CHANNEL_KICK", withName);
export const CMSG_CHANNEL_BAN = fromClient("CMSG_CHANNEL_BAN", withName);
export const CMSG_CHANNEL_UNBAN = fromClient("CMSG_CHANNEL_UNBAN", withName);

export const SMSG_CHANNEL_NOTIFY = fromServer("SMSG_CHANNEL_NOTIFY", {
  notice: u8,
  channel: cString,
  player: whenOneOf("notice", ABOUT_A_PLAYER, guid),
  moderator: whenOneOf("notice", ABOUT_TWO_PLAYERS, guid),
  name: whenOneOf("notice", ABOUT_A_NAME, cString),
  joined: whenOneOf("notice", [N.YOU_JOINED], struct({ flags: u32, index: u32 })),
  mode: whenOneOf("notice", [N.MODE_CHANGED], struct({ oldFlags: u8, newFlags: u8 })),
});
export const SMSG_CHANNEL_LIST = fromServer("SMSG_CHANNEL_LIST", {
  channel: cString,
  flags: u8,
  members: list(u32, struct({ guid, roles: u8 })),
});
