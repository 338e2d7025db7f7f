/** A `.map` file of CMaNGOS's extractor: one tile's areas, heights, liquids and holes. */
import { UserError } from "../../../lib/errors.ts";
import { LiquidCode } from "../../client/liquid.ts";
import { blankTerrain, chunkOf, CHUNKS, SQUARES, type Terrain, trimmed } from "../../client/terrain.ts";
import type { Binary } from "../binary.ts";

const VERSIONS = ["z1.3", "z1.4"];
/** Where the header holds each section's offset. */
const Section = { AREAS: 8, HEIGHTS: 16, LIQUIDS: 24, HOLES: 32 } as const;
const CHUNK_COUNT = CHUNKS * CHUNKS;
const ONE_AREA = 0x1;
const HeightFlag = { FLAT: 0x1, SHORTS: 0x2, BYTES: 0x4 } as const;
const LiquidFlag = { ONE_KIND: 0x1, LEVEL: 0x2 } as const;
const KINDS = [[0x1, LiquidCode.MAGMA], [0x4, LiquidCode.SLIME], [0x2, LiquidCode.OCEAN], [
  0x8,
  LiquidCode.WATER,
]];
const DEEP = 0x10;
/** The level that stands for a dry square. */
const DRY = -500;

/** Its areas are stored as their exploration bits. */
export function readCmangosMap(file: Binary, areaOfBit: ReadonlyMap<number, number>): Terrain {
  const version = checkCmangosMap(file), terrain = blankTerrain();
  function section(at: number, read: (part: Binary) => void): void {
    if (file.u32(at) !== 0) read(file.part(file.u32(at)));
  }
  section(Section.AREAS, (part) => {
    part.expect(0, "AREA");
    const isOne = part.u16(4) & ONE_AREA;
    for (let i = 0; i < CHUNK_COUNT; i++) {
      terrain.areas[i] = areaOfBit.get(part.u16(isOne ? 6 : 8 + 2 * i)) ?? 0;
    }
  });
  section(Section.HEIGHTS, (part) => copyHeights(part, terrain));
  section(Section.LIQUIDS, (part) => copyLiquids(part, terrain, version));
  section(Section.HOLES, (part) => terrain.holes.set(part.part(0, 2 * CHUNK_COUNT).shorts()));
  return trimmed(terrain);
}

/** Returns its version. */
export function checkCmangosMap(file: Binary): string {
  file.expect(0, "MAPS");
  const version = file.letters(4);
  if (VERSIONS.includes(version)) return version;
  throw new UserError(
    `${file.path} declares the format ${JSON.stringify(version)} at offset 4, and ${
      VERSIONS.join(" and ")
    } ` +
      "are known. Extract it with CMaNGOS Classic's tools, or give a client with --client.",
  );
}

function copyHeights(part: Binary, { corners, centres }: Terrain): void {
  part.expect(0, "MHGT");
  const flags = part.u32(4), low = part.f32(8), range = part.f32(12) - low, values = part.part(16);
  function height(i: number): number {
    if (flags & HeightFlag.FLAT) return low;
    if (flags & HeightFlag.SHORTS) return low + range * values.u16(2 * i) / 0xFFFF;
    return flags & HeightFlag.BYTES ? low + range * values.u8(i) / 0xFF : values.f32(4 * i);
  }
  for (let i = 0; i < corners.length; i++) corners[i] = height(i);
  for (let i = 0; i < centres.length; i++) centres[i] = height(corners.length + i);
}

function copyLiquids(part: Binary, terrain: Terrain, version: string): void {
  part.expect(0, "MLIQ");
  const flags = part.u8(4), isOneKind = flags & LiquidFlag.ONE_KIND;
  const oneKind = version === "z1.3" ? part.u16(6) : part.u8(5);
  const [firstColumn, firstRow, width, height] = part.part(8, 4).bytes;
  if (width === 0 || height === 0 || firstRow >= SQUARES) return;
  const kindsAt = 16 + 2 * CHUNK_COUNT, levelsAt = isOneKind ? 16 : kindsAt + CHUNK_COUNT;
  // The rectangle counts corners, so it has one square less each way.
  for (let row = firstRow; row < Math.min(SQUARES, firstRow + height - 1); row++) {
    for (let column = firstColumn; column < Math.min(SQUARES, firstColumn + width - 1); column++) {
      const kinds = isOneKind ? oneKind : part.u8(kindsAt + chunkOf(row, column));
      const code = KINDS.find(([flag]) => kinds & flag)?.[1];
      const at = flags & LiquidFlag.LEVEL
        ? 12
        : levelsAt + 4 * ((row - firstRow) * width + column - firstColumn);
      const level = part.anyF32(at);
      if (!code || !Number.isFinite(level) || level <= DRY) continue;
      terrain.liquids[row * SQUARES + column] = code | (kinds & DEEP ? LiquidCode.DEEP : 0);
      terrain.liquidLevels[row * SQUARES + column] = level;
    }
  }
}
