/** Guilds and their tabards. */
import {
  bool8,
  cString,
  f32,
  list,
  repeated,
  struct,
  trailing,
  u32,
  u8,
  untilEnd,
  type ValueOf,
  when,
  whenOneOf,
} from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const GuildRight = {
  HEAR_CHAT: 0x1,
  CHAT: 0x2,
  HEAR_OFFICERS: 0x4,
  OFFICER_CHAT: 0x8,
  INVITE: 0x10,
  REMOVE: 0x20,
  PROMOTE: 0x80,
  DEMOTE: 0x100,
  SET_MOTD: 0x1000,
  EDIT_NOTES: 0x2000,
  READ_OFFICER_NOTES: 0x4000,
  EDIT_OFFICER_NOTES: 0x8000,
  EDIT_INFO: 0x1_0000,
} as const;

/** With the result, it picks the client's words. */
export const GuildCommand = { CREATE: 0, INVITE: 1, QUIT: 3, FOUND: 14 } as const;
export const GuildResult = {
  OK: 0,
  INTERNAL_ERROR: 1,
  YOU_ARE_IN_A_GUILD: 2,
  ALREADY_IN_GUILD: 3,
  ALREADY_INVITED: 5,
  INVALID_NAME: 6,
  NAME_TAKEN: 7,
  /** To `QUIT`, it says that a guild master must first hand over. */
  NOT_ALLOWED: 8,
  NOT_IN_GUILD: 9,
  NOT_A_MEMBER: 10,
  PLAYER_NOT_FOUND: 11,
  WRONG_FACTION: 12,
  RANK_TOO_HIGH: 13,
  RANK_TOO_LOW: 14,
  RANKS_LOCKED: 17,
  RANK_IN_USE: 18,
  IGNORING_YOU: 19,
} as const;
export const GuildEvent = {
  PROMOTED: 0,
  DEMOTED: 1,
  MOTD: 2,
  JOINED: 3,
  LEFT: 4,
  REMOVED: 5,
  LEADER_CHANGED: 7,
  DISBANDED: 8,
  SIGNED_ON: 12,
  SIGNED_OFF: 13,
} as const;
export const EmblemResult = {
  OK: 0,
  INVALID_COLOURS: 1,
  NOT_IN_GUILD: 2,
  NOT_GUILD_MASTER: 3,
  NOT_ENOUGH_MONEY: 4,
  NO_DESIGNER: 5,
} as const;

/** In characters, as the client's own boxes count. */
export const GUILD_TEXT_LIMITS = { name: 24, rank: 15, note: 31, motd: 128, info: 500 } as const;
export const MAX_GUILD_RANKS = 10;

const emblem = struct({ style: u32, colour: u32, borderStyle: u32, borderColour: u32, background: u32 });
export type Emblem = ValueOf<typeof emblem>;

const named = { name: cString };
const noted = { name: cString, note: cString };

export const CMSG_GUILD_CREATE = fromClient("CMSG_GUILD_CREATE", named);
export const CMSG_GUILD_INVITE = fromClient("CMSG_GUILD_INVITE", named);
export const CMSG_GUILD_REMOVE = fromClient("CMSG_GUILD_REMOVE", named);
export const CMSG_GUILD_PROMOTE = fromClient("CMSG_GUILD_PROMOTE", named);
export const CMSG_GUILD_DEMOTE = fromClient("CMSG_GUILD_DEMOTE", named);
export const CMSG_GUILD_LEADER = fromClient("CMSG_GUILD_LEADER", named);
export const CMSG_GUILD_ADD_RANK = fromClient("CMSG_GUILD_ADD_RANK", named);
export const CMSG_GUILD_ACCEPT = fromClient("CMSG_GUILD_ACCEPT", {});
export const CMSG_GUILD_DECLINE = fromClient("CMSG_GUILD_DECLINE", {});
export const CMSG_GUILD_LEAVE = fromClient("CMSG_GUILD_LEAVE", {});
export const CMSG_GUILD_DISBAND = fromClient("CMSG_GUILD_DISBAND", {});
export const CMSG_GUILD_INFO = fromClient("CMSG_GUILD_INFO", {});
export const CMSG_GUILD_ROSTER = fromClient("CMSG_GUILD_ROSTER", {});
export const CMSG_GUILD_DEL_RANK = fromClient("CMSG_GUILD_DEL_RANK", {});
export const CMSG_GUILD_QUERY = fromClient("CMSG_GUILD_QUERY", { id: u32 });
export const CMSG_GUILD_MOTD = fromClient("CMSG_GUILD_MOTD", { text: trailing(cString) });
export const CMSG_GUILD_INFO_TEXT = fromClient("CMSG_GUILD_INFO_TEXT", { text: cString });
export const CMSG_GUILD_RANK = fromClient("CMSG_GUILD_RANK", { rank: u32, rights: u32, name: cString });
export const CMSG_GUILD_SET_PUBLIC_NOTE = fromClient("CMSG_GUILD_SET_PUBLIC_NOTE", noted);
export const CMSG_GUILD_SET_OFFICER_NOTE = fromClient("CMSG_GUILD_SET_OFFICER_NOTE", noted);

export const SMSG_GUILD_INVITE = fromServer("SMSG_GUILD_INVITE", { host: cString, guild: cString });
export const SMSG_GUILD_DECLINE = fromServer("SMSG_GUILD_DECLINE", named);
export const SMSG_GUILD_COMMAND_RESULT = fromServer("SMSG_GUILD_COMMAND_RESULT", {
  command: u32,
  name: cString,
  result: u32,
});
export const SMSG_GUILD_EVENT = fromServer("SMSG_GUILD_EVENT", {
  event: u8,
  words: list(u8, cString),
  member: whenOneOf("event", [
    GuildEvent.JOINED,
    GuildEvent.LEFT,
    GuildEvent.SIGNED_ON,
    GuildEvent.SIGNED_OFF,
  ], guid),
});
export const SMSG_GUILD_QUERY_RESPONSE = fromServer("SMSG_GUILD_QUERY_RESPONSE", {
  id: u32,
  name: cString,
  rankNames: repeated(MAX_GUILD_RANKS, cString, ""),
  emblem,
});
export const SMSG_GUILD_INFO = fromServer("SMSG_GUILD_INFO", {
  name: cString,
  founded: struct({ day: u32, month: u32, year: u32 }),
  characters: u32,
  accounts: u32,
});

export const rosterRow = struct({
  guid,
  isOnline: bool8,
  name: cString,
  rank: u32,
  level: u8,
  class: u8,
  zone: u32,
  daysAway: when("isOnline", (isOnline) => !isOnline, f32),
  note: cString,
  officerNote: cString,
});
export const SMSG_GUILD_ROSTER = fromServer("SMSG_GUILD_ROSTER", {
  listed: u32,
  motd: cString,
  information: cString,
  rights: list(u32, u32),
  members: untilEnd(rosterRow),
});

export const MSG_TABARDVENDOR_ACTIVATE_CLIENT = fromClient("MSG_TABARDVENDOR_ACTIVATE", { designer: guid });
export const MSG_TABARDVENDOR_ACTIVATE_SERVER = fromServer("MSG_TABARDVENDOR_ACTIVATE", { designer: guid });
export const MSG_SAVE_GUILD_EMBLEM_CLIENT = fromClient("MSG_SAVE_GUILD_EMBLEM", { designer: guid, emblem });
export const MSG_SAVE_GUILD_EMBLEM_SERVER = fromServer("MSG_SAVE_GUILD_EMBLEM", { result: u32 });
