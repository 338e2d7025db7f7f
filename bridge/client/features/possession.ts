/** Moving a unit that we possess, while our own body stands still. */
import { pathLength, type Pose } from "../../../lib/geometry.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { BASE_SPEEDS, MoveFlag } from "../../../world/protocol/movement_info.ts";
import { Refusal } from "../../contract/errors.ts";
import type { Actions, Game } from "../game.ts";
import { along, standing } from "../movement/motion.ts";
import { HEARTBEAT_MS, type Mover } from "../movement/mover.ts";
import type { SeenObject } from "../view/seen_object.ts";

export function possession(game: Game, mover: Mover): Actions<"possessed_move_to"> {
  let puppet: SeenObject | undefined;
  let heartbeat: Timer | undefined;

  function report(unit: SeenObject, move: m.MoveName): void {
    const flags = move === "STOP" ? 0 : MoveFlag.FORWARD;
    const info = { flags, time: Math.round(game.clock.now()), pose: game.poseOf(unit), fallTime: 0 };
    game.send(m.MOVE_REPORTS[move], { info });
  }

  function halt(unit: SeenObject, pose: Pose = game.poseOf(unit)): void {
    heartbeat?.cancel();
    unit.motion = standing(pose);
    game.feed.touch(unit.guid);
  }

  function keepReporting(unit: SeenObject): void {
    heartbeat = game.clock.after(
      Math.min(HEARTBEAT_MS, Math.ceil(unit.motion.endsAt - game.clock.now())),
      () => {
        const isThere = game.clock.now() >= unit.motion.endsAt;
        report(unit, isThere ? "STOP" : "HEARTBEAT");
        if (isThere) halt(unit);
        else keepReporting(unit);
      },
    );
  }

  game.on(m.SMSG_CLIENT_CONTROL_UPDATE, ({ guid, mayMove }) => {
    if (guid === game.self.guid) return;
    if (puppet) halt(puppet);
    puppet = mayMove ? game.objects.get(guid) : undefined;
    mover.interrupt("interrupted");
    mover.isOutOfControl = mayMove;
    game.send(m.CMSG_SET_ACTIVE_MOVER, { guid: mayMove ? guid : game.self.guid });
  });
  game.on(
    m.MSG_MOVE_TELEPORT_ACK_SERVER,
    ({ guid, info }) => guid === puppet?.guid && halt(puppet, info.pose),
  );
  game.connection.onClose(() => heartbeat?.cancel());

  return {
    possessed_move_to({ x, y }): void {
      const unit = puppet;
      if (!unit) throw new Refusal("cannot_move", "You possess nothing.");
      const from = game.poseOf(unit);
      const route = game.land.findRoute(from, {
        x,
        y,
        z: game.land.groundHeight({ x, y, z: from.z }) ?? from.z,
      });
      if (!("points" in route)) throw new Refusal("cannot_move", "There is no way there.");
      halt(unit);
      game.setMotion(
        unit,
        along(route.points, game.clock.now(), 1000 * pathLength(route.points) / BASE_SPEEDS.run),
      );
      report(unit, "START_FORWARD");
      keepReporting(unit);
    },
  };
}
