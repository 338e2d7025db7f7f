import { f32, struct, u32, type ValueOf, whenFlag } from "../../lib/layout.ts";
import { guid } from "./guid.ts";

export const MoveFlag = {
  FORWARD: 0x1,
  BACKWARD: 0x2,
  STRAFE_LEFT: 0x4,
  STRAFE_RIGHT: 0x8,
  WALKING: 0x100,
  ROOTED: 0x1000,
  JUMPING: 0x2000,
  FALLING_FAR: 0x4000,
  SWIMMING: 0x20_0000,
  ON_SPLINE: 0x40_0000,
  ON_TRANSPORT: 0x200_0000,
  SPLINE_ELEVATION: 0x400_0000,
  WATER_WALKING: 0x1000_0000,
  HOVERING: 0x4000_0000,
} as const;

export const AIRBORNE_FLAGS = MoveFlag.JUMPING | MoveFlag.FALLING_FAR;
export const MOVING_FLAGS = MoveFlag.FORWARD | MoveFlag.BACKWARD | MoveFlag.STRAFE_LEFT |
  MoveFlag.STRAFE_RIGHT | AIRBORNE_FLAGS;

/** In yards a second; turning in radians. */
export const BASE_SPEEDS: Speeds = {
  walk: 2.5,
  run: 7,
  runBack: 4.5,
  swim: 4.722222,
  swimBack: 2.5,
  turn: Math.PI,
};

export const point = struct({ x: f32, y: f32, z: f32 });
export const pose = struct({ x: f32, y: f32, z: f32, orientation: f32 });
export const speeds = struct({ walk: f32, run: f32, runBack: f32, swim: f32, swimBack: f32, turn: f32 });
export type Speeds = ValueOf<typeof speeds>;

export const movementInfo = struct({
  flags: u32,
  time: u32,
  pose,
  transport: whenFlag("flags", MoveFlag.ON_TRANSPORT, struct({ guid, pose })),
  pitch: whenFlag("flags", MoveFlag.SWIMMING, f32),
  fallTime: u32,
  jump: whenFlag("flags", MoveFlag.JUMPING, struct({ zSpeed: f32, cos: f32, sin: f32, xySpeed: f32 })),
  splineElevation: whenFlag("flags", MoveFlag.SPLINE_ELEVATION, f32),
});
export type MovementInfo = ValueOf<typeof movementInfo>;
