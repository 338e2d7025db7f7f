/** The arguments of the actions for channels, friends and guilds. The game has its own, lower limits for texts. */
import { z } from "zod";
import { LIMITS } from "./constants.ts";
import { byte, characterName, guid, line, nothing, target, textOf } from "./parameters.ts";
import type { ChannelCommand, GuildRightName } from "./social.ts";

const MAX_GUILD_TEXT_BYTES = 2000;
const CHANNEL_COMMANDS = [
  ["invite", "kick", "ban", "unban", "mute", "unmute", "moderator", "unmoderator", "set_owner"],
  ["password", "announcements", "moderate"],
] satisfies ChannelCommand[][];
const GUILD_RIGHTS = [
  ["hear_chat", "chat", "hear_officers", "officer_chat", "invite", "remove", "promote", "demote"],
  ["set_motd", "edit_notes", "read_officer_notes", "edit_officer_notes", "edit_info"],
] satisfies GuildRightName[][];

const words = textOf(LIMITS.chatBytes);
const channel = z.strictObject({ channel: words });
const player = z.strictObject({ name: characterName });
const response = z.strictObject({ accept: z.boolean() });
const officers = z.boolean().default(false);

export const SOCIAL_ACTIONS = {
  /** `emote` is a name such as `wave`. */
  text_emote: z.strictObject({ emote: words, guid: guid.default("0") }),
  /** `text` is what those who whisper are told. */
  set_absence: z.strictObject({ state: z.enum(["away", "busy", "present"]), text: words.default("") }),

  channel_join: channel.extend({ password: words.default("") }),
  channel_leave: channel,
  channel_list: channel,
  channel_say: line.extend(channel.shape),
  /** `value` is a player's name, or the password. `announcements` and `moderate` are switches, and take none. */
  channel_manage: channel.extend({ command: z.enum(CHANNEL_COMMANDS.flat()), value: words.default("") }),

  /** Both lists come in answer. */
  friend_list: nothing,
  friend_add: player,
  friend_remove: target,
  ignore_add: player,
  ignore_remove: target,
  /** `text` is looked for in names, guilds and zones. */
  who: z.strictObject({
    text: words.default(""),
    name: words.default(""),
    guild: words.default(""),
    minLevel: byte.default(0),
    maxLevel: byte.default(0xFF),
  }),

  guild_roster: nothing,
  guild_say: line.extend({ officers }),
  guild_invite_response: response,
  guild_leave: nothing,
  guild_disband: nothing,
  /** `name` is a player's, or that of the guild or rank to make. */
  guild_manage: z.strictObject({
    command: z.enum(["create", "invite", "remove", "promote", "demote", "leader", "add_rank"]),
    name: words,
  }),
  guild_set_text: z.strictObject({
    which: z.enum(["motd", "information"]),
    text: textOf(MAX_GUILD_TEXT_BYTES),
  }),
  guild_set_note: player.extend({ note: words, officers }),
  guild_set_rank: z.strictObject({ rank: byte, name: words, rights: z.array(z.enum(GUILD_RIGHTS.flat())) }),
  /** The lowest. */
  guild_remove_rank: nothing,
  /** Takes a tabard designer. */
  guild_set_emblem: target.extend({
    style: byte,
    colour: byte,
    borderStyle: byte,
    borderColour: byte,
    background: byte,
  }),

  /** Takes a guild master. The guid of the next four is the charter's. */
  charter_buy: target.extend({ name: words }),
  charter_show: target,
  charter_rename: target.extend({ name: words }),
  charter_offer: target.extend({ toGuid: guid }),
  charter_turn_in: target,
  /** Answers `self.charterOffer`. */
  charter_response: response,
} as const;
