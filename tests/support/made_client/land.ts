/** Writes WDT and ADT files from functions of the place, without the product's own grid. */
import { concatBytes } from "../../../lib/bytes.ts";
import type { Point } from "../../../lib/geometry.ts";
import { chunk, f32, nameBlock, u16, u32, zeros } from "./bytes.ts";

const TILE = 533.3333333333334, CHUNK = TILE / 16, SQUARE = CHUNK / 8, CORNER = 32 * TILE;
const UNUSED_HEIGHT = 3.4e38;

export interface Land {
  height(x: number, y: number): number;
  area(x: number, y: number): number;
  isHole(x: number, y: number): boolean;
  /** The flag is that of a chunk: 4 water, 8 ocean, 16 magma. */
  liquid(x: number, y: number): { flag: number; level: number; isDeep?: boolean } | undefined;
}

export interface Placement {
  readonly file: string;
  readonly at: Point;
  /** In degrees, as stored. */
  readonly angles: readonly number[];
  readonly scale?: number;
  readonly propSet?: number;
}

export function wdtFile(
  tiles: readonly (readonly [row: number, column: number])[],
  only?: Placement,
): Uint8Array {
  const main = zeros(64 * 64 * 8);
  for (const [row, column] of tiles) main[(row * 64 + column) * 8] = 1;
  return concatBytes(
    chunk("MVER", u32(18)),
    chunk("MPHD", u32(only ? 1 : 0), zeros(28)),
    chunk("MAIN", main),
    chunk("MWMO", nameBlock(only ? [only.file] : []).bytes),
    only
      ? chunk("MODF", u32(0, -1), f32(0, 0, 0, ...only.angles), zeros(24), u16(0, only.propSet ?? 0, 0, 0))
      : zeros(0),
  );
}

export function adtFile(
  row: number,
  column: number,
  land: Land,
  buildings: readonly Placement[],
  props: readonly Placement[],
): Uint8Array {
  const [propNames, buildingNames] = [props, buildings].map((all) => nameBlock(all.map(({ file }) => file)));
  const where = ({ at, angles }: Placement) => f32(CORNER - at.y, at.z, CORNER - at.x, ...angles);
  const everywhere = f32(CORNER - TILE, -500, CORNER - TILE, CORNER + TILE, 500, CORNER + TILE);
  const lists = [
    chunk("MTEX"),
    chunk("MMDX", propNames.bytes),
    chunk("MMID", u32(...propNames.offsets)),
    chunk("MWMO", buildingNames.bytes),
    chunk("MWID", u32(...buildingNames.offsets)),
    chunk(
      "MDDF",
      ...props.map((prop, i) => concatBytes(u32(i, 1000 + i), where(prop), u16(1024 * (prop.scale ?? 1), 0))),
    ),
    chunk(
      "MODF",
      ...buildings.map((each, i) =>
        concatBytes(u32(i, 1 + i), where(each), everywhere, u16(0, each.propSet ?? 0, 0, 0))
      ),
    ),
  ];
  const chunks = Array.from(
    { length: 256 },
    (_, i) =>
      landChunk(land, CORNER - row * TILE - (i >> 4) * CHUNK, CORNER - column * TILE - i % 16 * CHUNK, i),
  );
  let next = 84 + 8 + 256 * 16;
  const [listsAt, chunksAt] = [lists, chunks].map((parts) =>
    parts.map(({ length }) => (next += length) - length)
  );
  return concatBytes(
    chunk("MVER", u32(18)),
    chunk("MHDR", u32(0, 64, ...listsAt.map((at) => at - 20)), zeros(28)),
    chunk("MCIN", ...chunks.map(({ length }, i) => u32(chunksAt[i], length, 0, 0))),
    ...lists,
    ...chunks,
  );
}

function landChunk(land: Land, north: number, west: number, number: number): Uint8Array {
  const at = (down: number, right: number) => [north - down * SQUARE, west - right * SQUARE] as const;
  const base = land.height(north, west);
  const heights = chunk(
    "MCVT",
    f32(...Array.from({ length: 145 }, (_, i) => {
      const line = Math.floor(i / 17), step = i % 17;
      return land.height(...step < 9 ? at(line, step) : at(line + 0.5, step - 8.5)) - base;
    })),
  );
  let holes = 0;
  for (let bit = 0; bit < 16; bit++) {
    if (land.isHole(...at(2 * (bit >> 2) + 1, 2 * (bit % 4) + 1))) holes |= 1 << bit;
  }
  const squares = Array.from({ length: 64 }, (_, i) => land.liquid(...at((i >> 3) + 0.5, i % 8 + 0.5)));
  const wet = squares.find(Boolean),
    isWetCorner = (i: number) =>
      squares.some((square, s) => square && [0, 1, 9, 10].includes(i - s - (s >> 3)));
  // As in the client, the size in this chunk's own header is 0.
  const liquid = concatBytes(
    chunk("MCLQ"),
    ...wet
      ? [
        f32(wet.level, wet.level),
        ...Array.from({ length: 81 }, (_, i) => f32(0, isWetCorner(i) ? wet.level : UNUSED_HEIGHT)),
        Uint8Array.from(squares, (square) => square ? 0x44 | (square.isDeep ? 0x80 : 0) : 0x0F),
        zeros(84),
      ]
      : [],
  );
  const header = concatBytes(
    u32(
      wet?.flag ?? 0,
      number % 16,
      number >> 4,
      0,
      0,
      136,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      land.area(...at(4, 4)),
      0,
      holes,
    ),
    zeros(32),
    u32(136 + heights.length, liquid.length),
    f32(north, west, base),
    zeros(12),
  );
  return chunk("MCNK", header, heights, liquid);
}
