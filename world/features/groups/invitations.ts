/** Asking someone to join. A group is founded when the first accepts. */
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { Considered, entityLeaving, GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import {
  CMSG_GROUP_ACCEPT,
  CMSG_GROUP_DECLINE,
  CMSG_GROUP_INVITE,
  PartyOperation,
  PartyResult,
  SMSG_GROUP_DECLINE,
  SMSG_GROUP_DESTROYED,
  SMSG_GROUP_INVITE,
} from "../../protocol/messages/groups.ts";
import { idOf } from "../../rules/character_ids.ts";
import { teamOf } from "../../rules/places.ts";
import { sendResult } from "./listing.ts";
import { addMember, foundGroup } from "./membership.ts";
import { type Group, groupById, groupChanged, isFull, isRunBy, ownGroupOf } from "./state.ts";

/** To a group by its id, or to one that its host has yet to found. */
type Invitation = number | Player;

/** A listener refuses it by setting `isIgnored`. */
export const inviting = new GameEvent<
  { readonly host: Player; readonly guest: Player; isIgnored: boolean }
>();
/** The game's own rules allow it. */
export const invitationConsidered = new Considered<{ guest: Player }>();

const invitations = new Component<Invitation>();
/** Whom a player in no group has invited. Some may have answered since. */
const asked = new Component<readonly Player[]>(() => []);

export function groupInvitations(world: World): void {
  world.handle(CMSG_GROUP_INVITE, "any", (host, { name }) => {
    const guest = world.players.get(world.roster.named(name)?.id ?? 0),
      result = checkInvitation(world, host, guest);
    if (guest && result === PartyResult.OK) {
      if (invitationConsidered.isRefusedIn(world, host, { guest })) return;
      invite(world, host, guest);
    }
    const isAboutHost = result === PartyResult.NOT_LEADER || result === PartyResult.GROUP_FULL;
    const shownName = isAboutHost ? "" : guest?.session.character.name ?? name;
    sendResult(world, host, PartyOperation.INVITE, result, shownName);
  });
  world.handle(CMSG_GROUP_ACCEPT, "any", (guest) => accept(world, guest));
  world.handle(CMSG_GROUP_DECLINE, "any", (guest) => {
    const to = takeInvitation(world, guest);
    const host = to && "leader" in to ? world.players.get(to.leader) : to;
    if (host) world.send(host, SMSG_GROUP_DECLINE, { name: guest.session.character.name });
  });
  // However a group came about, its leader's invitations are now to it, and its members' are void.
  world.on(groupChanged, ({ after }) => {
    for (const member of after?.members.flatMap(({ id }) => world.players.get(id) ?? []) ?? []) {
      invitations.set(member, undefined);
      if (idOf(member) !== after!.leader) dropInvitations(world, member);
      for (const guest of guestsOf(member)) invitations.set(guest, after!.id);
    }
  });
  world.on(entityLeaving, (entity) => isPlayer(entity) && dropInvitations(world, entity));
}

/** Takes back the guest's invitation, if it is to this group. */
export function withdrawInvitation(group: Group, guest: Player | undefined): boolean {
  if (!guest || invitations.find(guest) !== group.id) return false;
  invitations.set(guest, undefined);
  return true;
}

/** Those that the player has had or given. True if it had given any. */
export function dropInvitations(world: World, player: Player): boolean {
  const guests = guestsOf(player);
  for (const each of [player, ...guests]) invitations.set(each, undefined);
  world.sendToAll(guests, SMSG_GROUP_DESTROYED, {});
  return guests.length > 0;
}

function guestsOf(host: Player): Player[] {
  return asked.of(host).filter((guest) => invitations.find(guest) === host);
}

function invitationOf(world: World, guest: Player): Group | Player | undefined {
  const invitation = invitations.find(guest);
  return typeof invitation === "number" ? groupById(world, invitation) : invitation;
}

function takeInvitation(world: World, guest: Player): Group | Player | undefined {
  const to = invitationOf(world, guest);
  invitations.set(guest, undefined);
  return to;
}

function checkInvitation(world: World, host: Player, guest: Player | undefined): number {
  if (!guest || guest === host) return PartyResult.BAD_PLAYER_NAME;
  if (teamOf(world, host) !== teamOf(world, guest)) return PartyResult.WRONG_FACTION;
  if (world.emit(inviting, { host, guest, isIgnored: false }).isIgnored) return PartyResult.IGNORING_YOU;
  if (ownGroupOf(world, idOf(guest)) || invitationOf(world, guest) || guestsOf(guest).length > 0) {
    return PartyResult.ALREADY_IN_GROUP;
  }
  const group = ownGroupOf(world, idOf(host));
  if (group ? !isRunBy(group, host) : invitationOf(world, host)) return PartyResult.NOT_LEADER;
  return group && isFull(group) ? PartyResult.GROUP_FULL : PartyResult.OK;
}

function invite(world: World, host: Player, guest: Player): void {
  const group = ownGroupOf(world, idOf(host));
  if (!group) asked.set(host, [...guestsOf(host), guest]);
  invitations.set(guest, group?.id ?? host);
  world.send(guest, SMSG_GROUP_INVITE, { name: host.session.character.name });
}

function accept(world: World, guest: Player): void {
  const to = takeInvitation(world, guest);
  if (!to) return;
  if (!("leader" in to)) foundGroup(world, to, guest);
  else if (isFull(to)) sendResult(world, guest, PartyOperation.INVITE, PartyResult.GROUP_FULL);
  else addMember(world, to, guest);
}
