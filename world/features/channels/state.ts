/** A channel lasts while someone is in it. Each side has its own. */
import { Component, Resource } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import type { BodyOf } from "../../protocol/message.ts";
import { ChannelNotice, MAX_CHANNEL_TEXT, SMSG_CHANNEL_NOTIFY } from "../../protocol/messages/channels.ts";
import { teamOf } from "../../rules/places.ts";
import { echoOf } from "../chat/api.ts";
import type { PublicKind } from "./public.ts";

export interface Channel {
  readonly key: string;
  readonly name: string;
  /** A private channel has none. A public one has no owner. */
  readonly kind: PublicKind | undefined;
  /** With their `ChannelRole`s, in the order of joining. */
  readonly members: Map<Player, number>;
  /** By character id. */
  readonly banned: Set<number>;
  password: string;
  announces: boolean;
  /** Whether only moderators may speak. */
  isModerated: boolean;
}

type Details = Omit<BodyOf<typeof SMSG_CHANNEL_NOTIFY>, "notice" | "channel">;

export const openChannels = new Resource(() => new Map<string, Channel>());
export const joinedBy = new Component(() => new Set<Channel>());

export function keyOf(world: World, player: Player, name: string): string {
  return `${teamOf(world, player)} ${name.toLowerCase()}`;
}

export function findChannel(world: World, player: Player, name: string): Channel | undefined {
  return openChannels.of(world).get(keyOf(world, player, name));
}

/** One who is not in it is told so. */
export function channelOfMember(world: World, player: Player, name: string): Channel | undefined {
  const channel = findChannel(world, player, name);
  if (channel?.members.has(player)) return channel;
  tell(world, player, { name: echoOf(name, MAX_CHANNEL_TEXT) }, ChannelNotice.NOT_MEMBER);
}

export function hasRole({ members }: Channel, player: Player, role: number): boolean {
  return ((members.get(player) ?? 0) & role) !== 0;
}

export function tell(
  world: World,
  player: Player,
  { name }: Pick<Channel, "name">,
  notice: number,
  details?: Details,
): void {
  world.send(player, SMSG_CHANNEL_NOTIFY, { notice, channel: name, ...details });
}

export function tellAll(world: World, { name, members }: Channel, notice: number, details?: Details): void {
  world.sendToAll([...members.keys()], SMSG_CHANNEL_NOTIFY, { notice, channel: name, ...details });
}

export function setRole(world: World, channel: Channel, member: Player, role: number, isHeld: boolean): void {
  const oldFlags = channel.members.get(member)!, newFlags = isHeld ? oldFlags | role : oldFlags & ~role;
  if (newFlags === oldFlags) return;
  channel.members.set(member, newFlags);
  tellAll(world, channel, ChannelNotice.MODE_CHANGED, { player: member.guid, mode: { oldFlags, newFlags } });
}
