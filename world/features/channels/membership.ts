/** Joining, leaving, and who owns a channel. */
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { ChannelNotice, ChannelRole, MAX_CHANNEL_TEXT } from "../../protocol/messages/channels.ts";
import { zoneOf } from "../../rules/places.ts";
import { echoOf, isLabel, notify } from "../chat/api.ts";
import { flagsOf, nameIn, publicKindOf } from "./public.ts";
import {
  type Channel,
  findChannel,
  hasRole,
  joinedBy,
  keyOf,
  openChannels,
  setRole,
  tell,
  tellAll,
} from "./state.ts";

/** The client numbers no more. */
export const MAX_JOINED = 10;

export function join(world: World, player: Player, name: string, password: string): void {
  if (!isLabel(name, MAX_CHANNEL_TEXT)) {
    return tell(world, player, { name: echoOf(name, MAX_CHANNEL_TEXT) }, ChannelNotice.INVALID_NAME);
  }
  const channel = findChannel(world, player, name) ?? newChannel(world, player, name, password);
  if (channel.members.has(player)) {
    if (!channel.kind) tell(world, player, channel, ChannelNotice.ALREADY_MEMBER, { player: player.guid });
  } else if (channel.banned.has(player.session.character.id)) {
    tell(world, player, channel, ChannelNotice.BANNED);
  } else if (password.length > MAX_CHANNEL_TEXT || (channel.password && password !== channel.password)) {
    tell(world, player, channel, ChannelNotice.WRONG_PASSWORD);
  } else if (joinedBy.of(player).size >= MAX_JOINED) {
    notify(world, player, `You can be in ${MAX_JOINED} channels at most.`);
  } else admit(world, channel, player);
}

export function leave(
  world: World,
  channel: Channel,
  player: Player,
  isAnnounced: boolean = channel.announces,
): void {
  const wasOwner = hasRole(channel, player, ChannelRole.OWNER);
  channel.members.delete(player);
  joinedBy.of(player).delete(channel);
  if (channel.members.size === 0) return void openChannels.of(world).delete(channel.key);
  if (isAnnounced) tellAll(world, channel, ChannelNotice.LEFT, { player: player.guid });
  if (wasOwner) {
    makeOwner(world, channel, firstWith(channel, ChannelRole.MODERATOR) ?? [...channel.members.keys()][0]);
  }
}

export function firstWith(channel: Channel, role: number): Player | undefined {
  return channel.members.keys().find((member) => hasRole(channel, member, role));
}

/** The owner before stays a moderator. */
export function makeOwner(world: World, channel: Channel, heir: Player): void {
  const owner = firstWith(channel, ChannelRole.OWNER);
  if (owner) setRole(world, channel, owner, ChannelRole.OWNER, false);
  setRole(world, channel, heir, ChannelRole.OWNER | ChannelRole.MODERATOR, true);
  if (channel.members.size > 1) tellAll(world, channel, ChannelNotice.OWNER_CHANGED, { player: heir.guid });
}

/** A client takes the new zone's channel in place of the old one, with no word of leaving. */
export function followZone(world: World, player: Player): void {
  const zone = world.content.areas.get(zoneOf(world, player));
  for (const channel of [...joinedBy.of(player)]) {
    if (!zone || !channel.kind?.followsZone) continue;
    const name = nameIn(channel.kind, zone.name);
    if (findChannel(world, player, name) === channel) continue;
    leave(world, channel, player);
    join(world, player, name, "");
  }
}

function newChannel(world: World, founder: Player, name: string, password: string): Channel {
  const kind = publicKindOf(name);
  return {
    key: keyOf(world, founder, name),
    name,
    kind,
    members: new Map(),
    banned: new Set(),
    password: kind ? "" : password,
    announces: !kind,
    isModerated: false,
  };
}

function admit(world: World, channel: Channel, player: Player): void {
  if (channel.announces) tellAll(world, channel, ChannelNotice.JOINED, { player: player.guid });
  openChannels.of(world).set(channel.key, channel);
  channel.members.set(player, 0);
  joinedBy.of(player).add(channel);
  tell(world, player, channel, ChannelNotice.YOU_JOINED, {
    joined: { flags: flagsOf(channel.kind), index: 0 },
  });
  if (!channel.kind && channel.members.size === 1) makeOwner(world, channel, player);
}
