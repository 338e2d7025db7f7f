/** What a leader and its assistants arrange. A request from anyone else is dropped: no client offers it. */
import { Quality } from "../../../data/content/items.ts";
import type { World } from "../../kernel/world.ts";
import {
  CMSG_GROUP_ASSISTANT_LEADER,
  CMSG_GROUP_CHANGE_SUB_GROUP,
  CMSG_GROUP_RAID_CONVERT,
  CMSG_GROUP_SET_LEADER,
  CMSG_GROUP_SWAP_SUB_GROUP,
  CMSG_LOOT_METHOD,
  LootMethod,
  PartyOperation,
  PartyResult,
  SUBGROUP_COUNT,
} from "../../protocol/messages/groups.ts";
import { sendResult } from "./listing.ts";
import { changeGroup } from "./membership.ts";
import { type Group, groupLedBy, groupRunBy, hasRoomIn, type Member, memberOf } from "./state.ts";

export function leading(world: World): void {
  world.handle(CMSG_GROUP_SET_LEADER, "any", (player, { guid }) => {
    const group = groupLedBy(world, player), leader = Number(guid);
    if (group && memberOf(group, leader) && world.players.has(leader)) {
      changeGroup(world, { ...group, leader });
    }
  });
  world.handle(CMSG_LOOT_METHOD, "any", (player, { method, master: guid, threshold }) => {
    const group = groupLedBy(world, player);
    if (!group || method > LootMethod.NEED_BEFORE_GREED || threshold > Quality.ARTIFACT) return;
    const master = memberOf(group, Number(guid))?.id ?? group.leader;
    changeGroup(world, { ...group, loot: { method, master, threshold } });
  });
  raids(world);
}

function raids(world: World): void {
  world.handle(CMSG_GROUP_RAID_CONVERT, "any", (player) => {
    const group = groupLedBy(world, player);
    if (!group) return;
    sendResult(world, player, PartyOperation.INVITE, PartyResult.OK);
    changeGroup(world, { ...group, isRaid: true });
  });
  world.handle(CMSG_GROUP_ASSISTANT_LEADER, "any", (player, { guid, isAssistant }) => {
    const group = groupLedBy(world, player), member = memberOf(group, Number(guid));
    if (group?.isRaid && member) changeMembers(world, group, { ...member, isAssistant });
  });
  world.handle(CMSG_GROUP_CHANGE_SUB_GROUP, "any", (player, { name, subgroup }) => {
    const group = groupRunBy(world, player), member = memberOf(group, world.roster.named(name)?.id);
    if (!group?.isRaid || !member || subgroup >= SUBGROUP_COUNT || !hasRoomIn(group, subgroup)) return;
    changeMembers(world, group, { ...member, subgroup });
  });
  world.handle(CMSG_GROUP_SWAP_SUB_GROUP, "any", (player, { name, otherName }) => {
    const group = groupRunBy(world, player);
    const [one, other] = [name, otherName].map((each) => memberOf(group, world.roster.named(each)?.id));
    if (!group?.isRaid || !one || !other) return;
    changeMembers(world, group, { ...one, subgroup: other.subgroup }, { ...other, subgroup: one.subgroup });
  });
}

function changeMembers(world: World, group: Group, ...changed: Member[]): void {
  const members = group.members.map((member) => changed.find(({ id }) => id === member.id) ?? member);
  changeGroup(world, { ...group, members });
}
