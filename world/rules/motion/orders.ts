/** What the server tells a player's client about its own movement. Each order takes effect at once. */
import type { Pose } from "../../../lib/geometry.ts";
import { cos, sin } from "../../../lib/math.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import { movementOf } from "../../kernel/placement.ts";
import type { World } from "../../kernel/world.ts";
import type { Guid } from "../../protocol/guid.ts";
import {
  MSG_MOVE_ROOT,
  MSG_MOVE_SET_RUN_BACK_SPEED,
  MSG_MOVE_SET_RUN_SPEED,
  MSG_MOVE_SET_SWIM_SPEED,
  MSG_MOVE_SET_WALK_SPEED,
  MSG_MOVE_TELEPORT,
  MSG_MOVE_TELEPORT_ACK_SERVER,
  MSG_MOVE_UNROOT,
  SMSG_FORCE_MOVE_ROOT,
  SMSG_FORCE_MOVE_UNROOT,
  SMSG_FORCE_RUN_BACK_SPEED_CHANGE,
  SMSG_FORCE_RUN_SPEED_CHANGE,
  SMSG_FORCE_SWIM_SPEED_CHANGE,
  SMSG_FORCE_WALK_SPEED_CHANGE,
  SMSG_MOVE_FEATHER_FALL,
  SMSG_MOVE_KNOCK_BACK,
  SMSG_MOVE_LAND_WALK,
  SMSG_MOVE_NORMAL_FALL,
  SMSG_MOVE_SET_HOVER,
  SMSG_MOVE_UNSET_HOVER,
  SMSG_MOVE_WATER_WALK,
  SMSG_SPLINE_SET_RUN_SPEED,
} from "../../protocol/messages/movement.ts";
import { MoveFlag, MOVING_FLAGS } from "../../protocol/movement_info.ts";

interface Orders {
  counter: number;
  /** Reports are dropped until the client has acknowledged this one. */
  pendingTeleport?: number;
  readonly rootedBy: Set<string>;
}

export const orders = new Component<Orders>(() => ({ counter: 0, rootedBy: new Set() }));

/** The player changed place, by itself or by a teleport. */
export const playerMoved = new GameEvent<Player>();

/** The player was put somewhere, and did not get there by itself. */
export const playerPut = new GameEvent<Player>();

/** Within the player's map. `sendTo` reaches any. */
export function teleport(world: World, player: Player, pose: Pose): void {
  const { guid } = player, order = nextOrder(player);
  orders.of(player).pendingTeleport = order.counter;
  comeToRest(world, player, pose);
  const info = movementOf(player, world.now);
  world.send(player, MSG_MOVE_TELEPORT_ACK_SERVER, { ...order, info });
  world.sendToAll(player.viewers, MSG_MOVE_TELEPORT, { guid, info });
  world.emit(playerMoved, player);
}

/** Tells a player's client where the unit that it possesses really is. */
export function putPuppetBack(world: World, player: Player, puppet: Unit): void {
  const { counter } = nextOrder(player);
  orders.of(player).pendingTeleport = counter;
  world.send(player, MSG_MOVE_TELEPORT_ACK_SERVER, {
    guid: puppet.guid,
    counter,
    info: movementOf(puppet, world.now),
  });
}

/** Sets the player down there, standing still, and tells nobody. */
export function comeToRest(world: World, player: Player, pose: Pose): void {
  const flags = player.motion.info.flags & (MoveFlag.ROOTED | MoveFlag.WATER_WALKING);
  player.motion.info = { flags, time: 0, pose, fallTime: 0 };
  world.move(player, pose);
  world.emit(playerPut, player);
}

/** For a client that has forgotten it. */
export function repeatRoot(world: World, player: Player): void {
  if (isRooted(player)) world.send(player, SMSG_FORCE_MOVE_ROOT, nextOrder(player));
}

export function isRooted(player: Player): boolean {
  return orders.of(player).rootedBy.size > 0;
}

/** The player stays rooted until every cause is lifted. */
export function setRooted(world: World, player: Player, cause: string, isOn: boolean): void {
  const { rootedBy } = orders.of(player), wasRooted = isRooted(player);
  if (isOn) rootedBy.add(cause);
  else rootedBy.delete(cause);
  if (isRooted(player) === wasRooted) return;
  player.motion.info = { ...player.motion.info, flags: flagsFor(player, player.motion.info.flags) };
  if (player.session.isBetweenMaps) return;
  world.send(player, isOn ? SMSG_FORCE_MOVE_ROOT : SMSG_FORCE_MOVE_UNROOT, nextOrder(player));
  world.sendToAll(player.viewers, isOn ? MSG_MOVE_ROOT : MSG_MOVE_UNROOT, {
    guid: player.guid,
    info: movementOf(player, world.now),
  });
}

/** Flags that are safe to pass on: onlookers freeze on a rooted player who moves, and on a spline that is not there. */
export function flagsFor(player: Player, reported: number): number {
  const flags = reported & ~(MoveFlag.ROOTED | MoveFlag.ON_SPLINE);
  return isRooted(player) ? flags & ~MOVING_FLAGS | MoveFlag.ROOTED : flags;
}

/** The orders that turn each on, and off. */
const GAITS = {
  waterWalk: [SMSG_MOVE_WATER_WALK, SMSG_MOVE_LAND_WALK],
  featherFall: [SMSG_MOVE_FEATHER_FALL, SMSG_MOVE_NORMAL_FALL],
  hover: [SMSG_MOVE_SET_HOVER, SMSG_MOVE_UNSET_HOVER],
} as const;

export function setGait(world: World, player: Player, gait: keyof typeof GAITS, isOn: boolean): void {
  world.send(player, GAITS[gait][isOn ? 0 : 1], nextOrder(player));
}

export function knockBack(
  world: World,
  player: Player,
  direction: number,
  xySpeed: number,
  upSpeed: number,
): void {
  world.send(player, SMSG_MOVE_KNOCK_BACK, {
    ...nextOrder(player),
    cos: cos(direction),
    sin: sin(direction),
    xySpeed,
    zSpeed: -upSpeed,
  });
}

/** For each, the order to a player, and what onlookers are told. */
const SPEED_MESSAGES = {
  run: [SMSG_FORCE_RUN_SPEED_CHANGE, MSG_MOVE_SET_RUN_SPEED],
  runBack: [SMSG_FORCE_RUN_BACK_SPEED_CHANGE, MSG_MOVE_SET_RUN_BACK_SPEED],
  swim: [SMSG_FORCE_SWIM_SPEED_CHANGE, MSG_MOVE_SET_SWIM_SPEED],
  walk: [SMSG_FORCE_WALK_SPEED_CHANGE, MSG_MOVE_SET_WALK_SPEED],
} as const;

export function setRunSpeed(world: World, unit: Unit, speed: number): void {
  const { guid, motion } = unit;
  if (isPlayer(unit)) return setSpeed(world, unit, "run", speed);
  if (motion.speeds.run === speed) return;
  motion.speeds = { ...motion.speeds, run: speed };
  if (world.isPlaced(unit)) world.broadcast(unit, SMSG_SPLINE_SET_RUN_SPEED, { guid, speed });
}

export function setSpeed(
  world: World,
  player: Player,
  kind: keyof typeof SPEED_MESSAGES,
  speed: number,
): void {
  const { guid, motion } = player, [order, relay] = SPEED_MESSAGES[kind];
  if (motion.speeds[kind] === speed) return;
  motion.speeds = { ...motion.speeds, [kind]: speed };
  if (!world.isPlaced(player)) return;
  world.send(player, order, { ...nextOrder(player), speed });
  world.sendToAll(player.viewers, relay, { guid, info: movementOf(player, world.now), speed });
}

function nextOrder(player: Player): { guid: Guid; counter: number } {
  return { guid: player.guid, counter: orders.of(player).counter++ };
}
