/** Asking a battlemaster what is being played, and joining a queue alone or with one's group. */
import { GossipService } from "../../../data/content/gossip.ts";
import { NpcFlag } from "../../../data/content/creatures.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import type { Guid } from "../../protocol/guid.ts";
import type { BodyOf } from "../../protocol/message.ts";
import {
  CMSG_BATTLEFIELD_JOIN,
  CMSG_BATTLEFIELD_LIST,
  CMSG_BATTLEMASTER_HELLO,
  CMSG_BATTLEMASTER_JOIN,
  DESERTER_REFUSAL,
  SMSG_BATTLEFIELD_LIST,
  SMSG_GROUP_JOINED_BATTLEGROUND,
} from "../../protocol/messages/battlegrounds.ts";
import { GossipIcon } from "../../protocol/messages/quests.ts";
import { idOf } from "../../rules/character_ids.ts";
import { notify } from "../chat/api.ts";
import { findNpc } from "../creatures/api.ts";
import { menuOpening } from "../gossip/api.ts";
import { groupOf } from "../groups/api.ts";
import { bracketFor, brackets } from "./brackets.ts";
import { isDeserter } from "./leaving.ts";
import { type Bracket, matchesOf, seatOf } from "./match.ts";
import { enqueue, freeSlotOf, ticketFor } from "./queue.ts";
import { safePlaceOf } from "./way_back.ts";

export function battlemasters(world: World): void {
  world.on(menuOpening, (menu) => {
    const { player, npc, options } = menu, map = mapServedBy(world, player, npc.guid);
    const [first] = brackets.of(world).get(map ?? 0) ?? [];
    if (map === undefined || !first) return;
    if (!bracketFor(world, player, map)) {
      menu.words = world.content.npcTexts.get(first.kind.refusalText ?? 0)?.text ?? whyNoBracket(world, map);
      return;
    }
    options.push({
      service: GossipService.BATTLEGROUND,
      icon: GossipIcon.BATTLEGROUND,
      text: `Put my name down for ${first.name}.`,
      choose: () => list(world, player, npc.guid, map),
    });
  });
  world.handle(CMSG_BATTLEMASTER_HELLO, "alive", (player, { guid }) => {
    const map = mapServedBy(world, player, guid);
    if (map !== undefined) list(world, player, guid, map);
  });
  world.handle(CMSG_BATTLEFIELD_LIST, "any", (player, { map }) => list(world, player, player.guid, map));
  world.handle(CMSG_BATTLEMASTER_JOIN, "any", (player, request) => join(world, player, request));
  world.handle(CMSG_BATTLEFIELD_JOIN, "any", (player, { map }) => {
    const master = player.inSight.find(({ guid }) => mapServedBy(world, player, guid) === map) ?? player;
    join(world, player, { battlemaster: master.guid, map, match: 0, asGroup: false });
  });
}

/** Undefined unless the player can deal with such a battlemaster now. */
function mapServedBy(world: World, player: Player, guid: Guid): number | undefined {
  const npc = findNpc(world, player, guid, NpcFlag.BATTLEMASTER);
  return npc && world.content.battlemasters.get(npc.entry);
}

function whyNoBracket(world: World, map: number): string {
  const [first] = brackets.of(world).get(map) ?? [];
  if (!first) return "No such battle is fought on this realm.";
  return `${first.name} is for levels ${first.battleground.minLevel} to ${first.battleground.maxLevel}.`;
}

function list(world: World, player: Player, battlemaster: Guid, map: number): void {
  const bracket = bracketFor(world, player, map);
  if (!bracket) return notify(world, player, whyNoBracket(world, map));
  const open = matchesOf(world, bracket).filter(({ phase }) => phase !== "over").map(({ number }) => number);
  world.send(player, SMSG_BATTLEFIELD_LIST, {
    battlemaster,
    map,
    bracket: bracket.index,
    matches: open.sort((one, other) => one - other),
  });
}

function join(world: World, player: Player, request: BodyOf<typeof CMSG_BATTLEMASTER_JOIN>): void {
  const { battlemaster, map, match, asGroup } = request, bracket = bracketFor(world, player, map);
  if (!bracket) return notify(world, player, whyNoBracket(world, map));
  if (mapServedBy(world, player, battlemaster) !== map) {
    return notify(world, player, `You must stand by a battlemaster of ${bracket.name}.`);
  }
  const players = asGroup ? groupToQueue(world, player, bracket) : [player];
  if (typeof players === "string") return notify(world, player, players);
  if (players.some(isDeserter)) {
    return world.send(player, SMSG_GROUP_JOINED_BATTLEGROUND, { map: DESERTER_REFUSAL });
  }
  const objection = players.map((each) => objectionTo(world, each, bracket)).find(Boolean);
  if (objection) return notify(world, player, objection);
  const wish = matchesOf(world, bracket).find(({ number }) => number === match);
  enqueue(world, players, { bracket, wish, returnTo: safePlaceOf(world, player) });
  if (asGroup) world.sendToAll(players, SMSG_GROUP_JOINED_BATTLEGROUND, { map });
}

/** Its members, or why it cannot join. */
function groupToQueue(world: World, leader: Player, { name, battleground }: Bracket): Player[] | string {
  const group = groupOf(world, leader);
  if (group?.leader !== idOf(leader)) return "Only a group's leader can queue it.";
  if (group.members.length > battleground.maxPlayers) {
    return `A side in ${name} has ${battleground.maxPlayers} players at most.`;
  }
  const present = group.members.flatMap(({ id }) => world.players.get(id) ?? []);
  return present.length < group.members.length ? "Someone in your group is offline." : present;
}

function objectionTo(world: World, player: Player, bracket: Bracket): string | undefined {
  const { name } = player.session.character, { kind: { map }, levels: [min, max] } = bracket;
  if (seatOf(world, player)) return `${name} is in a battleground.`;
  if (bracketFor(world, player, map) !== bracket) return `${name} is not of level ${min} to ${max}.`;
  if (ticketFor(player, map)) return `${name} is in that queue already.`;
  if (freeSlotOf(world, player) === undefined) return `${name} is in too many queues.`;
}
