/** A tile's navigation mesh: up to 4 by 4 patches, each a tile in Detour's own format. */
import { type ByteReader, type ByteWriter, WireError } from "../../../lib/bytes.ts";
import type { Point } from "../../../lib/geometry.ts";
import { type Layout, list, mapped, u32 } from "../../../lib/layout.ts";
import { TILE_SIZE } from "../grid.ts";
import type { TileFormat } from "../tile_file.ts";

export const PATCHES_PER_SIDE = 4;
export const PATCHES_PER_TILE = PATCHES_PER_SIDE * PATCHES_PER_SIDE;
export const PATCH_SIZE = TILE_SIZE / PATCHES_PER_SIDE;
/** Detour has 22 bits to name a polygon, and these 12 leave 10 for the patch. */
export const MAX_POLYGONS_PER_PATCH = 1 << 12;
export const MAX_LOADED_PATCHES = 1 << 10;

export type NavTile = readonly Uint8Array[];

const DETOUR_HEADER_BYTES = 100;
const POLYGON_COUNT_OFFSET = 24;
/** The sizes of the records that the header counts, from polygons to off-mesh connections. */
const DETOUR_RECORD_BYTES = [32, 12, 12, 12, 12, 4, 16, 36];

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

/** Detour believes the counts in a header, and would read and write past the patch's end. */
function checkedPatch(patch: Uint8Array): Uint8Array {
  if (patch.length < DETOUR_HEADER_BYTES) throw new WireError("holds a patch without a header");
  const view = new DataView(patch.buffer, patch.byteOffset + POLYGON_COUNT_OFFSET);
  const size = DETOUR_RECORD_BYTES.reduce((sum, bytes, i) => sum + bytes * view.getUint32(4 * i, true), 0);
  if (DETOUR_HEADER_BYTES + size !== patch.length) throw new WireError("holds a patch of the wrong size");
  if (view.getUint32(0, true) > MAX_POLYGONS_PER_PATCH) {
    throw new WireError(`holds a patch with more than ${MAX_POLYGONS_PER_PATCH} polygons`);
  }
  return patch;
}

/** Recast's second axis points up. Turning the axes round keeps the triangles' winding. */
export function toRecast({ x, y, z }: Point): Point {
  return { x: y, y: z, z: x };
}

export function fromRecast({ x, y, z }: Point): Point {
  return { x: z, y: x, z: y };
}
