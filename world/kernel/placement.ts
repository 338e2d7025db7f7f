/** Where an entity is and how it moves, as a create block tells it. */
import { isTransport } from "../../data/client/game_objects.ts";
import { GameObjectField, ObjectType } from "../protocol/fields.ts";
import { MoveFlag, type MovementInfo } from "../protocol/movement_info.ts";
import { SplineFlag, type SplineInProgress } from "../protocol/spline.ts";
import { type Placement, UpdateFlag } from "../protocol/update_block.ts";
import { type Entity, isUnit, type Spline, type Unit } from "./entity.ts";

export function movementOf(unit: Unit, now: number): MovementInfo {
  return { ...unit.motion.info, time: now, pose: unit };
}

export function placementOf(entity: Entity, isSelf: boolean, now: number): Placement {
  const flags = UpdateFlag.ALL | UpdateFlag.HAS_POSITION;
  if (entity.type === ObjectType.GAME_OBJECT && isTransport(entity.fields.get(GameObjectField.TYPE))) {
    return { flags: flags | UpdateFlag.TRANSPORT, pose: entity, all: 1, transportProgressMs: now };
  }
  if (!entity.map) return { flags: UpdateFlag.ALL, all: 1 };
  if (!isUnit(entity)) return { flags, pose: entity, all: 1 };
  const { speeds, spline } = entity.motion, info = movementOf(entity, now);
  if (spline) info.flags |= MoveFlag.ON_SPLINE | MoveFlag.FORWARD;
  return {
    flags: flags | UpdateFlag.LIVING | (isSelf ? UpdateFlag.SELF : 0),
    living: { info, speeds, spline: spline && inProgress(spline, now) },
    all: 1,
  };
}

function inProgress(
  { id, points, startedAt, durationMs, finalAngle, isFlying }: Spline,
  now: number,
): SplineInProgress {
  const destination = points[points.length - 1];
  return {
    flags: SplineFlag.RUN_MODE | (isFlying ? SplineFlag.FLYING : 0) |
      (finalAngle === undefined ? 0 : SplineFlag.FINAL_ANGLE),
    finalAngle,
    elapsedMs: Math.min(now - startedAt, durationMs),
    durationMs,
    id,
    nodes: [points[0], ...points, destination],
    destination,
  };
}
