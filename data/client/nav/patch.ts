/** Detour believes every count and index in a patch, and would read, write or loop past its end. */
import { WireError } from "../../../lib/bytes.ts";
import { MAP_REACH, TILE_SIZE, TILES_PER_SIDE } from "../grid.ts";

export const PATCHES_PER_SIDE = 4;
export const PATCH_SIZE = TILE_SIZE / PATCHES_PER_SIDE;
/** Detour has 22 bits to name a polygon, and these 12 leave 10 for the patch. */
export const MAX_POLYGONS_PER_PATCH = 1 << 12;

/** Offsets in `dtMeshHeader`, `dtPoly` and `dtPolyDetail`. */
const Header = { COLUMN: 8, ROW: 12, COUNTS: 24, BYTES: 100 } as const;
const Polygon = { CORNERS: 4, NEIGHBOURS: 16, CORNER_COUNT: 30, KIND: 31 } as const;
const Detail = { FIRST_POINT: 0, FIRST_TRIANGLE: 4, POINT_COUNT: 8, TRIANGLE_COUNT: 9 } as const;
/** The size of each kind of record, in the order of the header's counts. */
const RECORD_BYTES = {
  polygons: 32,
  corners: 12,
  links: 12,
  details: 12,
  points: 12,
  triangles: 4,
  nodes: 16,
  jumps: 36,
};
type Section = keyof typeof RECORD_BYTES;
const COUNTED = Object.keys(RECORD_BYTES) as Section[];
const STORED: readonly Section[] = ["corners", "polygons", ...COUNTED.slice(2)];
const MAX_CORNERS = 6;
const IN_ANOTHER_PATCH = 0x8000;
const JUMP_BITS = 0xC0;
const NODE_TARGET = 12;
const MAX_HEIGHT = 1e6;

export function checkedPatch(bytes: Uint8Array): Uint8Array {
  if (bytes.length < Header.BYTES) throw new WireError("holds a patch without a header");
  const patch = new Patch(bytes), { polygons, details, links, jumps } = patch.counts;
  if (polygons > MAX_POLYGONS_PER_PATCH) {
    throw new WireError(`holds a patch with more than ${MAX_POLYGONS_PER_PATCH} polygons`);
  }
  const isWhole = details === polygons && links > 0 && jumps === 0 &&
    patch.every("polygons", (at, number) => patch.isPolygon(at) && patch.hasDetail(at, number)) &&
    patch.every("nodes", (at) => patch.isNode(at));
  if (!isWhole) throw new WireError("holds a patch that points outside itself");
  if (!patch.every("corners", (at) => patch.isNear(at)) || !patch.every("points", (at) => patch.isNear(at))) {
    throw new WireError("holds a patch with a point that lies far from it");
  }
  return bytes;
}

class Patch {
  readonly counts = {} as Record<Section, number>;
  readonly #starts = {} as Record<Section, number>;
  readonly #view: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    COUNTED.forEach((section, i) => this.counts[section] = this.#u32(Header.COUNTS + 4 * i));
    let end: number = Header.BYTES;
    for (const section of STORED) {
      this.#starts[section] = end;
      end += RECORD_BYTES[section] * this.counts[section];
    }
    if (end !== bytes.length) throw new WireError("holds a patch of the wrong size");
  }

  every(section: Section, isSound: (at: number, number: number) => boolean): boolean {
    for (let i = 0; i < this.counts[section]; i++) if (!isSound(this.#at(section, i), i)) return false;
    return true;
  }

  isPolygon(at: number): boolean {
    const count = this.bytes[at + Polygon.CORNER_COUNT], { corners, polygons } = this.counts;
    if (count < 3 || count > MAX_CORNERS || this.bytes[at + Polygon.KIND] & JUMP_BITS) return false;
    for (let i = 0; i < count; i++) {
      // Neighbours count from 1.
      const neighbour = this.#view.getUint16(at + Polygon.NEIGHBOURS + 2 * i, true);
      if (neighbour > polygons && !(neighbour & IN_ANOTHER_PATCH)) return false;
      if (this.#view.getUint16(at + Polygon.CORNERS + 2 * i, true) >= corners) return false;
    }
    return true;
  }

  /** Its triangles number the polygon's corners first, and then its own points. */
  hasDetail(polygonAt: number, number: number): boolean {
    const { bytes, counts } = this, at = this.#at("details", number), points = bytes[at + Detail.POINT_COUNT];
    const first = this.#u32(at + Detail.FIRST_TRIANGLE), end = first + bytes[at + Detail.TRIANGLE_COUNT];
    if (this.#u32(at + Detail.FIRST_POINT) + points > counts.points || end > counts.triangles) return false;
    for (let triangle = first; triangle < end; triangle++) {
      const from = this.#at("triangles", triangle),
        highest = Math.max(bytes[from], bytes[from + 1], bytes[from + 2]);
      if (highest >= bytes[polygonAt + Polygon.CORNER_COUNT] + points) return false;
    }
    return true;
  }

  /** A leaf of the tree names a polygon. Any other node holds, negated, how many nodes to skip. */
  isNode(at: number): boolean {
    const target = this.#view.getInt32(at + NODE_TARGET, true);
    return target < this.counts.polygons && -target <= this.counts.nodes;
  }

  isNear(at: number): boolean {
    return this.#isInStrip(at, Header.COLUMN) && this.#isInStrip(at + 8, Header.ROW) &&
      Math.abs(this.#view.getFloat32(at + 4, true)) <= MAX_HEIGHT;
  }

  #isInStrip(at: number, stripAt: number): boolean {
    const strip = this.#u32(stripAt), middle = (strip + 0.5) * PATCH_SIZE - MAP_REACH;
    return strip < TILES_PER_SIDE * PATCHES_PER_SIDE &&
      Math.abs(this.#view.getFloat32(at, true) - middle) <= PATCH_SIZE;
  }

  #at(section: Section, number: number): number {
    return this.#starts[section] + number * RECORD_BYTES[section];
  }

  #u32(at: number): number {
    return this.#view.getUint32(at, true);
  }
}
