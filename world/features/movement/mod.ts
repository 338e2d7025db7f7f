/** Players moving themselves: checked, then relayed to everyone in sight. */
import { isPlace } from "../../../data/content/spawns.ts";
import { WireError } from "../../../lib/bytes.ts";
import { flatDistance, poseOf } from "../../../lib/geometry.ts";
import { normaliseAngle } from "../../../lib/math.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { StandState } from "../../protocol/codes/units.ts";
import {
  CMSG_FORCE_MOVE_ROOT_ACK,
  CMSG_FORCE_MOVE_UNROOT_ACK,
  CMSG_FORCE_RUN_BACK_SPEED_CHANGE_ACK,
  CMSG_FORCE_RUN_SPEED_CHANGE_ACK,
  CMSG_FORCE_SWIM_SPEED_CHANGE_ACK,
  CMSG_FORCE_WALK_SPEED_CHANGE_ACK,
  CMSG_MOVE_FALL_RESET,
  CMSG_MOVE_FEATHER_FALL_ACK,
  CMSG_MOVE_HOVER_ACK,
  CMSG_MOVE_KNOCK_BACK_ACK,
  CMSG_MOVE_TIME_SKIPPED,
  CMSG_MOVE_WATER_WALK_ACK,
  CMSG_STANDSTATECHANGE,
  MOVE_RELAYS,
  MOVE_REPORTS,
  type MoveName,
  MSG_MOVE_TELEPORT_ACK_CLIENT,
  MSG_MOVE_TIME_SKIPPED,
} from "../../protocol/messages/movement.ts";
import { MoveFlag, type MovementInfo, MOVING_FLAGS } from "../../protocol/movement_info.ts";
import { possessionBy } from "../../rules/control/possession.ts";
import { isInFlight, isOutOfControl } from "../../rules/control/state.ts";
import { berthOf } from "../../rules/motion/berths.ts";
import { flagsFor, isRooted, orders, playerMoved, teleport } from "../../rules/motion/orders.ts";
import { roleOf } from "../../rules/ownership.ts";
import { setPosture } from "../../rules/posture.ts";
import { moveReported, stepReported } from "./api.ts";
import { movePuppet, puppets } from "./puppets.ts";
import { maySpendStep } from "./speed_check.ts";

/** Where a client's clock, as last measured, is this far off ours, it is measured again. */
const MAX_CLOCK_ERROR_MS = 1000;
const POSTURES: readonly number[] = [StandState.STAND, StandState.SIT, StandState.SLEEP, StandState.KNEEL];

/** Added to a client's timestamps, it gives server time and keeps the spacing of its reports. */
const clockOffset = new Component<number>(() => 0);

export function movement(world: World): void {
  for (const [move, report] of Object.entries(MOVE_REPORTS)) {
    const relay = MOVE_RELAYS[move as MoveName];
    world.handle(report, "any", (player, { info }) => {
      if (possessionBy.find(player)) return movePuppet(world, player, move as MoveName, info);
      if (!accept(world, player, info)) return;
      world.sendToAll(player.viewers, relay, { guid: player.guid, info });
      world.emit(moveReported, { player, hasLanded: move === "FALL_LAND" });
    });
  }
  for (
    const unrelayed of [
      CMSG_MOVE_FALL_RESET,
      CMSG_FORCE_MOVE_ROOT_ACK,
      CMSG_FORCE_MOVE_UNROOT_ACK,
      CMSG_FORCE_RUN_SPEED_CHANGE_ACK,
      CMSG_FORCE_RUN_BACK_SPEED_CHANGE_ACK,
      CMSG_FORCE_SWIM_SPEED_CHANGE_ACK,
      CMSG_FORCE_WALK_SPEED_CHANGE_ACK,
      CMSG_MOVE_FEATHER_FALL_ACK,
      CMSG_MOVE_HOVER_ACK,
      CMSG_MOVE_WATER_WALK_ACK,
      CMSG_MOVE_KNOCK_BACK_ACK,
    ]
  ) {
    world.handle<{ info: MovementInfo }>(unrelayed, "any", (player, { info }) => {
      if (accept(world, player, info)) world.emit(moveReported, { player, hasLanded: false });
    });
  }
  puppets(world);
  world.handle(MSG_MOVE_TELEPORT_ACK_CLIENT, "any", (player, { counter }) => {
    const own = orders.of(player);
    if (own.pendingTeleport === counter) own.pendingTeleport = undefined;
  });
  world.handle(
    CMSG_MOVE_TIME_SKIPPED,
    "any",
    (player, { skippedMs }) =>
      world.sendToAll(player.viewers, MSG_MOVE_TIME_SKIPPED, { guid: player.guid, skippedMs }),
  );
  world.handle(CMSG_STANDSTATECHANGE, "alive", (player, { state }) => {
    if (POSTURES.includes(state)) setPosture(world, player, state);
  });
}

/** Makes the report the player's state, and rewrites it as onlookers should get it. */
function accept(world: World, player: Player, info: MovementInfo): boolean {
  if (!isPlace(info.pose)) throw new WireError("a movement report holds coordinates that are no place");
  const isBeingSent = orders.of(player).pendingTeleport !== undefined || player.session.isBetweenMaps;
  if (isBeingSent || isInFlight(player) || isOutOfControl(player)) return false;
  if (possessionBy.find(player) || roleOf(player) === "charmed") return false;
  const step = { player, info, yards: flatDistance(player, info.pose), isAboard: false };
  if (info.transport || berthOf(player)) world.emit(stepReported, step);
  if (!maySpendStep(world, player, step.yards)) {
    teleport(world, player, poseOf(player));
    return false;
  }
  const hasMoved = step.yards > 0;
  info.flags = flagsFor(player, step.isAboard ? info.flags : info.flags & ~MoveFlag.ON_TRANSPORT);
  info.time = toServerTime(world, player, info.time);
  info.pose.orientation = normaliseAngle(info.pose.orientation);
  player.motion.info = info;
  world.move(player, info.pose);
  if (info.flags & MOVING_FLAGS || (hasMoved && !isRooted(player))) {
    setPosture(world, player, StandState.STAND);
    world.emit(playerMoved, player);
  }
  return true;
}

function toServerTime(world: World, player: Player, clientTime: number): number {
  const measured = world.now - clientTime;
  if (Math.abs(measured - clockOffset.of(player)) > MAX_CLOCK_ERROR_MS) clockOffset.set(player, measured);
  return clientTime + clockOffset.of(player);
}
