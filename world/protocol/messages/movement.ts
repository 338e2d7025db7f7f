/** Players moving themselves, and the server moving players and creatures. */
import {
  bool32,
  bool8,
  compressed,
  f32,
  list,
  struct,
  trailing,
  u32,
  u8,
  untilEnd,
  when,
  whenOneOf,
} from "../../../lib/layout.ts";
import { guid, packedGuid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";
import { movementInfo, point, pose } from "../movement_info.ts";
import { splinePoints } from "../spline.ts";

const MOVES = [
  "START_FORWARD",
  "START_BACKWARD",
  "STOP",
  "START_STRAFE_LEFT",
  "START_STRAFE_RIGHT",
  "STOP_STRAFE",
  "JUMP",
  "START_TURN_LEFT",
  "START_TURN_RIGHT",
  "STOP_TURN",
  "START_PITCH_UP",
  "START_PITCH_DOWN",
  "STOP_PITCH",
  "SET_RUN_MODE",
  "SET_WALK_MODE",
  "FALL_LAND",
  "START_SWIM",
  "STOP_SWIM",
  "SET_FACING",
  "SET_PITCH",
  "HEARTBEAT",
] as const;
export type MoveName = typeof MOVES[number];

const report = { info: movementInfo };
const relay = { guid: packedGuid, info: movementInfo };

function forEachMove<M>(declare: (name: `MSG_MOVE_${MoveName}`) => M): Record<MoveName, M> {
  return Object.fromEntries(MOVES.map((move) => [move, declare(`MSG_MOVE_${move}`)])) as Record<MoveName, M>;
}

/** What a client says of its own movement, and what onlookers are told under the same opcode. */
export const MOVE_REPORTS = forEachMove((name) => fromClient(name, report));
export const MOVE_RELAYS = forEachMove((name) => fromServer(name, relay));

export const CMSG_MOVE_FALL_RESET = fromClient("CMSG_MOVE_FALL_RESET", report);
export const CMSG_MOVE_TIME_SKIPPED = fromClient("CMSG_MOVE_TIME_SKIPPED", { guid, skippedMs: u32 });
export const MSG_MOVE_TIME_SKIPPED = fromServer("MSG_MOVE_TIME_SKIPPED", {
  guid: packedGuid,
  skippedMs: u32,
});
export const CMSG_SET_ACTIVE_MOVER = fromClient("CMSG_SET_ACTIVE_MOVER", { guid });
export const CMSG_ZONEUPDATE = fromClient("CMSG_ZONEUPDATE", { zone: u32 });

const order = { guid: packedGuid, counter: u32 };
const acknowledgement = { guid, counter: u32, info: movementInfo };

export const MSG_MOVE_TELEPORT_ACK_SERVER = fromServer("MSG_MOVE_TELEPORT_ACK", {
  ...order,
  info: movementInfo,
});
export const MSG_MOVE_TELEPORT_ACK_CLIENT = fromClient("MSG_MOVE_TELEPORT_ACK", {
  guid,
  counter: u32,
  time: u32,
});
export const MSG_MOVE_TELEPORT = fromServer("MSG_MOVE_TELEPORT", relay);
export const SMSG_TRANSFER_PENDING = fromServer("SMSG_TRANSFER_PENDING", {
  map: u32,
  transport: trailing(struct({ entry: u32, map: u32 })),
});
export const SMSG_NEW_WORLD = fromServer("SMSG_NEW_WORLD", { map: u32, pose });
export const MSG_MOVE_WORLDPORT_ACK = fromClient("MSG_MOVE_WORLDPORT_ACK", {});

export const SMSG_FORCE_MOVE_ROOT = fromServer("SMSG_FORCE_MOVE_ROOT", order);
export const CMSG_FORCE_MOVE_ROOT_ACK = fromClient("CMSG_FORCE_MOVE_ROOT_ACK", acknowledgement);
export const MSG_MOVE_ROOT = fromServer("MSG_MOVE_ROOT", relay);
export const SMSG_FORCE_MOVE_UNROOT = fromServer("SMSG_FORCE_MOVE_UNROOT", order);
export const CMSG_FORCE_MOVE_UNROOT_ACK = fromClient("CMSG_FORCE_MOVE_UNROOT_ACK", acknowledgement);
export const MSG_MOVE_UNROOT = fromServer("MSG_MOVE_UNROOT", relay);

const speedOrder = { ...order, speed: f32 };
const speedReceipt = { ...acknowledgement, speed: f32 };
const speedRelay = { ...relay, speed: f32 };

export const SMSG_FORCE_RUN_SPEED_CHANGE = fromServer("SMSG_FORCE_RUN_SPEED_CHANGE", speedOrder);
export const CMSG_FORCE_RUN_SPEED_CHANGE_ACK = fromClient("CMSG_FORCE_RUN_SPEED_CHANGE_ACK", speedReceipt);
export const MSG_MOVE_SET_RUN_SPEED = fromServer("MSG_MOVE_SET_RUN_SPEED", speedRelay);
export const SMSG_SPLINE_SET_RUN_SPEED = fromServer("SMSG_SPLINE_SET_RUN_SPEED", {
  guid: packedGuid,
  speed: f32,
});

export const SMSG_FORCE_SWIM_SPEED_CHANGE = fromServer("SMSG_FORCE_SWIM_SPEED_CHANGE", speedOrder);
export const CMSG_FORCE_SWIM_SPEED_CHANGE_ACK = fromClient("CMSG_FORCE_SWIM_SPEED_CHANGE_ACK", speedReceipt);
export const MSG_MOVE_SET_SWIM_SPEED = fromServer("MSG_MOVE_SET_SWIM_SPEED", speedRelay);

export const SMSG_FORCE_RUN_BACK_SPEED_CHANGE = fromServer("SMSG_FORCE_RUN_BACK_SPEED_CHANGE", speedOrder);
export const CMSG_FORCE_RUN_BACK_SPEED_CHANGE_ACK = fromClient(
  "CMSG_FORCE_RUN_BACK_SPEED_CHANGE_ACK",
  speedReceipt,
);
export const MSG_MOVE_SET_RUN_BACK_SPEED = fromServer("MSG_MOVE_SET_RUN_BACK_SPEED", speedRelay);

export const SMSG_FORCE_WALK_SPEED_CHANGE = fromServer("SMSG_FORCE_WALK_SPEED_CHANGE", speedOrder);
export const CMSG_FORCE_WALK_SPEED_CHANGE_ACK = fromClient("CMSG_FORCE_WALK_SPEED_CHANGE_ACK", speedReceipt);
export const MSG_MOVE_SET_WALK_SPEED = fromServer("MSG_MOVE_SET_WALK_SPEED", speedRelay);

export const SMSG_MOVE_WATER_WALK = fromServer("SMSG_MOVE_WATER_WALK", order);
export const SMSG_MOVE_LAND_WALK = fromServer("SMSG_MOVE_LAND_WALK", order);
export const CMSG_MOVE_WATER_WALK_ACK = fromClient("CMSG_MOVE_WATER_WALK_ACK", {
  ...acknowledgement,
  isOn: bool32,
});
export const SMSG_MOVE_FEATHER_FALL = fromServer("SMSG_MOVE_FEATHER_FALL", order);
export const SMSG_MOVE_NORMAL_FALL = fromServer("SMSG_MOVE_NORMAL_FALL", order);
export const SMSG_SPLINE_MOVE_SET_HOVER = fromServer("SMSG_SPLINE_MOVE_SET_HOVER", { guid: packedGuid });
export const SMSG_SPLINE_MOVE_UNSET_HOVER = fromServer("SMSG_SPLINE_MOVE_UNSET_HOVER", { guid: packedGuid });
export const SMSG_MOVE_SET_HOVER = fromServer("SMSG_MOVE_SET_HOVER", order);
export const SMSG_MOVE_UNSET_HOVER = fromServer("SMSG_MOVE_UNSET_HOVER", order);
export const CMSG_MOVE_FEATHER_FALL_ACK = fromClient("CMSG_MOVE_FEATHER_FALL_ACK", {
  ...acknowledgement,
  isOn: bool32,
});
export const CMSG_MOVE_HOVER_ACK = fromClient("CMSG_MOVE_HOVER_ACK", { ...acknowledgement, isOn: bool32 });
export const SMSG_CLIENT_CONTROL_UPDATE = fromServer("SMSG_CLIENT_CONTROL_UPDATE", {
  guid: packedGuid,
  mayMove: bool8,
});
export const SMSG_MOVE_KNOCK_BACK = fromServer("SMSG_MOVE_KNOCK_BACK", {
  ...order,
  cos: f32,
  sin: f32,
  xySpeed: f32,
  zSpeed: f32,
});
export const CMSG_MOVE_KNOCK_BACK_ACK = fromClient("CMSG_MOVE_KNOCK_BACK_ACK", acknowledgement);

export const MonsterMoveType = {
  NORMAL: 0,
  STOP: 1,
  FACING_SPOT: 2,
  FACING_TARGET: 3,
  FACING_ANGLE: 4,
} as const;

export const SMSG_MONSTER_MOVE = fromServer("SMSG_MONSTER_MOVE", {
  guid: packedGuid,
  start: point,
  splineId: u32,
  type: u8,
  facingSpot: whenOneOf("type", [MonsterMoveType.FACING_SPOT], point),
  facingTarget: whenOneOf("type", [MonsterMoveType.FACING_TARGET], guid),
  facingAngle: whenOneOf("type", [MonsterMoveType.FACING_ANGLE], f32),
  path: when(
    "type",
    (type) => type !== MonsterMoveType.STOP,
    struct({ flags: u32, durationMs: u32, points: splinePoints }),
  ),
});

const MAX_BUNDLE_BYTES = 1 << 20;

/** Other packets in one bundle. Each is an opcode of two bytes, then its body. */
export const SMSG_COMPRESSED_MOVES = fromServer("SMSG_COMPRESSED_MOVES", {
  packets: compressed(untilEnd(list(u8, u8)), MAX_BUNDLE_BYTES),
});

export const CMSG_STANDSTATECHANGE = fromClient("CMSG_STANDSTATECHANGE", { state: u32 });
export const SMSG_STANDSTATE_UPDATE = fromServer("SMSG_STANDSTATE_UPDATE", { state: u8 });
