/** Writes M2 and WMO files. */
import { concatBytes, utf8 } from "../../../lib/bytes.ts";
import type { Point } from "../../../lib/geometry.ts";
import type { Triangle } from "../../../data/client/collision.ts";
import { chunk, f32, nameBlock, u16, u32, xyz, zeros } from "./bytes.ts";

const M2_HEADER_BYTES = 0x144;
const CAMERA_BYTES = 124;
const BOUNDS = f32(-540, -540, -540, 540, 540, 540);

function m2(fields: Record<number, number[]>, ...body: Uint8Array[]): Uint8Array {
  const header = concatBytes(utf8("MD20"), u32(256), zeros(M2_HEADER_BYTES - 8));
  for (const [at, values] of Object.entries(fields)) header.set(u32(...values), Number(at));
  return concatBytes(header, ...body);
}

export function propFile(triangles: readonly Triangle[]): Uint8Array {
  const corners = triangles.flat(), count = corners.length;
  const fields = { 0xEC: [count, M2_HEADER_BYTES + 12 * count, count, M2_HEADER_BYTES] };
  return m2(fields, xyz(...corners), u16(...corners.keys()));
}

export function cameraFile(base: Point, keys: readonly (Point & { timeMs: number })[]): Uint8Array {
  const timesAt = M2_HEADER_BYTES + CAMERA_BYTES, keysAt = timesAt + 4 * keys.length;
  const track = concatBytes(u16(1, 0xFFFF), u32(0, 0, keys.length, timesAt, keys.length, keysAt));
  return m2(
    { 0x124: [1, M2_HEADER_BYTES] },
    concatBytes(u32(-1), f32(1, 1000, 0.1), track, xyz(base), zeros(CAMERA_BYTES - 56)),
    u32(...keys.map(({ timeMs }) => timeMs)),
    ...keys.map((key) => concatBytes(xyz(key), f32(9, 9, 9, 9, 9, 9))),
  );
}

export interface Group {
  readonly flags: number;
  readonly solid: readonly Triangle[];
  /** Drawn, and no obstacle. */
  readonly detail?: readonly Triangle[];
  /** Two squares along x, of which only the first is wet. */
  readonly pool?: { readonly corner: Point; readonly kind: number };
}

export interface Furniture {
  readonly file: string;
  readonly position: Point;
  readonly rotation: readonly number[];
  readonly scale: number;
}

/** Group n has the id 100 + n. */
export function buildingFiles(
  stem: string,
  id: number,
  groups: readonly Group[],
  sets: readonly (readonly Furniture[])[] = [[]],
): [string, Uint8Array][] {
  const props = sets.flat(), names = nameBlock(props.map(({ file }) => file));
  const root = concatBytes(
    chunk("MVER", u32(17)),
    chunk(
      "MOHD",
      u32(0, groups.length, 0, 0, props.length, props.length, sets.length, 0, id),
      BOUNDS,
      u32(0),
    ),
    ...["MOTX", "MOMT"].map((name) => chunk(name)),
    chunk("MOGN", zeros(4)),
    chunk("MOGI", ...groups.map(({ flags }) => concatBytes(u32(flags), BOUNDS, u32(-1)))),
    chunk(
      "MODS",
      ...sets.map((set, i) => concatBytes(zeros(20), u32(sets.slice(0, i).flat().length, set.length, 0))),
    ),
    chunk("MODN", names.bytes),
    chunk(
      "MODD",
      ...props.map(({ position, rotation, scale }, i) =>
        concatBytes(u32(names.offsets[i]), xyz(position), f32(...rotation, scale), u32(0))
      ),
    ),
  );
  return [
    [`${stem}.wmo`, root],
    ...groups.map((
      group,
      i,
    ): [string, Uint8Array] => [`${stem}_00${i}.wmo`, groupFile(group, 100 + i, props)]),
  ];
}

function groupFile(
  { flags, solid, detail = [], pool }: Group,
  id: number,
  props: readonly Furniture[],
): Uint8Array {
  const corners = [...solid, ...detail].flat();
  const liquid = pool && chunk(
    "MLIQ",
    concatBytes(u32(3, 2, 2, 1), xyz(pool.corner), u16(0)),
    ...Array.from({ length: 6 }, () => f32(0, pool.corner.z)),
    Uint8Array.of(pool.kind, 0x0F),
  );
  return concatBytes(
    chunk("MVER", u32(17)),
    chunk(
      "MOGP",
      concatBytes(u32(0, 0, flags), BOUNDS, zeros(16), u32(15, id, 0, 0)),
      // Solid faces are drawn ones, or invisible ones for collision alone.
      chunk("MOPY", u16(...solid.map((_, i) => i % 2 ? 0x20 : 0xFF08), ...detail.map(() => 0x24))),
      chunk("MOVI", u16(...corners.keys())),
      chunk("MOVT", xyz(...corners)),
      chunk("MOBA", zeros(24)),
      chunk("MODR", u16(...props.keys())),
      liquid ?? zeros(0),
    ),
  );
}
