/** Where a model stands: a turn, a scale and a shift. */
import type { Point } from "../../../lib/geometry.ts";
import { cos, sin } from "../../../lib/math.ts";

/** x, y, z and w. */
export type Quaternion = readonly [number, number, number, number];

export interface Transform {
  readonly position: Point;
  readonly rotation: Quaternion;
  readonly scale: number;
}

/** Anticlockwise, seen from the axis's positive end. */
export function turn(axis: "x" | "y" | "z", radians: number): Quaternion {
  const half = sin(radians / 2);
  return [axis === "x" ? half : 0, axis === "y" ? half : 0, axis === "z" ? half : 0, cos(radians / 2)];
}

/** The second turn is made first. */
export function times([ax, ay, az, aw]: Quaternion, [bx, by, bz, bw]: Quaternion): Quaternion {
  return [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
}

export function placed(
  { position, rotation: [qx, qy, qz, qw], scale }: Transform,
  { x, y, z }: Point,
): Point {
  const tx = 2 * (qy * z - qz * y), ty = 2 * (qz * x - qx * z), tz = 2 * (qx * y - qy * x);
  return {
    x: position.x + scale * (x + qw * tx + qy * tz - qz * ty),
    y: position.y + scale * (y + qw * ty + qz * tx - qx * tz),
    z: position.z + scale * (z + qw * tz + qx * ty - qy * tx),
  };
}

/** Of a model that stands within another. */
export function within(outer: Transform, inner: Transform): Transform {
  return {
    position: placed(outer, inner.position),
    rotation: times(outer.rotation, inner.rotation),
    scale: outer.scale * inner.scale,
  };
}
