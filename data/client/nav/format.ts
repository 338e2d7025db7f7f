/** A tile's navigation mesh: up to 4 by 4 patches, each a tile in Detour's own format. */
import { type ByteReader, type ByteWriter, WireError } from "../../../lib/bytes.ts";
import type { Point } from "../../../lib/geometry.ts";
import { type Layout, list, mapped, u32 } from "../../../lib/layout.ts";
import type { TileFormat } from "../tile_file.ts";
import { checkedPatch, PATCHES_PER_SIDE } from "./patch.ts";

export { MAX_POLYGONS_PER_PATCH, PATCH_SIZE, PATCHES_PER_SIDE } from "./patch.ts";
export const PATCHES_PER_TILE = PATCHES_PER_SIDE * PATCHES_PER_SIDE;
export const MAX_LOADED_PATCHES = 1 << 10;

export type NavTile = readonly Uint8Array[];

const PATCH: Layout<Uint8Array> = {
  read: (reader: ByteReader): Uint8Array => checkedPatch(reader.bytes(reader.u32())),
  write(writer: ByteWriter, patch: Uint8Array): void {
    writer.u32(patch.length);
    writer.bytes(checkedPatch(patch));
  },
};

export const NAV_FORMAT: TileFormat<NavTile> = {
  extension: "nav",
  magic: "MGNV",
  version: 1,
  body: list(mapped(u32, checkedCount, checkedCount), PATCH),
};

function checkedCount(count: number): number {
  if (count > PATCHES_PER_TILE) throw new WireError(`holds ${count} patches, past ${PATCHES_PER_TILE}`);
  return count;
}

/** Recast's second axis points up. Turning the axes round keeps the triangles' winding. */
export function toRecast({ x, y, z }: Point): Point {
  return { x: y, y: z, z: x };
}

export function fromRecast({ x, y, z }: Point): Point {
  return { x: z, y: x, z: y };
}
