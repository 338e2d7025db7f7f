/** Channels, friends and guilds. Names, notes and messages are what players wrote. */
import type { Guid } from "./view.ts";

export interface FriendView {
  readonly guid: Guid;
  readonly name?: string;
  /** `online`, `away`, `busy` or `offline`. */
  readonly status: string;
  readonly level?: number;
  readonly zone?: string;
}

export interface WhoRow {
  readonly name: string;
  readonly guild: string;
  readonly level: number;
  readonly race?: string;
  readonly class?: string;
  readonly zone?: string;
}

export interface ChannelMember {
  readonly name?: string;
  /** Among `owner`, `moderator` and `muted`. */
  readonly roles: readonly string[];
}

export interface GuildMemberView {
  readonly name: string;
  readonly rank: number;
  readonly level: number;
  readonly class?: string;
  readonly zone?: string;
  readonly online: boolean;
  readonly daysAway?: number;
  readonly note: string;
  readonly officerNote: string;
}

export interface GuildRoster {
  readonly motd: string;
  readonly information: string;
  readonly ranks: readonly { readonly name?: string; readonly rights: readonly GuildRightName[] }[];
  readonly members: readonly GuildMemberView[];
}

export type GuildRightName =
  | "hear_chat"
  | "chat"
  | "hear_officers"
  | "officer_chat"
  | "invite"
  | "remove"
  | "promote"
  | "demote"
  | "set_motd"
  | "edit_notes"
  | "read_officer_notes"
  | "edit_officer_notes"
  | "edit_info";

export type ChannelCommand =
  | "invite"
  | "kick"
  | "ban"
  | "unban"
  | "mute"
  | "unmute"
  | "moderator"
  | "unmoderator"
  | "set_owner"
  | "password"
  | "announcements"
  | "moderate";

export interface SocialEvents {
  SMSG_TEXT_EMOTE: { guid: Guid; name?: string; emote?: string; targetName: string };
  SMSG_CHAT_WRONG_FACTION: Record<string, never>;
  /** Reasons: `you_joined`, `joined`, `left`, `invited`, `wrong_password`, `not_moderator`, `player_kicked`… */
  SMSG_CHANNEL_NOTIFY: { channel: string; result: number; reason: string; name?: string };
  SMSG_CHANNEL_LIST: { channel: string; members: ChannelMember[] };
  SMSG_FRIEND_LIST: { friends: FriendView[] };
  SMSG_IGNORE_LIST: { ignored: { guid: Guid; name?: string }[] };
  /** Reasons: `online`, `offline`, and the answers to adding and removing. */
  SMSG_FRIEND_STATUS: { guid: Guid; name?: string; result: number; reason: string };
  SMSG_WHO: { players: WhoRow[]; total: number };
  SMSG_GUILD_INVITE: { from: string; guild: string };
  SMSG_GUILD_DECLINE: { name: string };
  SMSG_GUILD_COMMAND_RESULT: { name: string; result: number; reason: string };
  /** Reasons: `motd`, `joined`, `left`, `removed`, `promoted`, `demoted`, `leader_changed`, `signed_on`… */
  SMSG_GUILD_EVENT: { result: number; reason: string; words: readonly string[] };
  SMSG_GUILD_ROSTER: GuildRoster;
  MSG_SAVE_GUILD_EMBLEM: { result: number; reason: string };
  SMSG_PETITION_SHOW_SIGNATURES: {
    guild?: string;
    owner?: string;
    signers: (string | undefined)[];
    needed?: number;
  };
  SMSG_PETITION_SIGN_RESULTS: { name?: string; result: number; reason: string };
  MSG_PETITION_DECLINE: { name?: string };
  SMSG_TURN_IN_PETITION_RESULTS: { result: number; reason: string };
}
