/** The party frames, invitations, and a leader's arrangements. */
import { type Guid, NO_GUID } from "../../../world/protocol/guid.ts";
import type { BodyOf } from "../../../world/protocol/message.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { ActionName, CheckedArguments } from "../../contract/actions.ts";
import type { GroupMember, GroupView, LootMethodName } from "../../contract/group_view.ts";
import type { Actions, Game } from "../game.ts";
import { reasonFor, verdict } from "../reasons.ts";
import { lineSender } from "./chat.ts";

type GroupList = BodyOf<typeof m.SMSG_GROUP_LIST>;

interface Party {
  list?: GroupList;
  invitedBy?: string;
  readonly stats: Map<Guid, m.MemberStats>;
  readonly icons: Map<number, Guid>;
}

/** The figures of members in sight are in their own fields, which are looked over this often. */
const REFRESH_MS = 1000;

export function groups(game: Game): Actions<Extract<ActionName, `group_${string}`>> {
  const party: Party = { stats: new Map(), icons: new Map() };
  trackParty(game, party);
  relayParty(game);
  game.selfDetails.push(() => ({
    group: party.list && describe(game, party, party.list),
    groupInvite: party.invitedBy,
  }));
  game.every(REFRESH_MS, () => party.list && game.touchSelf());

  const answerInvitation = (message: typeof m.CMSG_GROUP_ACCEPT) => (): void => {
    party.invitedBy = undefined;
    game.touchSelf();
    game.send(message, {});
  };
  return {
    group_say({ to, text }: CheckedArguments<"group_say">): void {
      lineSender(game, m.ChatType[to.toUpperCase() as keyof typeof m.ChatType])({ text });
    },
    group_invite: ({ name }) => game.send(m.CMSG_GROUP_INVITE, { name }),
    group_accept: answerInvitation(m.CMSG_GROUP_ACCEPT),
    group_decline: answerInvitation(m.CMSG_GROUP_DECLINE),
    group_leave: () => game.send(m.CMSG_GROUP_DISBAND, {}),
    group_kick: ({ name }) => game.send(m.CMSG_GROUP_UNINVITE, { name }),
    group_set_leader: ({ guid }) => game.send(m.CMSG_GROUP_SET_LEADER, { guid: BigInt(guid) }),
    group_set_loot: ({ method, masterGuid, threshold }) =>
      game.send(m.CMSG_LOOT_METHOD, {
        method: m.LootMethod[method.toUpperCase() as keyof typeof m.LootMethod],
        master: BigInt(masterGuid),
        threshold,
      }),
    group_to_raid: () => game.send(m.CMSG_GROUP_RAID_CONVERT, {}),
    group_set_assistant: ({ guid, assistant }) =>
      game.send(m.CMSG_GROUP_ASSISTANT_LEADER, { guid: BigInt(guid), isAssistant: assistant }),
    group_set_subgroup: (move) => game.send(m.CMSG_GROUP_CHANGE_SUB_GROUP, move),
    group_swap: (names) => game.send(m.CMSG_GROUP_SWAP_SUB_GROUP, names),
    group_set_icon: ({ icon, guid }) =>
      game.send(m.MSG_RAID_TARGET_UPDATE_CLIENT, { icon, target: BigInt(guid) }),
  };
}

function trackParty(game: Game, party: Party): void {
  game.track(m.SMSG_GROUP_INVITE, ({ name }) => party.invitedBy = name);
  game.track(m.SMSG_GROUP_DESTROYED, () => party.invitedBy = undefined);
  game.track(m.SMSG_GROUP_LIST, (list) => {
    const hasChangedSize = list.members.length !== party.list?.members.length;
    party.list = list.leader === NO_GUID ? undefined : list;
    party.invitedBy = undefined;
    for (const guid of party.stats.keys()) if (!isListed(party, guid)) party.stats.delete(guid);
    for (const { guid, name } of list.members) game.templates.players.answer(guid, name);
    if (!party.list) party.icons.clear();
    else if (hasChangedSize) game.send(m.MSG_RAID_TARGET_UPDATE_CLIENT, { icon: m.ALL_ICONS });
  });
  for (const message of [m.SMSG_PARTY_MEMBER_STATS, m.SMSG_PARTY_MEMBER_STATS_FULL]) {
    game.on(message, ({ guid, stats }) => {
      if (isListed(party, guid)) party.stats.set(guid, { ...party.stats.get(guid), ...stats });
    });
  }
  game.track(m.MSG_RAID_TARGET_UPDATE_SERVER, ({ isWholeList, icons }) => {
    if (isWholeList) party.icons.clear();
    for (const { icon, target } of icons) {
      if (target === NO_GUID) party.icons.delete(icon);
      else party.icons.set(icon, target);
    }
    const changed = icons.map(({ icon, target }) => ({ icon, guid: String(target) }));
    if (!isWholeList) game.feed.emit("MSG_RAID_TARGET_UPDATE", () => ({ icons: changed }));
  });
}

function relayParty(game: Game): void {
  game.relay("SMSG_GROUP_INVITE", ({ name }) => ({ name }));
  game.relay("SMSG_GROUP_DECLINE", ({ name }) => ({ name }));
  game.relay("SMSG_GROUP_SET_LEADER", ({ name }) => ({ name }));
  game.relay("SMSG_GROUP_UNINVITE", () => ({}));
  game.relay("SMSG_GROUP_DESTROYED", () => ({}));
  game.relay("SMSG_GROUP_LIST", ({ members }) => ({ members: members.map(({ name }) => name) }));
  game.relay("SMSG_PARTY_COMMAND_RESULT", ({ operation, member, result }) => ({
    operation: reasonFor(m.PartyOperation, operation),
    member,
    ...verdict(m.PartyResult, result),
  }));
}

function isListed({ list }: Party, guid: Guid): boolean {
  return list?.members.some((member) => member.guid === guid) ?? false;
}

function describe(
  game: Game,
  party: Party,
  { isRaid, leader, ownFlags, members, loot }: GroupList,
): GroupView {
  return {
    raid: isRaid,
    leaderGuid: String(leader),
    ...postOf(ownFlags),
    members: members.map((member) => describeMember(game, member, party.stats.get(member.guid))),
    lootMethod: reasonFor(m.LootMethod, loot?.method ?? 0) as LootMethodName,
    lootThreshold: loot?.threshold ?? 0,
    masterLooterGuid: loot?.master ? String(loot.master) : undefined,
    icons: Object.fromEntries([...party.icons].map(([icon, guid]) => [icon, String(guid)])),
  };
}

function describeMember(
  game: Game,
  { guid, name, status, flags }: GroupList["members"][number],
  { level, health, maxHealth, zone = 0, position, status: latest = status }: m.MemberStats = {},
): GroupMember {
  const member = {
    guid: String(guid),
    name,
    online: (status & m.MemberStatus.ONLINE) !== 0,
    ...postOf(flags),
  };
  if (!member.online) return member;
  const seen = game.object(guid);
  if (seen && "health" in seen) {
    return {
      ...member,
      alive: seen.alive,
      level: seen.level,
      health: seen.health,
      maxHealth: seen.maxHealth,
    };
  }
  const area = game.tables.areas.get(zone);
  const away = position && { map: area?.map, zone: area?.name ?? "", ...position };
  return {
    ...member,
    alive: !(latest & (m.MemberStatus.DEAD | m.MemberStatus.GHOST)),
    level,
    health,
    maxHealth,
    away,
  };
}

function postOf(flags: number): { subgroup: number; assistant: boolean } {
  return { subgroup: flags & ~m.ASSISTANT_FLAG, assistant: (flags & m.ASSISTANT_FLAG) !== 0 };
}
