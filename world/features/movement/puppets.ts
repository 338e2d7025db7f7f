/** A client's reports for a unit that its player possesses. */
import { isPlace } from "../../../data/content/spawns.ts";
import { flatDistance } from "../../../lib/geometry.ts";
import { normaliseAngle } from "../../../lib/math.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CMSG_SET_ACTIVE_MOVER, MOVE_RELAYS, type MoveName } from "../../protocol/messages/movement.ts";
import { CMSG_MOVE_NOT_ACTIVE_MOVER } from "../../protocol/messages/pets.ts";
import { MoveFlag, type MovementInfo } from "../../protocol/movement_info.ts";
import { possessionBy } from "../../rules/control/possession.ts";
import { isOutOfControl } from "../../rules/control/state.ts";
import { orders, putPuppetBack } from "../../rules/motion/orders.ts";
import { maySpendStep } from "./speed_check.ts";

export function puppets(world: World): void {
  world.handle(CMSG_SET_ACTIVE_MOVER, "any", (player, { guid }) => {
    const possession = possessionBy.find(player);
    if (possession) possession.isTakenUp = guid === possession.puppet.guid;
  });
  // The server has stopped the old mover already, at the last place that it believed.
  world.handle(CMSG_MOVE_NOT_ACTIVE_MOVER, "any", (player, { guid }) => {
    const possession = possessionBy.find(player);
    if (possession?.puppet.guid === guid) possession.isTakenUp = false;
  });
}

/** Moves the puppet as reported, and tells onlookers, or puts it back. */
export function movePuppet(world: World, player: Player, move: MoveName, info: MovementInfo): void {
  const { puppet, isTakenUp } = possessionBy.of(player);
  const isBeingPutBack = orders.of(player).pendingTeleport !== undefined;
  if (!isTakenUp || isBeingPutBack || isOutOfControl(puppet) || !isPlace(info.pose)) return;
  if (!maySpendStep(world, player, flatDistance(puppet, info.pose), puppet)) {
    return putPuppetBack(world, player, puppet);
  }
  info.flags &= ~(MoveFlag.ROOTED | MoveFlag.ON_SPLINE | MoveFlag.ON_TRANSPORT);
  info.time = world.now;
  info.pose.orientation = normaliseAngle(info.pose.orientation);
  puppet.motion.info = info;
  world.move(puppet, info.pose);
  const onlookers = puppet.viewers.filter((viewer) => viewer !== player);
  world.sendToAll(isPlayer(puppet) ? [puppet, ...onlookers] : onlookers, MOVE_RELAYS[move], {
    guid: puppet.guid,
    info,
  });
}
