/** An M2 file: a prop's simple shape for collision, or a camera's flight. */
import type { Point } from "../../../lib/geometry.ts";
import { type Binary, otherVersion } from "../binary.ts";

const VERSIONS = [256, 257];
/** Each array is a count and then an offset. */
const Header = { INDICES: 0xEC, VERTICES: 0xF4, CAMERAS: 0x124 } as const;
const Camera = { TIMES: 28, KEYS: 36, BASE: 44, BYTES: 56 } as const;
/** A point and its two tangents. */
const KEY_BYTES = 36;

export interface Shape {
  /** x, y and z of each vertex. */
  readonly vertices: Float32Array;
  readonly indices: Uint16Array | Uint32Array;
}

/** The client's files name models by the endings that they had before they were converted. */
export function m2Name(name: string): string {
  return name.replace(/\.md[lx]$/i, ".m2");
}

export function readM2Shape(file: Binary): Shape {
  checkHeader(file);
  return shapeOf(arrayAt(file, Header.VERTICES, 12), arrayAt(file, Header.INDICES, 2));
}

export function shapeOf(vertexBytes: Binary, indexBytes: Binary): Shape {
  const vertices = vertexBytes.floats(), indices = indexBytes.shorts();
  const stray = indices.findIndex((index) => 3 * index + 2 >= vertices.length);
  if (stray >= 0) throw indexBytes.fault(2 * stray, "a triangle has a corner that does not exist");
  return { vertices, indices: indices.subarray(0, indices.length - indices.length % 3) };
}

/** In the model's own coordinates. */
export function readM2Flight(file: Binary): (Point & { timeMs: number })[] {
  checkHeader(file);
  const cameras = arrayAt(file, Header.CAMERAS, Camera.BYTES);
  if (cameras.length === 0) throw file.fault(Header.CAMERAS, "it has no camera");
  const base = cameras.point(Camera.BASE), keys = arrayAt(file, cameras.start + Camera.KEYS, KEY_BYTES);
  return arrayAt(file, cameras.start + Camera.TIMES, 4).records(4).map((time, i) => {
    const { x, y, z } = keys.point(i * KEY_BYTES);
    return { timeMs: time.u32(0), x: base.x + x, y: base.y + y, z: base.z + z };
  });
}

function checkHeader(file: Binary): void {
  file.expect(0, "MD20");
  if (!VERSIONS.includes(file.u32(4))) {
    throw otherVersion(file.path, `at offset 4 it declares format ${file.u32(4)}`);
  }
}

function arrayAt(file: Binary, at: number, itemBytes: number): Binary {
  const count = file.u32(at);
  return file.part(count > 0 ? file.u32(at + 4) : 0, count * itemBytes);
}
