/** Flight masters, the nodes that a player has found, and the spells and scripts that send one flying. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { maskOfNodes, nodesInMask, pathsFrom, type TaxiNode } from "../../../data/client/taxi.ts";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { GossipService } from "../../../data/content/gossip.ts";
import { distance } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import { type Entity, isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import {
  CMSG_ACTIVATETAXI,
  CMSG_ACTIVATETAXIEXPRESS,
  CMSG_MOVE_SPLINE_DONE,
  CMSG_TAXINODE_STATUS_QUERY,
  CMSG_TAXIQUERYAVAILABLENODES,
  SMSG_NEW_TAXI_PATH,
  SMSG_SHOWTAXINODES,
  SMSG_TAXINODE_STATUS,
  TaxiReply,
} from "../../protocol/messages/flights.ts";
import { GossipIcon } from "../../protocol/messages/quests.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { findNpc } from "../creatures/api.ts";
import { scriptCommands } from "../db_scripts/api.ts";
import { addCommands, command, Level, onOff, selectedPlayer } from "../gm/api.ts";
import { menuOpening } from "../gossip/api.ts";
import { answer, book, mountAt } from "./booking.ts";
import { flying } from "./trip.ts";

const SEND_TAXI_COMMAND = 30;

const knownNodes = new Component<Set<number>>();
const knowsAll = new Component<boolean>();

const TAXI_CHEAT = command({
  name: "taxicheat",
  level: Level.MODERATOR,
  args: { state: onOff, player: selectedPlayer },
  help: "Opens every flight node to a player, until it leaves the world.",
  run(call, { state, player }): void {
    knowsAll.set(player, state);
    call.say(
      `${player.session.character.name} can fly to ${state ? "every node" : "the nodes that it has found"}.`,
    );
  },
});

export const FLIGHT_NODES: PartFormat<number[]> = { name: "flight_nodes", version: 1, shape: [Number] };

export function flights(world: World): void {
  world.parts.add({
    ...FLIGHT_NODES,
    load(player: Player, saved: number[] = []): void {
      const fromBirth = world.content.races.get(player.session.character.race)?.taxiMask ?? 0;
      knownNodes.set(player, new Set([...saved, ...nodesInMask([fromBirth])]));
    },
    save: (player) => [...knownNodes.of(player)],
  });
  flying(world);
  flightMasters(world);
  addCommands(world, [TAXI_CHEAT]);
  addEffectKinds(world, {
    [SpellEffectType.SEND_TAXI]: (_, { target }, _amount, { miscValue }) =>
      sendAlong(world, target, miscValue),
  });
  scriptCommands.of(world).set(SEND_TAXI_COMMAND, ({ source, target }, [path]) => {
    sendAlong(world, target && isPlayer(target) ? target : source, path);
  });
  // A flight ends by the server's clock, whatever a client says.
  world.handle(CMSG_MOVE_SPLINE_DONE, "any", () => {});
}

function flightMasters(world: World): void {
  world.on(menuOpening, ({ player, npc, options }) => {
    if (!npc.fields.hasFlag(UnitField.NPC_FLAGS, NpcFlag.FLIGHT_MASTER)) return;
    discover(world, player, npc);
    options.push({
      service: GossipService.FLIGHTS,
      icon: GossipIcon.FLIGHTS,
      text: "Where can I fly?",
      choose: () => showMap(world, player, npc),
    });
  });
  world.handle(CMSG_TAXINODE_STATUS_QUERY, "any", (player, { master }) => {
    const npc = world.findUnitInSight(player, master), node = npc && nodeOf(world, player, npc);
    if (node) {
      world.send(player, SMSG_TAXINODE_STATUS, { master, isKnown: knownNodes.of(player).has(node.id) });
    }
  });
  world.handle(CMSG_TAXIQUERYAVAILABLENODES, "alive", (player, { master }) => {
    const npc = findNpc(world, player, master, NpcFlag.FLIGHT_MASTER);
    if (npc && !discover(world, player, npc)) showMap(world, player, npc);
  });
  world.handle(
    CMSG_ACTIVATETAXI,
    "any",
    (player, { master, from, to }) => ask(world, player, master, [from, to]),
  );
  world.handle(
    CMSG_ACTIVATETAXIEXPRESS,
    "any",
    (player, { master, nodes }) => ask(world, player, master, nodes),
  );
}

function ask(world: World, player: Player, master: Guid, nodes: readonly number[]): void {
  const npc = findNpc(world, player, master, NpcFlag.FLIGHT_MASTER);
  if (!npc) return answer(world, player, TaxiReply.NO_VENDOR_NEARBY);
  if (!nodes.every((node) => knownNodes.of(player).has(node) || knowsAll.find(player))) {
    return answer(world, player, TaxiReply.NOT_VISITED);
  }
  book(world, player, nodes, npc);
}

function sendAlong(world: World, passenger: Entity | undefined, pathId: number): void {
  const path = world.content.taxiPaths.get(pathId);
  if (!path) return world.countUnsupported(`flight path ${pathId}, which is missing`);
  if (passenger && isPlayer(passenger)) book(world, passenger, [path.from, path.to]);
}

/** Whether the master's node was new to the player. */
function discover(world: World, player: Player, master: Unit): boolean {
  const node = nodeOf(world, player, master), known = knownNodes.of(player);
  if (!node || known.has(node.id)) return false;
  known.add(node.id);
  world.send(player, SMSG_NEW_TAXI_PATH, {});
  world.send(player, SMSG_TAXINODE_STATUS, { master: master.guid, isKnown: true });
  return true;
}

function showMap(world: World, player: Player, master: Unit): void {
  const node = nodeOf(world, player, master),
    knownMask = maskOfNodes(
      knowsAll.find(player) ? new Set(world.content.taxiNodes.keys()) : knownNodes.of(player),
    );
  if (node) world.send(player, SMSG_SHOWTAXINODES, { master: master.guid, node: node.id, knownMask });
}

/** The nearest that serves the player's side, and that spells alone do not fly from. */
function nodeOf(world: World, player: Player, master: Unit): TaxiNode | undefined {
  const bySpell = pathsOfSpells(world);
  const served = [...world.content.taxiNodes.values()].filter((node) =>
    node.map === master.map.id && mountAt(world, player, node) !== 0 &&
    !isOnlyFlownBy(bySpell, pathsFrom(world.content, node.id))
  );
  return served.sort((one, other) => distance(master, one) - distance(master, other))[0];
}

function isOnlyFlownBy(bySpell: ReadonlySet<number>, paths: readonly { id: number }[]): boolean {
  return paths.length > 0 && paths.every(({ id }) => bySpell.has(id));
}

const spellPaths = new WeakMap<World, ReadonlySet<number>>();

function pathsOfSpells(world: World): ReadonlySet<number> {
  return spellPaths.getOrInsertComputed(world, () => {
    const effects = world.content.spells.values().flatMap((spell) => spell.effects);
    return new Set(
      effects.filter(({ type }) => type === SpellEffectType.SEND_TAXI).map((each) => each.miscValue),
    );
  });
}
