/** What a channel's owner and moderators may do. */
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import type { ClientMessage } from "../../protocol/message.ts";
import * as m from "../../protocol/messages/channels.ts";
import { echoOf, findPlayer, notify } from "../chat/api.ts";
import { leave, makeOwner } from "./membership.ts";
import { type Channel, channelOfMember, hasRole, setRole, tell, tellAll } from "./state.ts";

const { OWNER, MODERATOR, MUTED } = m.ChannelRole, Notice = m.ChannelNotice;
export const MAX_BANS = 1000;

type Deed<T> = (channel: Channel, player: Player, about: T) => void;

export function moderation(world: World): void {
  const reserve = <T extends { channel: string }>(
    message: ClientMessage<T>,
    role: number,
    deed: Deed<T>,
  ): void =>
    world.handle(message, "any", (player, request) => {
      const channel = channelOfMember(world, player, request.channel);
      if (!channel) return;
      if (hasRole(channel, player, role)) deed(channel, player, request);
      else tell(world, player, channel, role === OWNER ? Notice.NOT_OWNER : Notice.NOT_MODERATOR);
    });
  /** Nobody else can do anything to the owner. */
  const upon = (message: typeof m.CMSG_CHANNEL_KICK, role: number, deed: Deed<Player>): void =>
    reserve(message, role, (channel, player, { name }) => {
      const member = findPlayer(world, name);
      if (!member || !channel.members.has(member)) {
        tell(world, player, channel, Notice.PLAYER_NOT_FOUND, { name: echoOf(name) });
      } else if (member !== player && hasRole(channel, member, OWNER)) {
        tell(world, player, channel, Notice.NOT_OWNER);
      } else deed(channel, player, member);
    });
  const setting = (role: number, isHeld: boolean): Deed<Player> => (channel, _, member) => {
    if (role !== MODERATOR || !hasRole(channel, member, OWNER)) setRole(world, channel, member, role, isHeld);
  };
  const expel = (channel: Channel, moderator: Player, member: Player, notice: number): void => {
    tellAll(world, channel, notice, { player: member.guid, moderator: moderator.guid });
    leave(world, channel, member, false);
  };

  upon(m.CMSG_CHANNEL_SET_OWNER, OWNER, (channel, _, heir) => makeOwner(world, channel, heir));
  upon(m.CMSG_CHANNEL_MODERATOR, MODERATOR, setting(MODERATOR, true));
  upon(m.CMSG_CHANNEL_UNMODERATOR, MODERATOR, setting(MODERATOR, false));
  upon(m.CMSG_CHANNEL_MUTE, MODERATOR, setting(MUTED, true));
  upon(m.CMSG_CHANNEL_UNMUTE, MODERATOR, setting(MUTED, false));
  upon(
    m.CMSG_CHANNEL_KICK,
    MODERATOR,
    (channel, player, member) => expel(channel, player, member, Notice.PLAYER_KICKED),
  );
  upon(m.CMSG_CHANNEL_BAN, MODERATOR, (channel, player, member) => {
    if (channel.banned.size >= MAX_BANS) {
      return notify(world, player, `A channel holds ${MAX_BANS} bans at most.`);
    }
    channel.banned.add(member.session.character.id);
    expel(channel, player, member, Notice.PLAYER_BANNED);
  });
  reserve(m.CMSG_CHANNEL_UNBAN, MODERATOR, (channel, player, { name }) => {
    const id = world.roster.named(name)?.id;
    if (id === undefined || !channel.banned.delete(id)) {
      tell(world, player, channel, id ? Notice.PLAYER_NOT_BANNED : Notice.PLAYER_NOT_FOUND, {
        name: echoOf(name),
      });
    } else tellAll(world, channel, Notice.PLAYER_UNBANNED, { player: BigInt(id), moderator: player.guid });
  });
  reserve(m.CMSG_CHANNEL_PASSWORD, MODERATOR, (channel, player, { password }) => {
    if (password.length > m.MAX_CHANNEL_TEXT) return tell(world, player, channel, Notice.WRONG_PASSWORD);
    channel.password = password;
    tellAll(world, channel, Notice.PASSWORD_CHANGED, { player: player.guid });
  });
  reserve(m.CMSG_CHANNEL_ANNOUNCEMENTS, MODERATOR, (channel, { guid }) => {
    channel.announces = !channel.announces;
    tellAll(world, channel, channel.announces ? Notice.ANNOUNCEMENTS_ON : Notice.ANNOUNCEMENTS_OFF, {
      player: guid,
    });
  });
  reserve(m.CMSG_CHANNEL_MODERATE, MODERATOR, (channel, { guid }) => {
    channel.isModerated = !channel.isModerated;
    tellAll(world, channel, channel.isModerated ? Notice.MODERATION_ON : Notice.MODERATION_OFF, {
      player: guid,
    });
  });
}
