/** Chat channels: the game's own, and those that players open. */
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import * as m from "../../protocol/messages/channels.ts";
import { ChatType } from "../../protocol/messages/chat.ts";
import { teamOf } from "../../rules/places.ts";
import { honorRankOf } from "../../rules/honor_rank.ts";
import { zoneEntered } from "../characters/api.ts";
import { Allowance, audiences, echoOf, findPlayer } from "../chat/api.ts";
import { isIgnoring } from "../friends/api.ts";
import { firstWith, followZone, join, leave } from "./membership.ts";
import { moderation } from "./moderation.ts";
import { flagsOf, publicKindOf } from "./public.ts";
import { type Channel, channelOfMember, findChannel, hasRole, joinedBy, tell } from "./state.ts";

const Notice = m.ChannelNotice;
/** More would outgrow the packet. */
export const MAX_LISTED = 3000;

/** Joining and inviting reach others, and a join may be a guess at a password. */
export const approaches = new Allowance(30);

export function channels(world: World): void {
  moderation(world);
  audiences.of(world).set(ChatType.CHANNEL, (speaker, name) => hearersIn(world, speaker, name));
  world.on(zoneEntered, (player) => followZone(world, player));
  world.on(entityLeaving, (entity) => {
    if (isPlayer(entity)) joinedBy.find(entity)?.forEach((channel) => leave(world, channel, entity));
  });

  world.handle(m.CMSG_JOIN_CHANNEL, "any", (player, { channel, password }) => {
    if (mayApproach(world, player, channel)) join(world, player, channel, password);
  });
  world.handle(m.CMSG_LEAVE_CHANNEL, "any", (player, { channel: name }) => {
    // A client may ask to leave the zone's channel that it has just been moved from.
    if (publicKindOf(name)?.followsZone && !findChannel(world, player, name)?.members.has(player)) return;
    const channel = channelOfMember(world, player, name);
    if (!channel) return;
    tell(world, player, channel, Notice.YOU_LEFT);
    leave(world, channel, player);
  });
  world.handle(m.CMSG_CHANNEL_LIST, "any", (player, { channel: name }) => {
    const channel = channelOfMember(world, player, name);
    if (!channel) return;
    const members = [...channel.members].slice(0, MAX_LISTED).map(([{ guid }, roles]) => ({ guid, roles }));
    world.send(player, m.SMSG_CHANNEL_LIST, { channel: channel.name, flags: flagsOf(channel.kind), members });
  });
  world.handle(m.CMSG_CHANNEL_OWNER, "any", (player, { channel: name }) => {
    const channel = channelOfMember(world, player, name),
      owner = channel && firstWith(channel, m.ChannelRole.OWNER);
    if (channel) {
      tell(world, player, channel, Notice.OWNER_IS, { name: owner?.session.character.name ?? "Nobody" });
    }
  });
  world.handle(m.CMSG_CHANNEL_INVITE, "any", (player, request) => {
    const channel = channelOfMember(world, player, request.channel);
    if (channel && mayApproach(world, player, channel.name)) invite(world, channel, player, request.name);
  });
}

function mayApproach(world: World, player: Player, name: string): boolean {
  if (approaches.take(world, player)) return true;
  tell(world, player, { name: echoOf(name, m.MAX_CHANNEL_TEXT) }, Notice.THROTTLED);
  return false;
}

function hearersIn(world: World, speaker: Player, name: string): Player[] {
  const channel = channelOfMember(world, speaker, name);
  if (!channel) return [];
  const objection = objectionTo(channel, speaker);
  if (objection) tell(world, speaker, channel, objection);
  return objection ? [] : [...channel.members.keys()].filter((member) => !isIgnoring(member, speaker));
}

function objectionTo(channel: Channel, speaker: Player): number | undefined {
  if (
    honorRankOf(speaker) < (channel.kind?.speakingRank ?? 0) || hasRole(channel, speaker, m.ChannelRole.MUTED)
  ) return Notice.MUTED;
  if (channel.isModerated && !hasRole(channel, speaker, m.ChannelRole.MODERATOR)) return Notice.NOT_MODERATOR;
}

function invite(world: World, channel: Channel, host: Player, wanted: string): void {
  const guest = findPlayer(world, wanted);
  if (!guest) return tell(world, host, channel, Notice.PLAYER_NOT_FOUND, { name: echoOf(wanted) });
  const { id, name } = guest.session.character;
  if (channel.members.has(guest)) {
    return tell(world, host, channel, Notice.ALREADY_MEMBER, { player: guest.guid });
  }
  if (channel.banned.has(id)) return tell(world, host, channel, Notice.INVITE_BANNED, { name });
  if (teamOf(world, guest) !== teamOf(world, host)) {
    return tell(world, host, channel, Notice.INVITE_WRONG_FACTION);
  }
  if (!isIgnoring(guest, host)) tell(world, guest, channel, Notice.INVITED, { player: host.guid });
  tell(world, host, channel, Notice.PLAYER_INVITED, { name });
}
