import { concatBytes, utf8 } from "../../../lib/bytes.ts";
import type { Point } from "../../../lib/geometry.ts";

export const u16 = (...values: number[]) => new Uint8Array(new Uint16Array(values).buffer);
export const u32 = (...values: number[]) => new Uint8Array(new Uint32Array(values).buffer);
export const f32 = (...values: number[]) => new Uint8Array(new Float32Array(values).buffer);
export const zeros = (count: number) => new Uint8Array(count);
export const xyz = (...points: Point[]) => f32(...points.flatMap(({ x, y, z }) => [x, y, z]));

export function chunk(name: string, ...parts: Uint8Array[]): Uint8Array {
  const body = concatBytes(...parts);
  return concatBytes(utf8([...name].reverse().join("")), u32(body.length), body);
}

/** Zero-ended names, and where each begins. */
export function nameBlock(names: readonly string[]): { bytes: Uint8Array; offsets: number[] } {
  const offsets = names.map((_, i) => names.slice(0, i).reduce((sum, name) => sum + name.length + 1, 0));
  return { bytes: utf8(names.map((name) => `${name}\0`).join("")), offsets };
}
