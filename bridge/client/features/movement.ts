/** Walking, turning and jumping. */
import { bearing } from "../../../lib/geometry.ts";
import { cos, normaliseAngle, sin } from "../../../lib/math.ts";
import { MOVE_REPORTS } from "../../../world/protocol/messages/mod.ts";
import { MoveFlag } from "../../../world/protocol/movement_info.ts";
import type { CheckedArguments } from "../../contract/actions.ts";
import { Refusal } from "../../contract/errors.ts";
import { rounded } from "../../contract/rounding.ts";
import type { Actions, Game } from "../game.ts";
import { JUMP_Z_SPEED } from "../movement/flight.ts";
import type { Mover } from "../movement/mover.ts";
import { isSwimmingAt, restingHeight } from "../movement/swimming.ts";

export function movement(game: Game, mover: Mover): Actions<"move_to" | "stop" | "face" | "jump"> {
  game.selfDetails.push(() => ({
    runSpeed: rounded(mover.runSpeed),
    swimming: isSwimmingAt(game.land, mover.pose) || undefined,
    rooted: (mover.imposedFlags & MoveFlag.ROOTED) !== 0,
  }));
  game.selfWatchers.push(() => game.self.isSlain && mover.interrupt("died"));

  function demandStandstill(): void {
    if (!mover.isStandingStill) {
      throw new Refusal("moving", "Stop first, or wait for the move to end.");
    }
    if (game.self.isSlain) {
      throw new Refusal("cannot_move", "The dead lie still. Release the spirit with repop.");
    }
  }

  return {
    move_to({ x, y, z, within = 0 }: CheckedArguments<"move_to">): { moveId: number } {
      const level = { x, y, z: mover.pose.z };
      return { moveId: mover.walkTo({ x, y, z: z ?? restingHeight(game.land, level) ?? level.z }, within) };
    },
    stop: () => mover.endWalk("stopped"),
    face(args: CheckedArguments<"face">): { orientation: number } {
      const orientation = orientationFor(game, args);
      demandStandstill();
      mover.turn(orientation);
      return { orientation };
    },
    jump(): void {
      demandStandstill();
      if (mover.hindrance) throw new Refusal("cannot_move", "The character is held in place.");
      const { orientation } = mover.pose;
      mover.getReady();
      mover.launch({ zSpeed: JUMP_Z_SPEED, cos: cos(orientation), sin: sin(orientation), xySpeed: 0 });
      game.send(MOVE_REPORTS.JUMP, { info: mover.info() });
    },
  };
}

function orientationFor(game: Game, { orientation, x, y, guid }: CheckedArguments<"face">): number {
  const here = game.poseOf(game.self);
  if (orientation !== undefined) return normaliseAngle(orientation);
  if (x !== undefined && y !== undefined) return bearing(here, { x, y, z: here.z });
  if (guid === undefined) {
    throw new Refusal("missing_face_target", "Give an orientation, or x and y, or a guid.");
  }
  const object = game.objects.get(BigInt(guid));
  if (!object) throw new Refusal("not_in_sight", "Nothing in sight has this guid.", "guid");
  return bearing(here, game.poseOf(object));
}
