/** Leaving a group, and being put out of it. */
import type { Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import {
  CMSG_GROUP_DISBAND,
  CMSG_GROUP_UNINVITE,
  CMSG_GROUP_UNINVITE_GUID,
  PartyOperation,
  PartyResult,
  SMSG_GROUP_UNINVITE,
} from "../../protocol/messages/groups.ts";
import { idOf } from "../../rules/character_ids.ts";
import { dropInvitations, withdrawInvitation } from "./invitations.ts";
import { sendResult } from "./listing.ts";
import { removeMember } from "./membership.ts";
import { type Group, groupOf, groupRunBy, memberOf } from "./state.ts";

/** Comes before the member is out. */
export const kicking = new GameEvent<{ readonly group: Group; readonly id: number }>();

export function leaving(world: World): void {
  world.handle(CMSG_GROUP_DISBAND, "any", (player) => {
    if (groupOf(world, player)?.isForBattle) {
      return sendResult(world, player, PartyOperation.INVITE, PartyResult.NOT_LEADER);
    }
    if (!groupOf(world, player) && !dropInvitations(world, player)) return;
    sendResult(world, player, PartyOperation.LEAVE, PartyResult.OK, player.session.character.name);
    removeMember(world, idOf(player));
  });
  world.handle(CMSG_GROUP_UNINVITE, "any", (player, { name }) => {
    const refusal = kick(world, player, world.roster.named(name)?.id ?? 0);
    const shownName = refusal === PartyResult.TARGET_NOT_IN_GROUP ? name : "";
    if (refusal) sendResult(world, player, PartyOperation.LEAVE, refusal, shownName);
  });
  world.handle(CMSG_GROUP_UNINVITE_GUID, "any", (player, { guid }) => {
    const refusal = kick(world, player, Number(guid));
    if (refusal) sendResult(world, player, PartyOperation.LEAVE, refusal);
  });
}

function kick(world: World, player: Player, id: number): number {
  if (id === idOf(player)) return PartyResult.OK;
  if (!groupOf(world, player)) return PartyResult.NOT_IN_GROUP;
  const group = groupRunBy(world, player), target = world.players.get(id);
  if (!group || group.isForBattle || id === group.leader) return PartyResult.NOT_LEADER;
  if (withdrawInvitation(group, target)) return PartyResult.OK;
  if (!memberOf(group, id)) return PartyResult.TARGET_NOT_IN_GROUP;
  if (target) world.send(target, SMSG_GROUP_UNINVITE, {});
  world.emit(kicking, { group, id });
  removeMember(world, id);
  return PartyResult.OK;
}
