/** Jumps and knock-backs. */
import type { MapGeography } from "../../../data/client/geography.ts";
import { between, type Pose } from "../../../lib/geometry.ts";
import { clamp } from "../../../lib/math.ts";
import type { MovementInfo } from "../../../world/protocol/movement_info.ts";
import type { Motion } from "./motion.ts";
import { restingHeight } from "./swimming.ts";

/** In yards a second, each second. */
const GRAVITY = 19.291105;
/** Speeds count downwards. */
export const JUMP_Z_SPEED = -7.955547;
/** Walls are looked for at this height above the feet. */
const CHEST_HEIGHT = 1;

export type Launch = NonNullable<MovementInfo["jump"]>;

/** An arc that ends on the ground. Where a wall or unknown ground lies ahead, it goes straight up and down. */
export function flightOf(land: MapGeography, from: Pose, launch: Launch, startsAt: number): Motion {
  const seconds = 2 * Math.abs(launch.zSpeed) / GRAVITY, reach = launch.xySpeed * seconds;
  const aim = { x: from.x + launch.cos * reach, y: from.y + launch.sin * reach, z: from.z };
  const ground = restingHeight(land, aim);
  const isClear = ground !== undefined &&
    land.isInSight({ ...from, z: from.z + CHEST_HEIGHT }, { ...aim, z: ground + CHEST_HEIGHT });
  const landing = isClear ? { ...aim, z: ground } : from, ms = Math.max(1, Math.ceil(1000 * seconds));
  return {
    endsAt: startsAt + ms,
    poseAt(now: number): Pose {
      const share = clamp((now - startsAt) / ms, 0, 1), point = between(from, landing, share);
      const height = GRAVITY / 2 * seconds * seconds * share * (1 - share);
      return { ...point, z: point.z + height, orientation: from.orientation };
    },
  };
}
