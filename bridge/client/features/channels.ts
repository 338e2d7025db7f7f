/** Chat channels. Unlike a retail client, this one joins none by itself. */
import * as m from "../../../world/protocol/messages/mod.ts";
import type { ActionName } from "../../contract/actions.ts";
import type { Actions, Game } from "../game.ts";
import { flagNames, verdict } from "../reasons.ts";
import { lineSender } from "./chat.ts";

const Notice = m.ChannelNotice;
const EXPULSIONS: readonly number[] = [Notice.PLAYER_KICKED, Notice.PLAYER_BANNED];
const COMMANDS = {
  invite: m.CMSG_CHANNEL_INVITE,
  kick: m.CMSG_CHANNEL_KICK,
  ban: m.CMSG_CHANNEL_BAN,
  unban: m.CMSG_CHANNEL_UNBAN,
  mute: m.CMSG_CHANNEL_MUTE,
  unmute: m.CMSG_CHANNEL_UNMUTE,
  moderator: m.CMSG_CHANNEL_MODERATOR,
  unmoderator: m.CMSG_CHANNEL_UNMODERATOR,
  set_owner: m.CMSG_CHANNEL_SET_OWNER,
  password: m.CMSG_CHANNEL_PASSWORD,
  announcements: m.CMSG_CHANNEL_ANNOUNCEMENTS,
  moderate: m.CMSG_CHANNEL_MODERATE,
} as const;

export function channels(game: Game): Actions<Extract<ActionName, `channel_${string}`>> {
  /** By title, since one zone's channel takes the place of another's. */
  const joined = new Map<string, string>();
  game.selfDetails.push(() => ({ channels: joined.size > 0 ? [...joined.values()] : undefined }));
  game.track(m.SMSG_CHANNEL_NOTIFY, ({ notice, channel, player }) => {
    const title = channel.replace(/^(General|LocalDefense) - .*/, "$1");
    const isOut = notice === Notice.YOU_LEFT || (EXPULSIONS.includes(notice) && player === game.selfGuid);
    if (notice === Notice.YOU_JOINED) joined.set(title, channel);
    else if (isOut && joined.get(title) === channel) joined.delete(title);
  });
  game.relay("SMSG_CHANNEL_NOTIFY", ({ notice, channel, player, name }) => ({
    channel,
    ...verdict(Notice, notice),
    name: player ? game.templates.players.get(player) : name,
  }));
  game.relay("SMSG_CHANNEL_LIST", ({ channel, members }) => ({
    channel,
    members: members.map(({ guid, roles }) => ({
      name: game.templates.players.get(guid),
      roles: flagNames(m.ChannelRole, roles),
    })),
  }));

  const say = lineSender(game, m.ChatType.CHANNEL);
  return {
    channel_join: (request) => game.send(m.CMSG_JOIN_CHANNEL, request),
    channel_leave: (request) => game.send(m.CMSG_LEAVE_CHANNEL, request),
    channel_list: (request) => game.send(m.CMSG_CHANNEL_LIST, request),
    channel_say: ({ channel, text }) => say({ to: channel, text }),
    channel_manage: ({ channel, command, value }) =>
      game.send<{ channel: string; name?: string; password?: string }>(COMMANDS[command], {
        channel,
        name: value,
        password: value,
      }),
  };
}
