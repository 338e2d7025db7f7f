import { pathLength, type Point, type Pose, poseAlong } from "../../../lib/geometry.ts";
import { clamp } from "../../../lib/math.ts";

/** Where something is at any time on the client's clock. */
export interface Motion {
  poseAt(now: number): Pose;
  /** From this time on it stays put. */
  readonly endsAt: number;
}

export function standing(pose: Pose, since: number = -Infinity): Motion {
  return { endsAt: since, poseAt: () => pose };
}

/** An even pace along two points or more. `lastFacing` is how it turns once there. */
export function along(path: readonly Point[], startsAt: number, ms: number, lastFacing?: number): Motion {
  const length = pathLength(path), endsAt = startsAt + ms;
  return {
    endsAt,
    poseAt(now: number): Pose {
      if (now < endsAt) return poseAlong(path, length * clamp((now - startsAt) / ms, 0, 1));
      const pose = poseAlong(path, length);
      return { ...pose, orientation: lastFacing ?? pose.orientation };
    },
  };
}
