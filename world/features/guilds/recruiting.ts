/** Invitations, and the ways out of a guild. */
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import * as m from "../../protocol/messages/guilds.ts";
import { teamOf } from "../../rules/places.ts";
import { findPlayer } from "../chat/api.ts";
import { isIgnoring } from "../friends/api.ts";
import { disband, enrol, strikeOff } from "./membership.ts";
import { announce, answer, handleAbout, handleFor } from "./requests.ts";
import { type Guild, GUILDS, MASTER_RANK, memberOf, membersOf, nameOf, sightingOf } from "./state.ts";

const { GuildCommand, GuildEvent, GuildResult, GuildRight } = m;
/** As long as the client shows it. */
const INVITATION_MS = 60_000;

const invitations = new Component<
  { readonly guild: number; readonly host: number; readonly endsAt: number }
>();

export function recruiting(world: World): void {
  handleFor(world, GuildRight.INVITE, m.CMSG_GUILD_INVITE, ({ player, guild, member }, { name }) => {
    const guest = findPlayer(world, name);
    if (!guest) return answer(world, player, GuildResult.PLAYER_NOT_FOUND, name);
    if (!isOpenTo(world, player, guest)) return;
    invitations.set(guest, { guild: guild.id, host: member.id, endsAt: world.now + INVITATION_MS });
    world.send(guest, m.SMSG_GUILD_INVITE, { host: nameOf(world, member), guild: guild.name });
    answer(world, player, GuildResult.OK, guest.session.character.name);
  });
  world.handle(m.CMSG_GUILD_ACCEPT, "any", (guest) => {
    const guild = invitingGuild(world, guest), { id, name } = guest.session.character;
    invitations.set(guest, undefined);
    if (!guild || memberOf(world, id)) return;
    enrol(world, guild, sightingOf(world, guest));
    announce(world, guild, GuildEvent.JOINED, [name], id);
  });
  world.handle(m.CMSG_GUILD_DECLINE, "any", (guest) => {
    const host = world.players.get(invitations.find(guest)?.host ?? 0);
    invitations.set(guest, undefined);
    if (host) world.send(host, m.SMSG_GUILD_DECLINE, { name: guest.session.character.name });
  });

  handleFor(world, "member", m.CMSG_GUILD_LEAVE, ({ player, guild, member }) => {
    if (membersOf(world, guild).length === 1) return disband(world, guild);
    if (member.rank === MASTER_RANK) {
      return answer(world, player, GuildResult.NOT_ALLOWED, "", GuildCommand.QUIT);
    }
    strikeOff(world, member);
    answer(world, player, GuildResult.OK, guild.name, GuildCommand.QUIT);
    announce(world, guild, GuildEvent.LEFT, [nameOf(world, member)], member.id);
  });
  handleAbout(world, GuildRight.REMOVE, m.CMSG_GUILD_REMOVE, ({ player, guild, member }, other) => {
    const name = nameOf(world, other);
    if (other.rank === MASTER_RANK) {
      return answer(world, player, GuildResult.NOT_ALLOWED, "", GuildCommand.QUIT);
    }
    if (other.rank <= member.rank) {
      return answer(world, player, GuildResult.RANK_TOO_HIGH, name, GuildCommand.QUIT);
    }
    announce(world, guild, GuildEvent.REMOVED, [name, nameOf(world, member)]);
    strikeOff(world, other);
  });
  handleFor(world, "master", m.CMSG_GUILD_DISBAND, ({ guild }) => disband(world, guild));
}

/** Whether the guest may be invited, or asked to sign. Where not, the host is told why. */
export function isOpenTo(world: World, host: Player, guest: Player): boolean {
  const objection = objectionTo(world, host, guest);
  if (objection) answer(world, host, objection, guest.session.character.name);
  return !objection;
}

function objectionTo(world: World, host: Player, guest: Player): number | undefined {
  if (teamOf(world, guest) !== teamOf(world, host)) return GuildResult.WRONG_FACTION;
  if (isIgnoring(guest, host)) return GuildResult.IGNORING_YOU;
  if (memberOf(world, guest.session.character.id)) return GuildResult.ALREADY_IN_GUILD;
  if (invitingGuild(world, guest)) return GuildResult.ALREADY_INVITED;
}

function invitingGuild(world: World, guest: Player): Guild | undefined {
  const invitation = invitations.find(guest);
  return invitation && world.now < invitation.endsAt
    ? world.records.of(GUILDS).get(invitation.guild)
    : undefined;
}
