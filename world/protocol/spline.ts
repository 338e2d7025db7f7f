/** The paths along which the server moves creatures. */
import { type ByteReader, type ByteWriter, WireError } from "../../lib/bytes.ts";
import { distance, type Point } from "../../lib/geometry.ts";
import { f32, type Layout, list, readItems, struct, u32, type ValueOf, whenFlag } from "../../lib/layout.ts";
import { guid } from "./guid.ts";
import { point } from "./movement_info.ts";

export const SplineFlag = {
  /** Set on every ground path, walked or run. */
  RUN_MODE: 0x100,
  FLYING: 0x200,
  FINAL_POINT: 0x1_0000,
  FINAL_TARGET: 0x2_0000,
  FINAL_ANGLE: 0x4_0000,
} as const;

/** A path under way, as a create block holds it. The first and last node only steer the curve. */
export const splineInProgress = struct({
  flags: u32,
  finalAngle: whenFlag("flags", SplineFlag.FINAL_ANGLE, f32),
  finalTarget: whenFlag("flags", SplineFlag.FINAL_TARGET, guid),
  finalPoint: whenFlag("flags", SplineFlag.FINAL_POINT, point),
  elapsedMs: u32,
  durationMs: u32,
  id: u32,
  nodes: list(u32, point),
  destination: point,
});
export type SplineInProgress = ValueOf<typeof splineInProgress>;

/** So a packed point lies within 255 yards of the destination, and 127 in height. */
const STEPS_PER_YARD = 4;
/** An offset that packs to zero freezes the client. */
const MIN_OFFSET = 0.71;

/** The points after the start, in travel order. On the ground, all but the last are packed as offsets from it. */
export const splinePoints: Layout<readonly Point[]> = {
  read(reader: ByteReader, siblings?: Readonly<Record<string, unknown>>): Point[] {
    const count = reader.u32();
    if (count === 0 || Number(siblings?.flags) & SplineFlag.FLYING) return readItems(reader, count, point);
    const end = point.read(reader);
    const between = readItems(reader, count - 1, u32).map((packed) => ({
      x: end.x - (packed << 21 >> 21) / STEPS_PER_YARD,
      y: end.y - (packed << 10 >> 21) / STEPS_PER_YARD,
      z: end.z - (packed >> 22) / STEPS_PER_YARD,
    }));
    return [...between, end];
  },
  write(writer: ByteWriter, points: readonly Point[], siblings?: Readonly<Record<string, unknown>>): void {
    if (Number(siblings?.flags) & SplineFlag.FLYING) return list(u32, point).write(writer, points);
    const end = points[points.length - 1];
    const between = points.slice(0, -1).filter((each) => distance(each, end) >= MIN_OFFSET);
    writer.u32(between.length + 1);
    point.write(writer, end);
    for (const { x, y, z } of between) {
      writer.u32(pack(end.x - x, 11) | pack(end.y - y, 11) << 11 | pack(end.z - z, 10) << 22);
    }
  },
};

function pack(yards: number, bits: number): number {
  const steps = Math.trunc(yards * STEPS_PER_YARD);
  if (Math.abs(steps) >= 1 << bits - 1) throw new WireError("holds a point too far from its destination");
  return steps & (1 << bits) - 1;
}
