/** Whether a player may fly, and at what price. Each check gives a `TaxiReply`. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import { pathsFrom, pointsOf, type TaxiNode } from "../../../data/client/taxi.ts";
import { Team } from "../../../data/content/players.ts";
import { distance } from "../../../lib/geometry.ts";
import type { Player, Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_ACTIVATETAXIREPLY, TaxiReply } from "../../protocol/messages/flights.ts";
import { removeAurasOfType } from "../../rules/auras/auras.ts";
import { hasAura } from "../../rules/auras/state.ts";
import { stopAttack } from "../../rules/combat/auto_attack.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { canAct, isInFlight } from "../../rules/control/state.ts";
import { moneyOf } from "../../rules/inventory/state.ts";
import { teamOf } from "../../rules/places.ts";
import { priceFor } from "../../rules/reputation.ts";
import { interruptCast } from "../../rules/spells/cast.ts";
import { isCasting } from "../../rules/spells/state.ts";
import { isLoggingOut } from "../logout/api.ts";
import { canSitInSaddle } from "../mounts/api.ts";
import { beginTrip, type Hop } from "./trip.ts";

const BOARDING_YARDS = 31.6;

/** With no master it is the work of a spell or a script, which first undoes whatever is in the way. */
export function book(world: World, player: Player, nodes: readonly number[], master?: Unit): void {
  const start = world.content.taxiNodes.get(nodes[0]), hops = hopsThrough(world, player, nodes, master);
  if (!start || !hops) return answer(world, player, TaxiReply.NO_SUCH_PATH);
  const fare = hops.reduce((sum, hop) => sum + hop.fare, 0);
  const refusal = checkPassenger(player) || (master && checkAtMaster(player)) || checkPlace(player, start) ||
    (fare > moneyOf(player) && TaxiReply.NOT_ENOUGH_MONEY);
  if (refusal) return answer(world, player, refusal);
  removeAurasOfType(world, player, AuraType.MOUNTED);
  if (!canSitInSaddle(player)) removeAurasOfType(world, player, AuraType.MOD_SHAPESHIFT);
  interruptCast(world, player);
  stopAttack(world, player);
  answer(world, player, TaxiReply.OK);
  const mount = mountAt(world, player, start) || start.allianceMount || start.hordeMount;
  beginTrip(world, player, hops, world.content.creatures.get(mount)?.displayIds[0] ?? 0);
}

export function answer(world: World, player: Player, reply: number): void {
  world.send(player, SMSG_ACTIVATETAXIREPLY, { reply });
}

/** The creature that the player's side rides from there, or 0. */
export function mountAt(world: World, player: Player, node: TaxiNode): number {
  return teamOf(world, player) === Team.ALLIANCE ? node.allianceMount : node.hordeMount;
}

/** Undefined unless a path leads from each node to the next, and none comes twice but to end a round trip. */
function hopsThrough(
  world: World,
  player: Player,
  nodes: readonly number[],
  master?: Unit,
): Hop[] | undefined {
  const goals = nodes.slice(1), hops: Hop[] = [];
  if (goals.length === 0 || new Set(goals).size < goals.length) return undefined;
  for (const [i, goal] of goals.entries()) {
    const path = pathsFrom(world.content, nodes[i]).find(({ to }) => to === goal);
    if (!path || pointsOf(world.content, path.id).length < 2) return undefined;
    hops.push({ path: path.id, fare: master ? priceFor(world, player, master, path.fare) : path.fare });
  }
  return hops;
}

function checkPassenger(player: Player): number {
  const isFree = isAlive(player) && canAct(player) && !isInFlight(player) && !player.session.isBetweenMaps;
  return isFree && !isInCombat(player) && !isLoggingOut(player) ? TaxiReply.OK : TaxiReply.BUSY;
}

function checkAtMaster(player: Player): number {
  if (hasAura(player, AuraType.MOUNTED)) return TaxiReply.ALREADY_MOUNTED;
  if (!canSitInSaddle(player)) return TaxiReply.SHAPESHIFTED;
  return isCasting(player) ? TaxiReply.BUSY : TaxiReply.OK;
}

/** A node that has no place can be left from anywhere. No master serves one. */
function checkPlace(player: Player, node: TaxiNode): number {
  const isNowhere = node.x === 0 && node.y === 0 && node.z === 0;
  const isNear = node.map === player.map.id && distance(player, node) <= BOARDING_YARDS;
  return isNowhere || isNear ? TaxiReply.OK : TaxiReply.TOO_FAR_AWAY;
}
