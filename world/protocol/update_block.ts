/** The blocks by which a client learns of objects, of their changes and of their leaving. */
import type { ByteReader, ByteWriter } from "../../lib/bytes.ts";
import {
  type Layout,
  list,
  readItems,
  struct,
  u32,
  u8,
  type ValueOf,
  when,
  whenFlag,
  whenOneOf,
} from "../../lib/layout.ts";
import { packedGuid } from "./guid.ts";
import { MoveFlag, type MovementInfo, movementInfo, pose, type Speeds, speeds } from "./movement_info.ts";
import { type SplineInProgress, splineInProgress } from "./spline.ts";

export const UpdateType = { VALUES: 0, MOVEMENT: 1, CREATE: 2, SPAWN: 3, OUT_OF_RANGE: 4, NEAR: 5 } as const;

export const UpdateFlag = {
  SELF: 0x1,
  TRANSPORT: 0x2,
  MELEE_ATTACKING: 0x4,
  HIGH_GUID: 0x8,
  ALL: 0x10,
  LIVING: 0x20,
  HAS_POSITION: 0x40,
} as const;

/** Some of an object's words: `values[i]` belongs at `indexes[i]`, and the indexes rise. */
export interface FieldValues {
  /** The length of the mask: one word for every 32 fields that the object has. */
  readonly maskWords: number;
  readonly indexes: readonly number[];
  readonly values: readonly number[];
}

const fieldValues: Layout<FieldValues> = {
  read(reader: ByteReader): FieldValues {
    const maskWords = reader.u8(), indexes: number[] = [];
    for (let word = 0; word < maskWords; word++) {
      for (let bits = reader.i32(); bits !== 0; bits &= bits - 1) indexes.push(32 * word + lowestBit(bits));
    }
    return { maskWords, indexes, values: readItems(reader, indexes.length, u32) };
  },
  write(writer: ByteWriter, { maskWords, indexes, values }: FieldValues): void {
    writer.u8(maskWords);
    const mask = writer.reserve(4 * maskWords);
    writer.data.fill(0, mask, writer.length);
    for (const index of indexes) writer.data[mask + (index >> 3)] |= 1 << (index & 7);
    for (const value of values) writer.u32(value);
  },
};

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export interface LivingMovement {
  readonly info: MovementInfo;
  readonly speeds: Speeds;
  /** Present where the info has the `ON_SPLINE` flag. */
  readonly spline?: SplineInProgress;
}

const livingMovement: Layout<LivingMovement> = {
  read(reader: ByteReader): LivingMovement {
    const living = { info: movementInfo.read(reader), speeds: speeds.read(reader) };
    return living.info.flags & MoveFlag.ON_SPLINE
      ? { ...living, spline: splineInProgress.read(reader) }
      : living;
  },
  write(writer: ByteWriter, living: LivingMovement): void {
    movementInfo.write(writer, living.info);
    speeds.write(writer, living.speeds);
    if (living.spline) splineInProgress.write(writer, living.spline);
  },
};

const PLACEMENT_FLAGS = UpdateFlag.LIVING | UpdateFlag.HAS_POSITION;

const placement = struct({
  flags: u8,
  living: whenFlag("flags", UpdateFlag.LIVING, livingMovement),
  pose: when("flags", (flags) => (flags & PLACEMENT_FLAGS) === UpdateFlag.HAS_POSITION, pose),
  highGuid: whenFlag("flags", UpdateFlag.HIGH_GUID, u32),
  /** Always 1. */
  all: whenFlag("flags", UpdateFlag.ALL, u32),
  meleeTarget: whenFlag("flags", UpdateFlag.MELEE_ATTACKING, packedGuid),
  transportProgressMs: whenFlag("flags", UpdateFlag.TRANSPORT, u32),
});
export type Placement = ValueOf<typeof placement>;

const { VALUES, MOVEMENT, CREATE, SPAWN, OUT_OF_RANGE, NEAR } = UpdateType;

export const updateBlock = struct({
  type: u8,
  guid: whenOneOf("type", [VALUES, MOVEMENT, CREATE, SPAWN], packedGuid),
  objectType: whenOneOf("type", [CREATE, SPAWN], u8),
  placement: whenOneOf("type", [MOVEMENT, CREATE, SPAWN], placement),
  fields: whenOneOf("type", [VALUES, CREATE, SPAWN], fieldValues),
  guids: whenOneOf("type", [OUT_OF_RANGE, NEAR], list(u32, packedGuid)),
});
export type UpdateBlock = ValueOf<typeof updateBlock>;
